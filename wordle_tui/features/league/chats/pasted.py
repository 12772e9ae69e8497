"""The reader for text with no senders, which is accepted only if it can all be one person's."""

from wordle_tui.errors import BadInputError
from wordle_tui.features.league.chats.chat import (
    HOW_TO_EXPORT,
    UNKNOWN_SENDER,
    Chat,
    NoResultsError,
    conflicting_puzzles,
)
from wordle_tui.text.share_reader import find_shares
from wordle_tui.text.time_headers import looks_like_chat

_ONE_AT_A_TIME = f"Give one player's results at a time. For everyone's: {HOW_TO_EXPORT}"


def read_pasted(text: str) -> Chat:
    """Read one person's share texts. Raise `BadInputError` if they seem to be several people's."""
    if not (found := list(find_shares(text))):
        raise NoResultsError(
            f"it is neither a chat nor a share text, such as Wordle 1,718 3/6. {HOW_TO_EXPORT}"
        )
    if looks_like_chat([each.before for each in found]):
        raise BadInputError(
            f"it looks like a chat, in a form whose senders can't be told apart. {_ONE_AT_A_TIME}"
        )
    chat = Chat()
    for heading, parsed, _ in found:
        chat.add_result(UNKNOWN_SENDER, heading, parsed)
    return chat


def check_one_player(chat: Chat) -> None:
    """Raise `BadInputError` if a chat with no senders has different results for one puzzle."""
    if conflicting := conflicting_puzzles(share for _, share in chat.results):
        raise BadInputError(
            f"it has different results for puzzle {min(conflicting)[1]:,}, "
            f"so they are not all one player's. {_ONE_AT_A_TIME}"
        )
