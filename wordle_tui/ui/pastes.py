"""Asks what to do with a share text that was pasted on a page with no use for it."""

from textual.message import Message

from wordle_tui.errors import BadInputError
from wordle_tui.play import puzzles
from wordle_tui.play.history import History
from wordle_tui.play.session import GameSession
from wordle_tui.text.codes import find_code
from wordle_tui.text.share_reader import PasteType, classify_paste, find_shares
from wordle_tui.text.time_headers import looks_like_chat
from wordle_tui.ui import messages
from wordle_tui.ui.dialog import Dialog, Option
from wordle_tui.ui.menu_items import LEAGUE, TIMES

_TITLE = "A share text"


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
