from rich.text import Text
from textual.app import App

from tests.support.svg import cells_of
from wordle_tui.ui.widgets.text import Card, FittedText


async def test_text_that_changed_out_of_sight_is_shown_when_its_card_comes_back():
    async with App().run_test(size=(20, 3)) as pilot:
        await pilot.app.mount(card := Card(sheet := FittedText()))
        for text in ("before", "after"):
            card.display = False
            await pilot.pause()
            sheet.show(Text(text))
            card.display = True
            await pilot.pause()
            assert text in "".join(cell.char for cell in cells_of(pilot.app)[0])
