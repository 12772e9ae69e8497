import pytest

from wordle_tui.errors import BadInputError
from wordle_tui.ui.form import Field, Form, PathField


async def open_form(player, *fields, submit=None):
    submitted = []
    form = Form("A form", "Fill it in.", fields, submit or submitted.extend, player.app.look)
    await player.app.push_screen(form)
    return submitted


async def test_a_field_is_edited_at_its_cursor(launch):
    edits = {
        "YXou": ["left", "left", "X"],
        "ou!": ["home", "delete", "end", "!"],
        "Yu": ["left", "backspace"],
        "You two": [*" too", "ctrl+w", *"two"],
        "[b]é?": ["ctrl+u", *"[b]é?"],
    }
    async with launch() as player:
        submitted = await open_form(player, *[Field("Name", value="You")] * len(edits))
        await player.press(*(key for keys in edits.values() for key in (*keys, "enter")))
    assert submitted == list(edits)


async def test_a_burst_fills_the_fields_in_order_and_scrolls_to_the_last(launch):
    values = [f"v{number}" for number in range(14)]
    async with launch(size=(40, 16)) as player:
        submitted = await open_form(player, *(Field(f"Field {value}") for value in values))
        await player.press(*[key for value in values for key in (*value, "tab")])
        await player.sees("▸ Field v13 v13")
        await player.press("enter", *"cr")
        assert "A form" not in player.text
    assert submitted == values


@pytest.mark.parametrize("target", ["Second", "example"])
async def test_a_click_chooses_a_field_and_a_paste_loses_its_control_characters(launch, target):
    async with launch() as player:
        submitted = await open_form(player, Field("First"), Field("Second", "example"))
        await player.press()
        await player.click(target)
        await player.paste("a\x1b[2J\r\n")
        await player.press("enter")
    assert submitted == ["", "a[2J"]


async def test_an_error_is_shown_and_keeps_what_was_typed(launch):
    def refuse(values):
        raise BadInputError(f"{values[0]} is taken.")

    async with launch() as player:
        await open_form(player, Field("Name"), submit=refuse)
        await player.guess("Sam")
        await player.sees("Sam is taken. ▸ Name Sam")


async def test_a_path_field_reads_a_dragged_file(launch, tmp_path):
    (file := tmp_path / "Chat with\u202fUs.txt").touch()
    async with launch() as player:
        submitted = await open_form(player, PathField("File"), PathField("Another"))
        await player.paste(f"'{file}' ")
        await player.press("enter", "enter")
    assert submitted == [str(file), ""]
