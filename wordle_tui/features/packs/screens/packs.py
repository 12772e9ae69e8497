"""The packs screen, where a pack is added, played and removed."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Self

from rich.text import Text
from textual.containers import Container
from textual.widget import Widget

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import beside, heading, shorten_middle
from wordle_tui.engine.language import LANGUAGES, Language, parse_language
from wordle_tui.engine.pack import MAX_NAME_LENGTH, Pack, language_of
from wordle_tui.engine.variant import main_variant
from wordle_tui.errors import BadInputError, WordleError, quoted
from wordle_tui.features.packs import sentences
from wordle_tui.features.packs.changes import add_pack, remove_pack, stored_pack
from wordle_tui.features.packs.detection import likely_language
from wordle_tui.features.packs.reading import Reading, read_pack
from wordle_tui.features.packs.schedule import coming_words
from wordle_tui.features.packs.screens import cards
from wordle_tui.play import clock, today
from wordle_tui.play.history import History
from wordle_tui.play.languages import shipped_language_in_use
from wordle_tui.play.packs import listed_packs
from wordle_tui.play.undo import last_change
from wordle_tui.text.phrases import and_list, open_button_label
from wordle_tui.ui import menu_items, messages
from wordle_tui.ui.dialog import Dialog, Option
from wordle_tui.ui.form import Field, Form, PathField
from wordle_tui.ui.keys import TypedText
from wordle_tui.ui.menu_items import MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.bars import key_button
from wordle_tui.ui.widgets.picker import Picker
from wordle_tui.ui.widgets.text import Card, FittedText

PLAY = MenuItem("enter", "play", "Play", "Play today's word")
PRACTISE = MenuItem("space", "practise", "Practice", "Practise this pack")
ADD = MenuItem("a", "add", "Add", "Add a pack")
WORDS = MenuItem("w", "show_words", "Words", "Show its words and their days")
REMOVE = MenuItem("delete,backspace", "remove", "Remove", "Remove this pack")
UNDO = menu_items.UNDO._replace(key="u")
SCROLL = MenuItem("pageup", "scroll_detail(-5)", "Scroll")

# How a path begins where a terminal types a dragged file's name, instead of pasting it.
_PATH_STARTS = ("/", "~", "'", '"')
_FORM_ADVICE = "Drag a list of words here, or type its path. The rest is optional."
_MAX_WORDS_SHOWN = 200
_GLOSSARY = (
    ("Packs", "Each has its own daily word, streak, archive, practice and statistics."),
    ("The list", "A word a line, or a table with the columns word and meaning."),
    ("Adding, A", "Lets you choose the name, the language and a list of guesses."),
    ("Words, W", "Shows each word with its next day as the daily, and so gives them away."),
    ("Sharing", "Everyone with the same words gets the same daily, so just send them the file."),
    ("Removing", "Keeps the pack's games. U brings the pack back."),
)


class PacksScreen(Page):
    """A list of the player's packs, beside the one under the cursor. A dragged file adds one."""

    DEFAULT_CSS = """
    PacksScreen {
        align-vertical: middle;
    }
    PacksScreen #body {
        layout: horizontal;
        max-width: 104;
        max-height: 26;
    }
    PacksScreen #packs {
        width: 31;
    }
    PacksScreen.-narrow #body {
        layout: vertical;
    }
    PacksScreen.-narrow #packs {
        width: 1fr;
        height: 5;
    }
    """
    BINDINGS = bindings(
        [PLAY, PRACTISE, WORDS, ADD, REMOVE, UNDO, SCROLL], pagedown="scroll_detail(5)"
    )

    def __init__(self, history: History, look: Look) -> None:
        super().__init__(look)
        self._history, self._picker, self._detail = history, Picker(), FittedText()
        # What the latest change did, or a pack's words. It is shown until the cursor moves.
        self._report: list[str] = []
        self._read()

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        return cls(history, current.look)

    @property
    def _chosen(self) -> Pack | None:
        """The pack under the cursor, or None on the last row, which adds one."""
        return self._packs[self._picker.cursor] if self._picker.cursor < len(self._packs) else None

    def body(self) -> Iterable[Widget]:
        yield Container(Card(self._picker, id="packs"), Card(self._detail), id="body")

    def footer_items(self) -> list[MenuItem]:
        items = [PLAY, WORDS, ADD, REMOVE] if self._chosen else [PLAY._replace(label="Add")]
        return items + ([UNDO] if self._last_change else [])

    def own_menu_items(self) -> list[MenuItem]:
        return [PLAY, PRACTISE, WORDS, ADD, REMOVE] if self._chosen else [ADD]

    def glossary(self) -> Glossary:
        return _GLOSSARY

    def reload(self) -> None:
        reported = self._last_change
        self._read()
        if self._last_change != reported:  # The report is of a change that is no longer the latest.
            self._report = []
        self.redraw()

    def _read(self) -> None:
        self._packs = list(listed_packs(self._history.store).values())
        self._last_change = last_change(self._history)
        self._dailies = {
            pack.name: today.daily(self._history, main_variant(language_of(pack)))
            for pack in self._packs
            if clock.day_number() >= 1
        }

    def draw(self) -> str:
        rows = len(self._packs) + 1
        spaced = not self.is_narrow and self.app.size.height >= 2 * rows + 5
        self._picker.show(rows, self._draw_line, spaced=spaced)
        look, pack = self.look, self._chosen
        if self._report:
            self._detail.show(partial(cards.report_card, self._report, self._buttons(), look))
        elif pack:
            daily = self._dailies.get(pack.name)
            self._detail.show(partial(cards.pack_card, pack, daily, self._buttons(), look))
        else:
            self._detail.show(partial(cards.how_to_add, self._buttons(), look))
        return "Word packs"

    def _buttons(self) -> Text:
        """Draw the buttons for the row under the cursor."""
        look, green = self.look, self.look.palette.green
        if (pack := self._chosen) is None:
            return key_button(PLAY, look, "Add a pack", green)
        label = open_button_label(daily.state) if (daily := self._dailies.get(pack.name)) else ""
        return beside(key_button(PLAY, look, label, green), key_button(PRACTISE, look), gap=1)

    def _draw_line(self, index: int, width: int) -> Text:
        if index == len(self._packs):
            return Text("+ Add a pack")
        return heading(shorten_middle(self._packs[index].name, width))

    def handle_typing(self, typed: TypedText) -> bool:
        if typed.pasted:
            self.notify("Save your words in a file, and drag it here.")
        elif typed.text in _PATH_STARTS:
            self.action_add(typed.text)
        else:
            return False
        return True

    async def handle_file(self, path: Path) -> bool:
        try:
            self._add(self._read_file(_name_for(path), path))
        except WordleError as error:
            self.app.push_screen(Dialog[None]("Not added", str(error)))
        return True

    def action_move(self, step: int) -> None:
        self._picker.move(step)
        self._show_report([])

    def action_scroll_detail(self, step: int) -> None:
        self._detail.move(step)

    def action_pick(self, index: int) -> None:
        if self._picker.pick(index):
            self.action_play()
        else:
            self.action_move(0)

    def action_play(self) -> None:
        if (pack := self._chosen) is None:
            self.action_add()
        else:
            self.app.post_message(messages.ChangeLanguage(language_of(pack)))

    def action_practise(self) -> None:
        if pack := self._chosen:
            self.app.post_message(messages.ShowPractice(main_variant(language_of(pack))))

    def action_show_words(self) -> None:
        if (pack := self._chosen) and pack.name in self._dailies:
            coming = coming_words(pack)
            rows = [f" {sentences.schedule_line(each)}" for each in coming[:_MAX_WORDS_SHOWN]]
            more = ["wordle pack show lists the rest."] if len(coming) > len(rows) else []
            report = [pack.name, "Its words, from today's on:", *rows, *more]
            self._show_report([] if report == self._report else report)

    def action_add(self, path_start: str = "") -> None:
        def read_and_add(values: list[str]) -> None:
            file, name, code, guesses = values
            if not file:
                raise BadInputError("Give the path of a file, or press Esc.")
            language = parse_language(code) if code else None
            name, guesses_file = name or _name_for(Path(file)), Path(guesses) if guesses else None
            reading = self._read_file(name, Path(file), language, guesses_file)
            # The form must close before a question about the name can open.
            self.app.call_later(self._add, reading)

        fields = [
            PathField("File", "~/Documents/words.csv", path_start),
            Field("Name", "The same as the file"),
            Field("Language", f"Told from the words, or {and_list(list(LANGUAGES), 'or')}"),
            PathField("Guesses", "A file of other words to accept"),
        ]
        self.app.push_screen(Form("Add a pack", _FORM_ADVICE, fields, read_and_add, self.look))

    def action_remove(self) -> None:
        def remove_if_agreed(name: str | None) -> None:
            if not name:
                return
            try:
                report = [sentences.removal(remove_pack(self._history, name)), "U brings it back."]
            except WordleError as error:
                report = [str(error)]
            self._read()
            self._show_report(report)

        if pack := self._chosen:
            choices = [Option("Keep it", ""), Option("Remove it", pack.name)]
            question = f"Remove the pack {quoted(pack.name)}? Its games are kept."
            self.app.push_screen(Dialog("Remove", question, choices), remove_if_agreed)

    def _read_file(
        self, name: str, path: Path, language: Language | None = None, guesses: Path | None = None
    ) -> Reading:
        """Read a pack in `language`, or else in that of its old list, its words or the player."""
        if not language and (old := stored_pack(self._history, name)):
            language = LANGUAGES[old.language]
        if language:
            return read_pack(name, path, language, guesses)
        usual = shipped_language_in_use(self._history)
        reading = read_pack(name, path, usual, guesses)
        likely = likely_language(reading.pack) or usual
        return reading if likely == usual else read_pack(name, path, likely, guesses)

    def _add(self, reading: Reading, *, replacing: bool = False) -> None:
        """Save a pack and show its report. Ask first if another pack has its name."""

        def replace_if_agreed(agreed: bool | None) -> None:
            if agreed:
                self._add(reading, replacing=True)

        try:
            old = stored_pack(self._history, reading.pack.name)
            if old and old != reading.pack and not replacing:
                choices = [Option("Keep that one", False), Option("Replace it", True)]
                question = f"You have a pack {quoted(old.name)}, with {sentences.contents(old)}."
                self.app.push_screen(Dialog("Same name", question, choices), replace_if_agreed)
                return
            saved, replaced = add_pack(self._history, reading.pack, replacing=bool(old))
        except WordleError as error:
            self.app.push_screen(Dialog[None]("Not added", str(error)))
            return
        self._read()
        self._picker.cursor = self._packs.index(saved) if saved in self._packs else 0
        self._show_report(sentences.report(reading, saved, replaced))

    def _show_report(self, report: list[str]) -> None:
        self._report = report
        self._detail.scroll_to_top()
        self.redraw()


def _name_for(path: Path) -> str:
    return path.stem.strip()[:MAX_NAME_LENGTH] or "words"
