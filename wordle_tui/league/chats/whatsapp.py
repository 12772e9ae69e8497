"""WhatsApp's text: `STAMP - Sender: text` from Android, and `[STAMP] Sender: text` from iOS."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, pairwise

from wordle_tui.league.chats.chat import Chat, Sender
from wordle_tui.league.chats.stamps import WHATSAPP_COPY, WHATSAPP_EXPORT
from wordle_tui.text.names import LONGEST_NAME
from wordle_tui.text.share_reader import Cause

_SENDER = re.compile(rf"([^\n]{{1,{LONGEST_NAME}}}?)(?::(?:[^\S\n]|(?=\n)|$)|：)")


def read_whatsapp(text: str) -> Chat | None:
    """None if no line of the text is a message."""
    for stamp in (WHATSAPP_EXPORT, WHATSAPP_COPY):
        messages = list(_messages(f"\n{text}", stamp))
        if any(name for name, _ in messages):
            chat, unsure = Chat("WhatsApp", has_ids=False), _names_cut_short(messages)
            senders = {name: _sender(name) for name in {name for name, _ in messages}}
            for name, message in messages:
                chat.take_message(
                    senders[name], message, Cause.NO_SENDER if name in unsure else None
                )
            return chat
    return None


def _sender(name: str) -> Sender:
    """A tilde marks someone who is not a contact, and may have a contact's name."""
    return Sender(name.removeprefix("~"), " ".join(name.split()))


def _messages(text: str, stamp: re.Pattern[str]) -> Iterator[tuple[str, str]]:
    """Each sender and text. A line with no stamp continues the message."""
    for this, following in pairwise(chain([None], stamp.finditer(text), [None])):
        message = text[this.end() if this else 0 : following.start() if following else None]
        sender = this and _SENDER.match(message)
        yield (
            (sender[1], message[sender.end() :])
            if sender and _is_name(sender[1])
            else ("", message)
        )


@lru_cache(maxsize=1 << 12)
def _is_name(text: str) -> bool:
    """A system line has no sender, but may quote a group's name that holds a colon."""
    return sum(map(text.count, '"“”„«»')) % 2 == 0


def _names_cut_short(messages: list[tuple[str, str]]) -> set[str]:
    """Contacts saved as `Work: Ana` and `Work: Ben` would both read as Work."""
    labels: defaultdict[str, set[str | None]] = defaultdict(set)
    for name, message in messages:
        if None not in (seen := labels[name]):
            label = _SENDER.match(message)
            seen.add(label[1] if label else None)
    return {name for name, seen in labels.items() if len(seen) > 1 and None not in seen}
