"""The challenge screen, which makes a code from a word and plays a friend's code."""

from collections.abc import Iterable
from string import digits
from typing import Self

from rich.text import Text
from textual.containers import Container
from textual.widget import Widget

from wordle_tui.drawing.canvas import click_style
from wordle_tui.drawing.look import Look, Tile
from wordle_tui.drawing.parts import button, first_to_fit, heading, note, sections
from wordle_tui.drawing.tiles import DENSE, SMALL, sizes_for, tile_rows
from wordle_tui.engine.codes import CODE_LENGTH, LONG_CODE_LENGTH, has_codes, word_for
from wordle_tui.engine.feedback import Mark
from wordle_tui.engine.language import ENGLISH, LENGTHS, Language
from wordle_tui.engine.variant import CLASSIC, lengths_text, main_variant
from wordle_tui.errors import BadInputError
from wordle_tui.lexicon import capitals
from wordle_tui.play import puzzles
from wordle_tui.play.history import History
from wordle_tui.play.languages import own_language, without_pack
from wordle_tui.play.session import GameSession
from wordle_tui.text.codes import find_code
from wordle_tui.text.phrases import foreign_letter_advice
from wordle_tui.text.share_reader import PasteType, classify_paste
from wordle_tui.ui import background, messages
from wordle_tui.ui.keys import TypedText
from wordle_tui.ui.menu_items import ERASE_KEYS, MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.text import Card, FittedText

GO = MenuItem("enter", "go", "Go")
SWITCH = MenuItem("up,down,left,right", "switch", "Other card")
_CODE, _WORD = range(2)
_TITLES = ("Play a friend's code", "Set a word for a friend")
_MAX_LENGTHS = (LONG_CODE_LENGTH, LENGTHS[-1])


def _language_from(history: History, page: Page) -> Language:
    """Return the language of a challenge that is set from `page`."""
    return without_pack(history, own_language(history, page.variant, page.mode))


