"""Adding to the league, renaming and removing, each with the questions that it needs."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from wordle_tui.engine.shares import Share
from wordle_tui.errors import WordleError
from wordle_tui.league import sentences
from wordle_tui.league.chats import Chat, parse_chat, read_chat
from wordle_tui.play.friends import Friends
from wordle_tui.solver import Cancelled
from wordle_tui.ui.background import in_background
from wordle_tui.ui.screens.dialog import Dialog, Option
from wordle_tui.ui.screens.form import Field, Form
from wordle_tui.ui.screens.page import Page

_FILE_ADVICE = (
    "Export the chat from WhatsApp (text or zip), Telegram (JSON), DiscordChatExporter (JSON) or "
    "Slack (zip). Type its path, or drag the file here. Only names and results are kept."
)
_RENAME_ADVICE = (
    "To join two players, give one the other's name. Give yourself your name in the chat."
)


class Changes:
    """`page` is caught up after each change, and told to `show` the latest result added."""

    def __init__(self, page: Page, friends: Friends, show: Callable[[Share], None]) -> None:
        self._page, self._friends, self._show = page, friends, show

    async def add_text(self, text: str) -> None:
        try:
            chat = parse_chat(text)
        except WordleError as error:
            await self._tell(str(error))
        else:
            await self._add(chat)

    async def add_file(self) -> None:
        def read(path: str, _: Cancelled) -> Iterator[Chat | str]:
            try:
                yield read_chat(Path(path.strip("'\"")).expanduser())
            except (WordleError, RuntimeError) as error:  # The second is for an unknown ~name.
                yield str(error)

        def take(chat: Chat | str) -> None:
            self._page.app.call_later(self._tell if isinstance(chat, str) else self._add, chat)

        def submit(values: list[str]) -> None:
            in_background(self._page, "read", partial(read, values[0]), take)

        await self._ask("Add a chat", _FILE_ADVICE, Field("File", "chat.txt"), submit)

    async def rename(self, name: str) -> None:
        def submit(values: list[str]) -> None:
            self._page.app.call_later(self._tell, self._friends.rename(name, *values))

        await self._ask("Rename", _RENAME_ADVICE, Field("Name", value=name), submit)

    async def remove(self, name: str) -> None:
        async def answered(agreed: bool | None) -> None:
            if agreed:
                await self._change(partial(self._friends.remove, name))

        choices = [Option("Keep them", False), Option("Remove them", True)]
        dialog = Dialog("Remove a player?", f"All the results of {name} would go.", choices)
        await self._page.app.push_screen(dialog, answered)

    async def _add(self, chat: Chat) -> None:
        def add_as(name: str | None) -> str:
            addition = self._friends.add(chat, name)
            if addition.postings:
                self._page.catch_up()
                self._show(max((each.share for each in addition.postings), key=lambda s: s.day))
            return "\n\n".join(sentences.addition_report(addition))

        def submit(values: list[str]) -> None:
            self._page.app.call_later(self._tell, add_as(*values))

        async def chosen(name: str | None) -> None:
            if name:
                await self._change(partial(add_as, name))
            elif name is not None:
                await self._ask("A new player", "Whose result is this?", Field("Name"), submit)

        if not chat.needs_name:
            await self._change(partial(add_as, None))
            return
        league = self._friends.league()
        names = [Option(name, name) for name in sorted(set(league.names) - {league.you})]
        choices = [*names, Option("Someone new", ""), Option("It is mine", league.you)]
        await self._page.app.push_screen(
            Dialog("Whose is it?", "Choose a player.", choices), chosen
        )

    async def _change(self, change: Callable[[], str]) -> None:
        try:
            await self._tell(change())
        except WordleError as error:
            await self._tell(str(error))

    async def _ask(
        self, title: str, advice: str, field: Field, submit: Callable[[list[str]], object]
    ) -> None:
        await self._page.app.push_screen(Form(title, advice, [field], submit, self._page.look))

    async def _tell(self, text: str) -> None:
        self._page.catch_up()
        await self._page.app.push_screen(Dialog[None]("League", text))
