"""Asks what to do with a share text or a dragged file, on a page with no use for it."""

import os
import re
from pathlib import Path

from textual.message import Message

from wordle_tui.errors import BadInputError, quoted
from wordle_tui.play import puzzles
from wordle_tui.play.history import History
from wordle_tui.play.session import GameSession
from wordle_tui.text.codes import find_code
from wordle_tui.text.share_reader import PasteType, classify_paste, find_shares
from wordle_tui.text.time_headers import looks_like_chat
from wordle_tui.ui import messages
from wordle_tui.ui.dialog import Dialog, Option
from wordle_tui.ui.menu_items import LEAGUE, PACKS, TIMES

_TITLE = "A share text"
# A terminal gives a dragged file's whole path, in the quoting of its shell or as a URL.
_PATH_START = re.compile(r"""\s*(?:& )?["']?(?:~?/|[a-z]:[\\/]|\\\\|file:/)""", re.IGNORECASE)
_FILE_USES = {
    PACKS: "Make a word pack of it",
    LEAGUE: "Add it to the league",
    TIMES: "Import my games from it",
}


def looks_like_path(text: str) -> bool:
    """Return whether a paste begins as the path of a dragged file does."""
    return _PATH_START.match(text) is not None


def file_dialog(path: Path) -> Dialog[Message | None]:
    """Return a dialog whose result is the message that hands a dragged file to a screen."""
    if not os.path.exists(path):  # noqa: PTH110 (Path's method raises for a long name)
        return Dialog(
            "No such file", "Drag one at a time, from the computer that the game runs on."
        )
    items = [LEAGUE] if path.is_dir() else _FILE_USES  # Only a chat is exported as a folder.
    choices: list[Option[Message | None]] = [
        Option(_FILE_USES[item], messages.OpenScreen(item, file=path)) for item in items
    ]
    question = f"What would you like to do with {quoted(path.name)}?"
    return Dialog("A file", question, [*choices, Option("Nothing", None)])


def could_be_own_times_results(text: str) -> bool:
    """Return whether a paste has results from the Times, and is not a stretch of a chat."""
    prefixes = [found.before for found in find_shares(text)]
    return classify_paste(text) is PasteType.TIMES and not looks_like_chat(prefixes)


def paste_dialog(text: str, paste_type: PasteType, history: History) -> Dialog[Message | None]:
    """Return a dialog whose result is the message to post."""
    choices: list[Option[Message | None]] = []
    if paste_type is PasteType.OTHER:
        return Dialog(_TITLE, "The league takes only the Times's puzzles and our classic daily.")
    if paste_type is PasteType.CODE:
        try:
            session = GameSession(history, puzzles.by_code(history, find_code(text)))
        except BadInputError as error:
            return Dialog(_TITLE, str(error))
        choices.append(Option("Play this word", messages.ShowGame(session)))
    else:
        choices.append(Option("Add it to the league", messages.OpenScreen(LEAGUE, text)))
    if could_be_own_times_results(text):
        choices.insert(0, Option("It is mine: record it", messages.OpenScreen(TIMES, text)))
    return Dialog(_TITLE, "What would you like to do with it?", [*choices, Option("Nothing", None)])
