"""The screen on which the player chooses the language of the words."""

from collections.abc import Iterable
from pathlib import Path
from textwrap import fill
from typing import Self

from rich.text import Text
from textual.containers import Horizontal
from textual.widget import Widget

from wordle_tui.drawing.how_to_play import example_words
from wordle_tui.drawing.keyboard import draw_keyboard, keyboard_for
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import centred, first_to_fit, heading, note, sections, shorten_middle
from wordle_tui.drawing.tiles import DENSE, MEDIUM, SMALL, TINY, largest_fitting, tile_rows
from wordle_tui.engine.feedback import Mark
from wordle_tui.engine.language import Language
from wordle_tui.engine.variant import main_variant
from wordle_tui.play.history import History
from wordle_tui.play.languages import available_languages, own_language
from wordle_tui.text.phrases import NATIVE_NAMES, SPELLING_RULES
from wordle_tui.ui import messages
from wordle_tui.ui.menu_items import PACKS, MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.bars import key_button
from wordle_tui.ui.widgets.picker import Picker
from wordle_tui.ui.widgets.text import Card, FittedText

PLAY = MenuItem("enter", "play", "Play")
_GLOSSARY = (
    (
        "Language",
        "Each has its own daily puzzle, streak, archive, practice and statistics, and changing "
        "loses none of them. The screens stay in English.",
    ),
    ("Accents", "Type a word with its accents or without. The keys on the screen work too."),
)
_ABOUT_PACKS = "Play with a list of your own: a class's vocabulary, or a language that isn't here."
_NAME_WIDTH = 12


class LanguageScreen(Page):
    """A list of the languages, beside the letters and the keyboard of the one under the cursor."""

    DEFAULT_CSS = """
    LanguageScreen {
        align-vertical: middle;
    }
    LanguageScreen #body {
        max-width: 108;
        max-height: 26;
    }
    LanguageScreen #languages {
        width: 31;
    }
    LanguageScreen.-narrow #languages {
        width: 1fr;
    }
    """
    BINDINGS = bindings([PLAY])

    def __init__(self, history: History, language: Language, look: Look) -> None:
        super().__init__(look, main_variant(language))
        self._history, self._languages = history, available_languages(history)
        self._picker, self._detail = Picker(), FittedText()
        self._detail_card = Card(self._detail)
        codes = [each.code for each in self._languages]
        self._picker.cursor = codes.index(language.code) if language.code in codes else 0

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        return cls(history, own_language(history, current.variant, current.mode), current.look)

    def is_reusable_from(self, current: Page) -> bool:
        return self.variant.language == own_language(self._history, current.variant, current.mode)

    @property
    def _under_cursor(self) -> Language | None:
        """The language under the cursor, or None on the last row, which leads to the packs."""
        cursor = self._picker.cursor
        return self._languages[cursor] if cursor < len(self._languages) else None

    def body(self) -> Iterable[Widget]:
        yield Horizontal(Card(self._picker, id="languages"), self._detail_card, id="body")

    def footer_items(self) -> list[MenuItem]:
        return [
            PLAY if self._under_cursor else PLAY._replace(label="Open"),
            MenuItem("up", "move(1)", "Choose"),
        ]

    def glossary(self) -> Glossary:
        return _GLOSSARY

    def reload(self) -> None:
        self._languages = available_languages(self._history)
        self.redraw()

    def draw(self) -> str:
        count = len(self._languages) + 1
        self._picker.show(count, self._draw_line, spaced=self.app.size.height >= 2 * count + 5)
        self._detail_card.display = not self.is_narrow
        self._detail.show(self._draw_detail)
        return "Language"

    def _draw_line(self, index: int, width: int) -> Text:
        name, remark = PACKS.title, "your own"
        if index < len(self._languages):
            language = self._languages[index]
            name = language.name
            remark = "pack" if language.is_pack else NATIVE_NAMES.get(language.code, "")
        name = shorten_middle(name, width - len(remark) - 1)
        return Text.assemble(heading(f"{name} ".ljust(_NAME_WIDTH)), note(remark, self.look))

    def _draw_packs(self, width: int, height: int) -> Text:
        look = self.look
        parts = (
            heading(PACKS.title),
            note(fill(_ABOUT_PACKS, width), look),
            key_button(PLAY, look, "Open", look.palette.green),
        )
        card = sections(*(centred(part, width) for part in parts))
        return first_to_fit([card], width, height, centre=True)

    def _draw_detail(self, width: int, height: int) -> Text:
        language, look = self._under_cursor, self.look
        if language is None:
            return self._draw_packs(width, height)
        keyboard = keyboard_for(language, look.settings)
        key_sizes = [size for size in (MEDIUM, SMALL, TINY) if keyboard.width(size) <= width]
        word = [(letter, Mark.GREEN) for letter in example_words(language)[1]]
        tiles = tile_rows([word], largest_fitting(look, len(word), 1, width, height // 5), look)
        rule = SPELLING_RULES.get(language.code, f"Letters are {language.alphabet.description}.")
        versions = (
            (
                heading(language.name),
                None if language.is_pack else tiles,
                note(fill(rule, width), look),
                draw_keyboard(keyboard, [{}], size, look, look.palette.surface).text(),
                key_button(PLAY, look, "Play today's", look.palette.green),
            )
            for size in key_sizes or [DENSE]
        )
        cards = (sections(*(centred(part, width) for part in parts if part)) for parts in versions)
        return first_to_fit(cards, width, height, centre=True)

    async def handle_file(self, path: Path) -> bool:
        self.app.post_message(messages.OpenScreen(PACKS, file=path))
        return True

    def action_move(self, step: int) -> None:
        self._picker.move(step)
        self.redraw()

    def action_pick(self, index: int) -> None:
        already_chosen = self._picker.pick(index)
        self.redraw()
        if already_chosen or self.is_narrow:
            self.action_play()

    def action_play(self) -> None:
        language = self._under_cursor
        request = messages.ChangeLanguage(language) if language else messages.OpenScreen(PACKS)
        self.app.post_message(request)
