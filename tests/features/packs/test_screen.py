"""The packs screen, and a pack on the other screens."""

import shlex

from wordle_tui.play import puzzles
from wordle_tui.play.languages import VariantChoice
from wordle_tui.play.packs import listed_packs

TO_LANGUAGES = ("tab", *"lang", "enter")
TO_PACKS = ("tab", *"pack", "enter")


def daily_of(name, puzzle=63):
    def pick(history):
        return puzzles.by_number(history, puzzle, VariantChoice(pack=name).variant_in(history))

    return pick


async def test_a_dragged_file_becomes_a_pack_to_play_remove_and_bring_back(
    launch, window, word_file
):
    file = word_file("word,meaning\nїжак,[b]spiny\nяблуко,[b]round\nx,y", "[red]my list.csv")
    async with launch() as player:
        await player.press(*TO_LANGUAGES)
        await player.paste(shlex.quote(str(file)))
        assert "Added the pack [red]my list: 2 words" in player.text
        assert "'x' (line 4)" in player.text
        await player.press("enter")
        await player.guess(daily_of("[red]my list")(window()).answer)
        assert await player.sees("· [b]")
        await player.press(*TO_PACKS, "delete", "down", "enter")
        assert not listed_packs(window().store)
        await player.press("u", "enter")
        assert "Today: won 1/6. Streak 1." in player.text


async def test_a_typed_path_opens_the_form_and_a_taken_name_asks_first(
    launch, window, word_file, add
):
    add("words", "cell spore plant")
    file = word_file("árbol\nniño")
    async with launch() as player:
        await player.press(*TO_PACKS)
        await player.press(*shlex.quote(f"{file}").join("''"), "enter", "enter", "ctrl+u", *"es")
        await player.press("enter", "enter")
        assert await player.sees("You have a pack 'words', with 3 words")
        await player.press("down", "enter")
        assert "Spanish words" in player.text
        assert listed_packs(window().store)["words"].words == ("arbol", "niño")
        await player.paste(str(word_file("שלום\nמחשב")))
        assert "Not added" in player.text


async def test_every_screen_opens_on_a_game_of_a_removed_pack(launch, add, wordle, window):
    add("uk", "вода їжак книга сонце яблуко")
    for puzzle in (1, 2, 3, 63):
        answer = daily_of("uk", puzzle)(window()).answer
        wordle("archive", puzzle, "--pack", "uk", stdin=f"{'ф' * len(answer)}\n{answer}")
    wordle("pack", "remove", "uk")
    async with launch(daily_of("uk")) as player:
        for keys, text in (
            ("ctrl+r space", "Your game"),
            ("ctrl+n", "has been removed"),
            ("ctrl+a", "Archive"),
            ("ctrl+f", "Solver · uk"),
            ("ctrl+k", "Coach"),
            ("ctrl+e", "Challenge"),
        ):
            await player.press(*keys.split())
            assert await player.sees(text)
            await player.press("escape")
        await player.press("ctrl+t", "right", "3")
        assert await player.sees("ЯБЛУКО")
        while any(not worker.is_finished for worker in player.app.workers):
            await player.pilot.pause(0.05)
        assert len(player.app.screen._scores) == 3


async def test_a_packs_daily_leads_on_to_practice(launch, add, window):
    add("bio", "cell enzyme")
    async with launch(daily_of("bio")) as player:
        await player.guess(daily_of("bio")(window()).answer)
        assert await player.sees("Review")
        await player.press("space")
        assert "bio · Practice" in player.text


async def test_a_pack_gives_way_to_its_language_and_when_removed_to_the_one_in_use(
    launch, add, wordle
):
    add("clase", "árbol niño", "--language", "es")
    async with launch(daily_of("clase")) as player:
        await player.press("ctrl+e")
        assert "a Spanish word" in player.text
        wordle("pack", "remove", "clase")
        await player.press("escape", "ctrl+d")
        assert player.app.screen.variant.name == "classic"


async def test_today_gives_the_length_of_a_packs_word(launch, add, window, clock):
    add("bio", "cell enzyme")
    for day in (4, 5):
        clock(f"2026-03-0{day}T09:00")
        pick = daily_of("bio", 59 + day)
        title = {"cell": "Four letters", "enzyme": "Six letters"}[pick(window()).answer]
        async with launch(pick) as player:
            await player.press("ctrl+x")
            assert title in player.text


async def test_a_dragged_list_keeps_the_language_of_the_pack_it_replaces(
    launch, add, window, word_file
):
    add("words", "árbol niño", "--language", "es")
    async with launch() as player:
        await player.press(*TO_PACKS)
        await player.paste(str(word_file("cañón\nperro")))
        await player.press("down", "enter")
    assert listed_packs(window().store)["words"].words == ("cañon", "perro")


async def test_a_pupil_with_only_the_file_plays_it_in_its_language_from_then_on(
    launch, window, word_file
):
    file = word_file("árbol - tree\nmontaña - mountain")
    async with launch() as player:
        await player.press(*TO_PACKS)
        await player.paste(str(file))
        assert "2 Spanish words" in player.text
        await player.paste(str(file))
        assert "is unchanged" in player.text
        await player.press("w")
        assert "árbol: tree" in player.text
        await player.press("w")
        assert "árbol" not in player.text
        await player.press("enter")
    assert window().settings.language == "pack words"
