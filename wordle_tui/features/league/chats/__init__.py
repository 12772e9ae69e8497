"""Readers for the results in a chat's export, a spreadsheet or pasted text."""

from wordle_tui.features.league.chats.chat import Chat, ChatResult, Sender, Skipped
from wordle_tui.features.league.chats.formats import parse_chats, read_chats

__all__ = ["Chat", "ChatResult", "Sender", "Skipped", "parse_chats", "read_chats"]
