"""Where a share text should go, when it is pasted on a page that has no use for it."""

from textual.message import Message

from wordle_tui.engine.codes import word_for
from wordle_tui.errors import BadInputError
from wordle_tui.play import puzzles
from wordle_tui.play.history import History
from wordle_tui.play.play import GameSession
from wordle_tui.text.codes import find_code
from wordle_tui.text.share_reader import PasteType
from wordle_tui.ui import messages
from wordle_tui.ui.screens.dialog import Dialog, Option

_TITLE = "A share text"


def offer_for(text: str, kind: PasteType, history: History) -> Dialog[Message | None]:
    """A dialog whose result is the message to post."""
    choices: list[Option[Message | None]] = []
    if kind is PasteType.OTHER:
        return Dialog(_TITLE, "The league takes only the Times's puzzles and our classic daily.")
    if kind is PasteType.CODE:
        try:
            session = GameSession(history, puzzles.challenge(history, word_for(find_code(text))))
        except BadInputError as error:
            return Dialog(_TITLE, str(error))
        choices.append(Option("Play this word", messages.ShowGame(session)))
    else:
        choices.append(Option("Add it to the league", messages.Open("league", text)))
    if kind is PasteType.TIMES:
        choices.append(Option("It is mine: log my guesses", messages.Open("log", text)))
    return Dialog(_TITLE, "What would you like to do with it?", [*choices, Option("Nothing", None)])