class ChallengeScreen(Page):
    """Two cards: one takes a friend's code, and the other a word to make a code from."""

    DEFAULT_CSS = """
    ChallengeScreen {
        align-vertical: middle;
    }
    ChallengeScreen #body {
        max-width: 80;
        max-height: 32;
    }
    """
    BINDINGS = bindings([SWITCH, GO], **ERASE_KEYS)

    def __init__(self, history: History, language: Language, look: Look) -> None:
        """Words are set in `language`, or in English if no code can carry that."""
        variant = main_variant(language)
        super().__init__(look, variant if has_codes(variant) else CLASSIC)
        self._history, self._active = history, _CODE
        self._typed, self._card_texts = ["", ""], (FittedText(), FittedText())
        # The last code made, and the message about it or about an error.
        self._code, self._message = "", Text()

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        return cls(history, _language_from(history, current), current.look)

    def is_reusable_from(self, current: Page) -> bool:
        return self.variant.language == _language_from(self._history, current)

    @property
    def _instructions(self) -> tuple[str, str]:
        language = self.variant.language
        word = "word" if language == ENGLISH else f"{language.name} word"
        return (
            "Type the code, or paste their whole message.",
            f"Type a {word} of {lengths_text(language.lexicons)} letters. "
            "Its code won't give it away.",
        )

    def body(self) -> Iterable[Widget]:
        yield Container(*map(Card, self._card_texts), id="body")

    def footer_items(self) -> list[MenuItem]:
        return [GO, SWITCH]

    def glossary(self) -> Glossary:
        return list(zip(_TITLES, self._instructions, strict=True))

    def draw(self) -> str:
        self._card_texts[_CODE].show(lambda *size: self._draw_card(_CODE, *size))
        self._card_texts[_WORD].show(lambda *size: self._draw_card(_WORD, *size))
        return "Challenge"

    def _draw_card(self, card: int, width: int, height: int) -> Text:
        look, active = self.look, card == self._active
        code = self._code if card == _WORD else ""
        title = f"The code for {capitals(word_for(code))}" if code else _TITLES[card]
        tiles = self._tiles(card)
        message = (
            self._message if active and self._message else note(self._instructions[card], look)
        )
        paint = look.palette.green if active else None
        label = "Copy it again" if code else ("Play", "Make a code")[card]
        go = button(f"Enter {label}", f"go({card})", look, paint)
        top = heading(f"▸ {title}") if active else note(title, look)
        sizes = [
            size
            for size in sizes_for(look)[:-1]
            if size.across(max(CODE_LENGTH, len(tiles))) <= width
        ] or [DENSE]
        versions = (
            sections(top, tile_rows([tiles], size, look), message, go, spaced=spaced)
            for size in sizes
            for spaced in ([True] if size.height > SMALL.height else [True, False])
        )
        text = first_to_fit(versions, width, height, centre=True)
        text.stylize_before(click_style(f"card({card})"))
        return text

    def _tiles(self, card: int) -> list[Tile]:
        """Return a card's new code, or what was typed. Lengths vary, so it starts as one tile."""
        if card == _WORD and self._code:
            return [(char, Mark.GREEN) for char in self._code]
        return [(char, None) for char in self._typed[card] or [""]]

    def handle_typing(self, typed: TypedText) -> bool:
        alphabet, so_far = self.variant.alphabet, self._typed[self._active]
        if typed.pasted and not self._is_word(typed.text):
            self._active = _CODE
            try:
                self._edit(find_code(typed.text))
            except BadInputError as error:
                self._show_error(str(error))
        elif typed.pasted:
            self._active = _WORD
            self._edit(typed.letters(alphabet))
        elif advice := foreign_letter_advice(typed.text, alphabet):
            self._show_error(advice)
        elif typed.is_accent and so_far[-1:].isalpha():
            self._edit(so_far[:-1] + (typed.letters(alphabet, after=so_far[-1]) or so_far[-1]))
        elif typed.text in digits and self._active == _CODE:
            self._edit(so_far + typed.text)
        elif letters := typed.letters(alphabet):
            self._edit(so_far + letters)
        else:
            return False
        return True

    async def handle_share_text(self, text: str) -> bool:
        """Take the code from a paste. A result with no code is left for the league."""
        return classify_paste(text) in (PasteType.CODE, PasteType.OTHER) and self.handle_typing(
            TypedText(text, pasted=True)
        )

    def action_erase(self) -> None:
        self._edit(self._typed[self._active][:-1])

    def action_clear(self) -> None:
        self._edit("")

    def _edit(self, value: str) -> None:
        self._typed[self._active] = value.upper()[: _MAX_LENGTHS[self._active]]
        self._code, self._message = "", Text()
        self.redraw()

    def _show_error(self, reason: str) -> None:
        self._message = Text.assemble((reason, self.look.palette.bad))
        self.redraw()

    def action_card(self, card: int) -> None:
        """Make `card` the active one."""
        if card != self._active:
            self._active, self._message = card, Text()
            self.redraw()

    def action_switch(self) -> None:
        self.action_card(_WORD if self._active == _CODE else _CODE)

    def action_go(self, card: int | None = None) -> None:
        """Play the typed code, or make a code from the typed word."""
        self.action_card(self._active if card is None else card)
        typed = self._typed[self._active]
        try:
            if self._active == _WORD and self._code:
                self._share_code(self._code)
            # No code is a word, so a word is accepted on either card.
            elif self._active == _WORD or self._is_word(typed):
                self._share_code(puzzles.challenge_code(typed, self.variant.language))
            else:
                session = GameSession(self._history, puzzles.by_code(self._history, typed))
                self._edit("")
                self.app.post_message(messages.ShowGame(session))
        except BadInputError as error:
            self._show_error(str(error))

    def _share_code(self, code: str) -> None:
        """Show a new code, and copy the command that plays it."""
        invitation = f"wordle play {code}"

        def show_report(report: str) -> None:
            self._message = Text.assemble("Your friend runs ", heading(invitation), f". {report}")
            self.redraw()

        self._edit("")
        self._active, self._code = _WORD, code
        background.copy(self, invitation, show_report)

    def _is_word(self, text: str) -> bool:
        word, lexicons = self.variant.alphabet.fold(text), self.variant.language.lexicons
        return len(word) in lexicons and lexicons[len(word)].allows(word)
