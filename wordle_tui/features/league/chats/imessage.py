"""The readers for iMessage text: copied from Messages on a Mac, or written by imessage-exporter."""

import re
from pathlib import PurePosixPath

from wordle_tui.features.league.chats.chat import UNKNOWN_SENDER, Chat, Sender
from wordle_tui.text.names import MAX_NAME_LENGTH

# What exporters call the phone's owner.
OWNER = Sender("Me", "Me")

_NAME = rf"(\S[^\t\n]{{0,{MAX_NAME_LENGTH}}})"
# A copy has `Name:` on a line, and then a tab before each of that person's messages.
_COPY_HEADER = re.compile(rf"\n{_NAME}: ?(?=\n\t)")
# An export has the time and any read receipt on one line, and the sender on the next.
_TIME = r"[A-Z][a-z]{2} \d\d?, \d{4} +\d\d?:\d\d:\d\d\s[AP]M(?: \([^\n]*\))? *\n"
_EXPORT_HEADER = re.compile(rf"\n{_TIME}{_NAME}(?=\n)")
# Replies are indented below the message that they answer, and appear again in their own place.
_REPLIES = re.compile(rf"\n +{_TIME}.*", re.DOTALL)


def read_imessage(text: str, path: PurePosixPath) -> Chat | None:
    """Read an iMessage chat. Return None if the text has neither form."""
    text = f"\n{text}"
    chat = Chat("iMessage", has_ids=False)
    if len(parts := _EXPORT_HEADER.split(text)) > 1:
        # The file is named after the chat, and ends with its number on that device.
        chat.title, chat.own_account = re.sub(r" - \d+$", "", path.stem), OWNER.account
    elif len(parts := _COPY_HEADER.split(text)) == 1:
        return None
    chat.add_message(UNKNOWN_SENDER, parts[0])
    for name, body in zip(parts[1::2], parts[2::2], strict=True):
        sender = Sender(name, " ".join(name.split()))
        for message in [_REPLIES.sub("", body)] if chat.own_account else body.split("\n\t"):
            chat.add_message(sender, message)
    return chat
