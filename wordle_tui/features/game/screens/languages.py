"""The screen on which the player chooses the language of the words."""

from collections.abc import Iterable
from textwrap import wrap
from typing import Self

from rich.text import Text
from textual.containers import Horizontal
from textual.widget import Widget

from wordle_tui.drawing.how_to_play import example_words
from wordle_tui.drawing.keyboard import draw_keyboard, keyboard_for
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import centred, first_to_fit, heading, lines, note, sections
from wordle_tui.drawing.tiles import DENSE, MEDIUM, SMALL, TINY, largest_fitting, tile_rows
from wordle_tui.engine.feedback import Mark
from wordle_tui.engine.language import Language
from wordle_tui.engine.variant import main_variant
from wordle_tui.play.history import History
from wordle_tui.play.languages import available_languages, own_language
from wordle_tui.text.phrases import NATIVE_NAMES, SPELLING_RULES
from wordle_tui.ui import messages
from wordle_tui.ui.menu_items import MenuItem, bindings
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
        return self.variant.language == current.variant.language

    @property
    def _under_cursor(self) -> Language:
        return self._languages[self._picker.cursor]

    def body(self) -> Iterable[Widget]:
        yield Horizontal(Card(self._picker, id="languages"), self._detail_card, id="body")

    def footer_items(self) -> list[MenuItem]:
        return [PLAY, MenuItem("up", "move(1)", "Choose")]

    def glossary(self) -> Glossary:
        return _GLOSSARY

    def reload(self) -> None:
        self._languages = available_languages(self._history)
        self.redraw()

    def draw(self) -> str:
        count = len(self._languages)
        self._picker.show(count, self._draw_line, spaced=self.app.size.height >= 2 * count + 5)
        self._detail_card.display = not self.is_narrow
        self._detail.show(self._draw_detail)
        return f"Language · {self.variant.language.name}"

    def _draw_line(self, index: int, width: int) -> Text:
        language = self._languages[index]
        native_name = note(NATIVE_NAMES.get(language.code, ""), self.look)
        return Text.assemble(heading(language.name.ljust(_NAME_WIDTH)), native_name)

    def _draw_detail(self, width: int, height: int) -> Text:
        language, look = self._under_cursor, self.look
        keyboard = keyboard_for(language, look.settings)
        key_sizes = [size for size in (MEDIUM, SMALL, TINY) if keyboard.width(size) <= width]
        word = [(letter, Mark.GREEN) for letter in example_words(language)[1]]
        tiles = tile_rows([word], largest_fitting(look, len(word), 1, width, height // 5), look)
        rule = SPELLING_RULES.get(language.code, f"Letters are {language.alphabet.description}.")
        versions = (
            (
                heading(language.name),
                tiles,
                lines(*(centred(note(line, look), width) for line in wrap(rule, width))),
                draw_keyboard(keyboard, [{}], size, look, look.palette.surface).text(),
                key_button(PLAY, look, "Play today's", look.palette.green),
            )
            for size in key_sizes or [DENSE]
        )
        cards = (sections(*(centred(part, width) for part in parts)) for parts in versions)
        return first_to_fit(cards, width, height, centre=True)

    def action_move(self, step: int) -> None:
        self._picker.move(step)
        self.redraw()

    def action_pick(self, index: int) -> None:
        already_chosen = self._picker.pick(index)
        self.redraw()
        if already_chosen or self.is_narrow:
            self.action_play()

    def action_play(self) -> None:
        self.app.post_message(messages.ChangeLanguage(self._under_cursor))
