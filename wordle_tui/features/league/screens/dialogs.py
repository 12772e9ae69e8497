"""The dialogs for adding results to the league, and for renaming and removing players."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from wordle_tui.engine.shares import Share
from wordle_tui.errors import WordleError
from wordle_tui.features.league import sentences
from wordle_tui.features.league.chats import Chat, parse_chats, read_chats
from wordle_tui.features.league.store import LeagueStore
from wordle_tui.solver import Cancelled
from wordle_tui.ui.background import run_in_background
from wordle_tui.ui.dialog import Dialog, Option
from wordle_tui.ui.form import Field, Form, PathField
from wordle_tui.ui.page import Page

_FILE_ADVICE = (
    "Export the chat from WhatsApp (text or zip), Telegram (JSON), DiscordChatExporter (JSON) or "
    "Slack (zip). Type its path, or drag the file here. Only names and results are kept."
)
_RENAME_ADVICE = (
    "To join two players, give one the other's name. Give yourself your name in the chat."
)


class LeagueDialogs:
    """The dialogs that change the league.

    `page` is reloaded after each change, and `show` is called with the latest result added.
    """

    def __init__(self, page: Page, store: LeagueStore, show: Callable[[Share], None]) -> None:
        self._page, self._store, self._show = page, store, show

    async def add_text(self, text: str) -> None:
        """Add the results in pasted text."""
        try:
            chats = parse_chats(text)
        except WordleError as error:
            await self._show_message(str(error))
        else:
            for chat in chats:
                await self._add(chat)

    async def add_file(self) -> None:
        """Ask for a chat's export, read it in the background and add its results."""

        def read(path: str, _: Cancelled) -> Iterator[Chat | str]:
            try:
                yield from read_chats([Path(path)])
            except WordleError as error:
                yield str(error)

        def on_read(chat: Chat | str) -> None:
            self._page.app.call_later(
                self._show_message if isinstance(chat, str) else self._add, chat
            )

        def submit(values: list[str]) -> None:
            run_in_background(self._page, "read", partial(read, values[0]), on_read)

        await self._show_form("Add a chat", _FILE_ADVICE, PathField("File", "chat.txt"), submit)

    async def rename(self, name: str) -> None:
        def submit(values: list[str]) -> None:
            self._page.app.call_later(self._show_message, self._store.rename(name, *values))

        await self._show_form("Rename", _RENAME_ADVICE, Field("Name", value=name), submit)

    async def remove(self, name: str) -> None:
        async def on_answer(agreed: bool | None) -> None:
            if agreed:
                await self._apply(partial(self._store.remove, name))

        choices = [Option("Keep them", False), Option("Remove them", True)]
        dialog = Dialog("Remove a player?", f"All the results of {name} would go.", choices)
        await self._page.app.push_screen(dialog, on_answer)

    async def _add(self, chat: Chat) -> None:
        """Add a chat's results, first asking whose they are if it has no senders."""

        def add_as(name: str | None) -> str:
            imported = self._store.add(chat, name)
            if imported.results:
                self._page.reload()
                self._show(max((result.share for result in imported.results), key=lambda s: s.day))
            return "\n\n".join(sentences.chat_import_report(imported))

        def submit(values: list[str]) -> None:
            self._page.app.call_later(self._show_message, add_as(*values))

        async def on_choice(name: str | None) -> None:
            if name:
                await self._apply(partial(add_as, name))
            elif name is not None:
                await self._show_form(
                    "A new player", "Whose result is this?", Field("Name"), submit
                )

        if not chat.needs_name:
            await self._apply(partial(add_as, None))
            return
        league = self._store.league()
        names = [Option(name, name) for name in sorted(set(league.names) - {league.you})]
        choices = [*names, Option("Someone new", ""), Option("It is mine", league.you)]
        await self._page.app.push_screen(
            Dialog("Whose is it?", "Choose a player.", choices), on_choice
        )

    async def _apply(self, change: Callable[[], str]) -> None:
        """Make a change, and show its message or its error."""
        try:
            await self._show_message(change())
        except WordleError as error:
            await self._show_message(str(error))

    async def _show_form(
        self, title: str, advice: str, field: Field, submit: Callable[[list[str]], object]
    ) -> None:
        await self._page.app.push_screen(Form(title, advice, [field], submit, self._page.look))

    async def _show_message(self, text: str) -> None:
        """Reload the page, and show a message in a dialog."""
        self._page.reload()
        await self._page.app.push_screen(Dialog[None]("League", text))
