"""The packs screen, where a pack is added, played and removed."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Self

from rich.text import Text
from textual.containers import Container
from textual.widget import Widget

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, note
from wordle_tui.engine.language import LANGUAGES, parse_language
from wordle_tui.engine.pack import MAX_NAME_LENGTH, Pack, language_of
from wordle_tui.engine.variant import main_variant
from wordle_tui.errors import BadInputError, WordleError, quoted
from wordle_tui.features.packs import sentences
from wordle_tui.features.packs.changes import add_pack, remove_pack, stored_pack
from wordle_tui.features.packs.reading import Reading, read_pack
from wordle_tui.features.packs.screens import cards
from wordle_tui.play import clock, today
from wordle_tui.play.history import History
from wordle_tui.play.languages import shipped_language_in_use
from wordle_tui.play.packs import listed_packs
from wordle_tui.play.undo import last_change
from wordle_tui.text.phrases import plural
from wordle_tui.ui import menu_items, messages
from wordle_tui.ui.dialog import Dialog, Option
from wordle_tui.ui.form import Field, Form, PathField
from wordle_tui.ui.keys import TypedText
from wordle_tui.ui.menu_items import MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.picker import Picker
from wordle_tui.ui.widgets.text import Card, FittedText

PLAY = MenuItem("enter", "play", "Play", "Play today's word")
PRACTISE = MenuItem("space", "practise", "Practice", "Practise this pack")
ADD = MenuItem("a", "add", "Add", "Add a pack")
REMOVE = MenuItem("delete,backspace", "remove", "Remove", "Remove this pack")
UNDO = menu_items.UNDO._replace(key="u")
SCROLL = MenuItem("pageup", "scroll_detail(-5)", "Scroll")

# How a path begins where a terminal types a dragged file's name, instead of pasting it.
_PATH_STARTS = ("/", "~", "'", '"')
_FORM_ADVICE = "Drag a list of words here, or type its path. The rest may stay as it is."
_GLOSSARY = (
    ("Packs", "Each has its own daily word, streak, archive, practice and statistics."),
    ("The list", "A word a line, or a table with the columns word and meaning."),
    ("Adding, A", "Lets you choose the name, the language and a list of guesses."),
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
    BINDINGS = bindings([PLAY, PRACTISE, ADD, REMOVE, UNDO, SCROLL], pagedown="scroll_detail(5)")

    def __init__(self, history: History, look: Look) -> None:
        super().__init__(look)
        self._history, self._picker, self._detail = history, Picker(), FittedText()
        # What the latest change took and skipped. It is shown until the cursor moves.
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
        items = [PLAY, ADD, REMOVE] if self._chosen else [PLAY._replace(label="Add")]
        return items + ([UNDO] if self._last_change else [])

    def own_menu_items(self) -> list[MenuItem]:
        return [PLAY, PRACTISE, ADD, REMOVE] if self._chosen else [ADD]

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
        if (pack := self._chosen) is None:
            add = PLAY._replace(label="Add a pack")
            self._detail.show(partial(cards.how_to_add, add, self.look))
        else:
            daily, buttons = self._dailies.get(pack.name), (PLAY, PRACTISE)
            card = partial(cards.pack_card, pack, daily, self._report, buttons, self.look)
            self._detail.show(card)
        return "Word packs"

    def _draw_line(self, index: int, width: int) -> Text:
        if index == len(self._packs):
            return Text("+ Add a pack")
        pack = self._packs[index]
        name, count = heading(pack.name), f" {plural(len(pack.words), 'word')}"
        name.truncate(width - len(count), overflow="ellipsis", pad=True)
        return Text.assemble(name, note(count, self.look))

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
            name = _name_for(path)
            old = stored_pack(self._history, name)
            language = LANGUAGES[old.language] if old else shipped_language_in_use(self._history)
            self._add(read_pack(name, path, language))
        except WordleError as error:
            self.app.push_screen(Dialog[None]("Not added", str(error)))
        return True

    def action_move(self, step: int) -> None:
        self._picker.move(step)
        self._report = []
        self._detail.scroll_to_top()
        self.redraw()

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
            self.app.post_message(messages.ShowDaily(main_variant(language_of(pack))))

    def action_practise(self) -> None:
        if pack := self._chosen:
            self.app.post_message(messages.ShowPractice(main_variant(language_of(pack))))

    def action_add(self, path_start: str = "") -> None:
        def read_and_add(values: list[str]) -> None:
            file, name, code, guesses = values
            if not file:
                raise BadInputError("Give the path of a file, or press Esc.")
            language = parse_language(code) if code else usual
            name, guesses_file = name or _name_for(Path(file)), Path(guesses) if guesses else None
            # The form must close before a question about the name can open.
            self.app.call_later(self._add, read_pack(name, Path(file), language, guesses_file))

        usual = shipped_language_in_use(self._history)
        fields = [
            PathField("File", "~/Documents/words.csv", path_start),
            Field("Name", "the file's"),
            Field("Language", ", ".join(LANGUAGES), usual.code),
            PathField("Guesses", "a file, or else the language's"),
        ]
        self.app.push_screen(Form("Add a pack", _FORM_ADVICE, fields, read_and_add, self.look))

    def action_remove(self) -> None:
        def remove_if_agreed(name: str | None) -> None:
            if not name:
                return
            try:
                message = f"{sentences.removal(remove_pack(self._history, name))} U brings it back."
            except WordleError as error:
                message = str(error)
            self.reload()
            self.notify(message, markup=False)

        if pack := self._chosen:
            choices = [Option("Keep it", ""), Option("Remove it", pack.name)]
            question = f"Remove the pack {quoted(pack.name)}? Its games are kept."
            self.app.push_screen(Dialog("Remove", question, choices), remove_if_agreed)

    def _add(self, reading: Reading, *, replacing: bool = False) -> None:
        """Save a pack and show its report. Ask first if another pack has its name."""

        def replace_if_agreed(agreed: bool | None) -> None:
            if agreed:
                self._add(reading, replacing=True)

        try:
            if not replacing and (old := stored_pack(self._history, reading.pack.name)):
                choices = [Option("Keep that one", False), Option("Replace it", True)]
                question = f"You have a pack {quoted(old.name)}, with {sentences.contents(old)}."
                self.app.push_screen(Dialog("Same name", question, choices), replace_if_agreed)
                return
            saved, replaced = add_pack(self._history, reading.pack, replacing=replacing)
        except WordleError as error:
            self.app.push_screen(Dialog[None]("Not added", str(error)))
            return
        self._read()
        self._report = sentences.report(reading, saved, replaced)
        self._picker.cursor = self._packs.index(saved) if saved in self._packs else 0
        self._detail.scroll_to_top()
        self.redraw()


def _name_for(path: Path) -> str:
    return path.stem.strip()[:MAX_NAME_LENGTH] or "words"
