"""Makes a code from a word, and plays a friend's code."""

from collections.abc import Iterable

from rich.text import Text
from textual.containers import Container
from textual.widget import Widget

from wordle_tui.drawing.canvas import on_click
from wordle_tui.drawing.look import Look, Tile
from wordle_tui.drawing.parts import button, first_to_fit, heading, note, sections
from wordle_tui.drawing.tiles import DENSE, SMALL, sizes_for, tile_rows
from wordle_tui.engine.codes import CODE_LENGTH, LONG_CODE_LENGTH, code_for, word_for
from wordle_tui.engine.feedback import Mark
from wordle_tui.engine.variant import CLASSIC, LENGTHS, variant_for
from wordle_tui.errors import BadInputError
from wordle_tui.play import puzzles
from wordle_tui.play.history import History
from wordle_tui.play.play import Play
from wordle_tui.text.codes import code_in
from wordle_tui.text.phrases import LETTERS_ARE_A_TO_Z
from wordle_tui.text.share_reader import PasteKind, paste_kind
from wordle_tui.ui import background, messages
from wordle_tui.ui.commands import ERASING, Command, bindings
from wordle_tui.ui.keys import Typed
from wordle_tui.ui.screens.page import Glossary, Page
from wordle_tui.ui.widgets.sheet import Card, Sheet

GO = Command("enter", "go", "Go")
SWITCH = Command("up,down,left,right", "switch", "Other card")
_CODE, _WORD = range(2)
_TITLES = ("Play a friend's code", "Set a word for a friend")
_ADVICE = (
    "Type the code, or paste their whole message.",
    "Type a word of four to eight letters. Its code won't give it away.",
)
_USUAL_LENGTHS, _LONGEST = (CODE_LENGTH, CLASSIC.length), (LONG_CODE_LENGTH, LENGTHS[-1])


class ChallengeScreen(Page):
    DEFAULT_CSS = """
    ChallengeScreen {
        align-vertical: middle;
    }
    ChallengeScreen #body {
        max-width: 80;
        max-height: 32;
    }
    """
    BINDINGS = bindings([SWITCH, GO], **ERASING)

    def __init__(self, history: History, look: Look) -> None:
        super().__init__(look)
        self._history, self._active = history, _CODE
        self._typed, self._sheets = ["", ""], (Sheet(), Sheet())
        # The last code made, and what there is to say of it or of a mistake.
        self._made, self._told = "", Text()

    def body(self) -> Iterable[Widget]:
        yield Container(*map(Card, self._sheets), id="body")

    def footer(self) -> list[Command]:
        return [GO, SWITCH]

    def glossary(self) -> Glossary:
        return list(zip(_TITLES, _ADVICE, strict=True))

    def draw(self) -> str:
        self._sheets[_CODE].show(lambda *room: self._card(_CODE, *room))
        self._sheets[_WORD].show(lambda *room: self._card(_WORD, *room))
        return "Challenge"

    def _card(self, card: int, width: int, height: int) -> Text:
        look, active = self.look, card == self._active
        title = heading(f"▸ {_TITLES[card]}") if active else note(_TITLES[card], look)
        made = self._made if card == _WORD else ""
        tiles: list[Tile] = [
            (char, Mark.GREEN if made else None) for char in made or self._typed[card]
        ]
        tiles += [("", None)] * (_USUAL_LENGTHS[card] - len(tiles))
        told = self._told if active and self._told else note(_ADVICE[card], look)
        paint = look.palette.green if active else None
        go = button(("Enter Play", "Enter Make a code")[card], f"go({card})", look, paint)
        sizes = [
            size
            for size in sizes_for(look)[:-1]
            if size.across(max(CODE_LENGTH, len(tiles))) <= width
        ] or [DENSE]
        versions = (
            sections(title, tile_rows([tiles], size, look), told, go, apart=apart)
            for size in sizes
            for apart in ([True] if size.height > SMALL.height else [True, False])
        )
        text = first_to_fit(versions, width, height, centre=True)
        text.stylize_before(on_click(f"card({card})"))
        return text

    def take_typing(self, typed: Typed) -> bool:
        if typed.pasted and not _is_word(typed.text.strip()):
            self._active = _CODE
            try:
                self._edit(code_in(typed.text))
            except BadInputError as error:
                self._refuse(str(error))
        elif typed.pasted:
            self._active = _WORD
            self._edit(typed.letters)
        elif typed.foreign:
            self._refuse(LETTERS_ARE_A_TO_Z)
        elif typed.letters or (
            typed.text.isascii() and typed.text.isdigit() and self._active == _CODE
        ):
            self._edit(self._typed[self._active] + typed.text)
        else:
            return False
        return True

    async def take_share(self, text: str) -> bool:
        """A result that has no code is for the league."""
        return paste_kind(text) in (PasteKind.CODE, PasteKind.OTHER) and self.take_typing(
            Typed(text, pasted=True)
        )

    def action_erase(self) -> None:
        self._edit(self._typed[self._active][:-1])

    def action_clear(self) -> None:
        self._edit("")

    def _edit(self, value: str) -> None:
        self._typed[self._active] = value.upper()[: _LONGEST[self._active]]
        self._made, self._told = "", Text()
        self.redraw()

    def _refuse(self, reason: str) -> None:
        self._told = Text.assemble((reason, self.look.palette.bad))
        self.redraw()

    def action_card(self, card: int) -> None:
        if card != self._active:
            self._active, self._told = card, Text()
            self.redraw()

    def action_switch(self) -> None:
        self.action_card(_WORD if self._active == _CODE else _CODE)

    def action_go(self, card: int | None = None) -> None:
        self.action_card(self._active if card is None else card)
        typed = self._typed[self._active]
        try:
            # No code is a word, so a word will do on either card.
            if self._active == _WORD or _is_word(typed):
                self._set_challenge(code_for(puzzles.challenge_word(typed)))
            else:
                play = Play(self._history, puzzles.challenge(self._history, word_for(typed)))
                self._edit("")
                self.app.post_message(messages.ShowGame(play))
        except BadInputError as error:
            self._refuse(str(error))

    def _set_challenge(self, code: str) -> None:
        invitation = f"wordle play {code}"

        def tell(report: str) -> None:
            self._told = Text.assemble("Your friend runs ", heading(invitation), f". {report}")
            self.redraw()

        self._edit("")
        self._active, self._made = _WORD, code
        background.copy(self, invitation, tell)


def _is_word(text: str) -> bool:
    return len(text) in LENGTHS and variant_for(len(text)).lexicon.allows(text.lower())
