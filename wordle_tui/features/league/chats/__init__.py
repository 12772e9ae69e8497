"""Readers for the results in a chat's export or in pasted text. Nothing else is stored."""

from wordle_tui.features.league.chats.chat import Chat, ChatResult, Sender, Skipped
from wordle_tui.features.league.chats.sources import MAX_MEGABYTES, parse_chat, read_chat

__all__ = ["MAX_MEGABYTES", "Chat", "ChatResult", "Sender", "Skipped", "parse_chat", "read_chat"]
