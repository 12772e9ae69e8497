import pytest

from tests.support.games import ANSWER
from wordle_tui.app import MENU
from wordle_tui.ui.menu import Menu
from wordle_tui.ui.menu_items import MenuItem


@pytest.mark.parametrize("size", [(40, 16), (60, 24)])
async def test_a_narrow_menu_shows_each_group_under_its_heading(launch, wordle, size):
    wordle("log", "3")  # Undo is on the menu too.
    async with launch(size=size) as player:
        await player.press("tab", *["down"] * len(player.app.screen.own_menu_items()))
        for section, items in MENU.items():
            assert f"{section} ▸ {next(iter(items)).title}" in player.text.replace("█ ", "")
            await player.press(*["down"] * len(items))
        assert "On this screen ▸ Hints" in player.text.replace("█ ", "")


async def test_the_menu_has_room_at_80x24_for_a_page_with_ten_items_of_its_own(launch):
    own = [MenuItem("", "", "", f"Item {number}") for number in range(10)]
    sections = {"On this screen": own} | {name: list(items) for name, items in MENU.items()}
    async with launch() as player:
        await player.app.push_screen(Menu(sections, player.app.look))
        await player.press()
        titles = [item.title for items in sections.values() for item in items]
        assert [title for title in titles if title not in player.text] == []


async def test_the_arrows_cross_the_columns_and_a_click_opens_an_item_in_either(launch):
    async with launch() as player:
        await player.press("tab", "right")
        assert player.find("▸")[0] > 35
        await player.press("left")
        assert "▸ Hints" in player.text
        await player.click("Solver")
        assert "WORDLE Solver" in player.text


async def test_a_search_puts_the_likeliest_item_first(launch):
    wanted = {
        "theme": "Settings",
        "colorblind": "Settings",
        "colour blind": "Settings",
        "copy": "Share",
        "carry": "The Times",
        "chat": "League",
        "two boards": "More today",
        "new game": "Practice",
        "play again": "Practice",
        "restart": "Practice",
        "classic": "Today's puzzle",
    }
    async with launch() as player:
        await player.guess(ANSWER)  # "Review against best play" is on the menu too.
        await player.press("tab")
        for search, title in wanted.items():
            await player.press("ctrl+u", *search)
            assert f"▸ {title}" in player.text, search


async def test_an_items_name_outranks_a_mention_of_it_on_this_screen(launch):
    async with launch() as player:
        await player.press("tab", *"league", "enter", "tab", *"times", "enter")
        assert "WORDLE The Times" in player.text


async def test_undo_is_on_the_menu_only_while_there_is_a_change_to_undo(launch, wordle):
    wordle("log", "3")
    async with launch() as player:
        await player.press("tab", *"undo", "enter", "enter")
        await player.sees("Undid")
        await player.press("tab", *"undo")
        assert "no match" in player.text
