"""The reader for WhatsApp's text.

Android writes `TIME - Sender: text`, and iOS writes `[TIME] Sender: text`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, pairwise
from pathlib import PurePosixPath

from wordle_tui.features.league.chats.chat import Chat, Sender
from wordle_tui.text.names import MAX_NAME_LENGTH, clean_name
from wordle_tui.text.share_reader import SkipReason
from wordle_tui.text.time_headers import (
    WHATSAPP_BARE_HEADER,
    WHATSAPP_COPY_HEADER,
    WHATSAPP_EXPORT_HEADER,
)

_TIME_HEADERS = (WHATSAPP_EXPORT_HEADER, WHATSAPP_BARE_HEADER, WHATSAPP_COPY_HEADER)
_SAMPLE_LENGTH = 20_000
_SENDER = re.compile(rf"([^\n]{{1,{MAX_NAME_LENGTH}}}?)(?::(?:[^\S\n]|(?=\n)|$)|：)")
# Such as `WhatsApp Chat - Family.zip`, or `Chat de WhatsApp con Family (2).txt`.
_FILE_NAME = re.compile(
    r".*?WhatsApp.*? (?:-|with|con|mit|avec|com|met|med|ile|z|s|с|з|dengan) (?P<title>.+?)"
    r"(?: ?\(\d+\))?(?:\.txt|\.zip)?"
)


def starts_like_whatsapp(text: str) -> bool:
    """Return whether the first line of a text is a WhatsApp message."""
    return any(header.match(f"\n{text[:_SAMPLE_LENGTH].lstrip()}") for header in _TIME_HEADERS)


def read_whatsapp(text: str, path: PurePosixPath) -> Chat | None:
    """Read a WhatsApp chat. Return None if no line of the text is a message."""
    sample, (export, bare, copy) = f"\n{text[:_SAMPLE_LENGTH]}", _TIME_HEADERS
    # A dash in a name can make a bare header look like an export's, so the commoner goes first.
    is_bare = len(bare.findall(sample)) > len(export.findall(sample))
    for time_header in (bare, export, copy) if is_bare else (export, copy, bare):
        messages = list(_messages(f"\n{text}", time_header))
        if any(name for name, _ in messages):
            chat = Chat("WhatsApp", title=_title(path), has_ids=False)
            ambiguous = _truncated_names(messages)
            senders = {name: _sender(name) for name in {name for name, _ in messages}}
            for name, message in messages:
                chat.add_message(
                    senders[name], message, SkipReason.NO_SENDER if name in ambiguous else None
                )
            return chat
    return None


def _title(path: PurePosixPath) -> str:
    """Return the chat's title from the name of its file, zip or folder, or an empty string."""
    names = (_FILE_NAME.fullmatch(clean_name(part)) for part in reversed(path.parts))
    return next((name["title"] for name in names if name), "")


def _sender(name: str) -> Sender:
    """Make a sender from a WhatsApp name.

    A tilde marks someone who is not a contact. They may have a contact's name, so the account
    keeps the tilde.
    """
    return Sender(name.removeprefix("~"), " ".join(name.split()))


def _messages(text: str, time_header: re.Pattern[str]) -> Iterator[tuple[str, str]]:
    """Yield each message's sender and text. A line with no time header continues a message."""
    for current, following in pairwise(chain([None], time_header.finditer(text), [None])):
        message = text[current.end() if current else 0 : following.start() if following else None]
        sender = current and _SENDER.match(message)
        yield (
            (sender[1], message[sender.end() :])
            if sender and _is_name(sender[1])
            else ("", message)
        )


@lru_cache(maxsize=1 << 12)
def _is_name(text: str) -> bool:
    """Return whether the text before a colon is a sender's name.

    A system line has no sender, but may quote a group's name that contains a colon. That leaves a
    quotation mark unpaired.
    """
    return sum(map(text.count, '"“”„«»')) % 2 == 0


def _truncated_names(messages: list[tuple[str, str]]) -> set[str]:
    """Return the names that seem to be cut off at a colon.

    Contacts saved as `Work: Ana` and `Work: Ben` would both read as Work.
    """
    labels: defaultdict[str, set[str | None]] = defaultdict(set)
    for name, message in messages:
        if None not in (seen := labels[name]):
            label = _SENDER.match(message)
            seen.add(label[1] if label else None)
    return {name for name, seen in labels.items() if len(seen) > 1 and None not in seen}
