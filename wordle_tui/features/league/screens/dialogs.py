"""The dialogs and forms that change the league."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.errors import BadInputError, WordleError
from wordle_tui.features.league import sentences
from wordle_tui.features.league.chats import Chat, parse_chats, read_chats
from wordle_tui.features.league.reports import ChatReport
from wordle_tui.features.league.store import LeagueStore
from wordle_tui.features.league.tables import League
from wordle_tui.solver import Cancelled
from wordle_tui.text.phrases import format_date, plural
from wordle_tui.ui.background import run_in_background
from wordle_tui.ui.dialog import Dialog, Option
from wordle_tui.ui.form import Field, Form, PathField
from wordle_tui.ui.menu_items import TIMES, bindings
from wordle_tui.ui.messages import OpenScreen
from wordle_tui.ui.page import Page
from wordle_tui.ui.pastes import could_be_own_times_results

_FILE_ADVICE = (
    f"Add a chat exported from {sentences.SOURCES}. Type the path of its file or folder, or drag "
    "it here. Only names and results are kept."
)
_RENAME_ADVICE = "To join two players into one, give one the other's name."
_GROUP_ADVICE = "To make one table of two chats, give one group the other's name."


class LeagueDialogs:
    """The dialogs that change the league.

    `page` is reloaded after each change. `show` turns it to a group, and to a result if given one.
    """

    def __init__(
        self, page: Page, store: LeagueStore, show: Callable[[str, Share | None], None]
    ) -> None:
        self._page, self._store, self._show = page, store, show

    async def add_text(self, text: str, league: League) -> None:
        """Add pasted text. If it has no senders, ask which of `league`'s players it is from."""
        try:
            chats = parse_chats(text)
        except WordleError as error:
            await self._show_message(str(error))
        else:
            await self._add(chats, league, text)

    async def ask_for_file(self, league: League) -> None:
        """Ask for a chat's export, and add its results."""

        def submit(values: list[str]) -> None:
            if not values[0]:
                raise BadInputError("Type the file's path, or drag the file here.")
            self.add_file(Path(values[0]), league)

        await self._show_form("Add a chat", _FILE_ADVICE, [PathField("File", "chat.txt")], submit)

    def add_file(self, path: Path, league: League) -> None:
        """Read a chat's export in the background, and add its results."""

        def read(_: Cancelled) -> Iterator[list[Chat] | str]:
            try:
                yield read_chats([path])
            except WordleError as error:
                yield str(error)

        def on_read(chats: list[Chat] | str) -> None:
            if isinstance(chats, str):
                self._page.app.call_later(self._show_message, chats)
            else:
                self._page.app.call_later(self._add, chats, league)

        run_in_background(self._page, "read", read, on_read)

    async def ask_who_you_are(self, groups: Sequence[str], *, again: bool = False) -> None:
        """Ask which player you are in each of these groups. `again` offers to stay as you are."""
        if not groups:
            return
        league = self._store.league(groups[0])
        names = [name for name in league.names if name != league.you]
        likely = league.likely_you()

        async def on_choice(name: str | None) -> None:
            if name is not None:
                await self._apply(partial(self._store.identify, name or None, league.group))
            await self.ask_who_you_are(groups[1:])

        choices: list[Option[str | None]] = [Option("None of them", "")]
        choices += [Option(name, name, "has your grids" * (name == likely)) for name in names]
        start = names.index(likely) + 1 if likely else 0
        if again:
            choices, start = [Option(league.you, None, "you now"), *choices], 0
        question = f"Choose a player in {league.group}. Their posts will count as your own games."
        dialog = Dialog("Which player are you?", question, choices, start_index=start)
        await self._page.app.push_screen(dialog, on_choice)

    async def rename(self, name: str, league: League) -> None:
        def submit(values: list[str]) -> None:
            self._announce(self._store.rename(name, values[0], league.group or None))

        await self._show_form("Rename", _RENAME_ADVICE, [Field("Name", value=name)], submit)

    async def rename_group(self, league: League) -> None:
        def submit(values: list[str]) -> None:
            self._announce(self._store.rename_group(league.group, values[0]))
            self._show(values[0], None)

        fields = [Field("Name", value=league.group)]
        await self._show_form("Rename the group", _GROUP_ADVICE, fields, submit)

    async def correct(self, name: str, league: League, series: Series, puzzle: int) -> None:
        def submit(values: list[str]) -> None:
            result, when = values
            message, changed = self._store.set_result(name, when, result, league.group, series)
            self._announce(message, can_undo=changed)

        score = _scores(league, series, puzzle).get(name, "no result")
        advice = (
            f"The table has {score} for {name} on {format_date(series.day_of(puzzle))}. "
            "A correction stands if the chat is added again."
        )
        day = Field("Date or number", value=str(series.day_of(puzzle)))
        fields = [Field("Result", "1 to 6, X or none"), day]
        await self._show_form("Correct a result", advice, fields, submit)

    async def split(self, name: str, league: League) -> None:
        await self._apply(partial(self._store.split, name, league.group or None))

    async def remove(self, name: str, league: League) -> None:
        async def on_answer(agreed: bool | None) -> None:
            if agreed:
                await self._apply(partial(self._store.remove, name, league.group or None))

        choices = [Option("Keep them", False), Option("Remove them", True)]
        question = f"All the results of {name} would go from this group. Undo brings them back."
        await self._page.app.push_screen(Dialog("Remove a player?", question, choices), on_answer)

    async def _add(self, chats: list[Chat], league: League, pasted: str = "") -> None:
        """Add chats, first asking whose results they are if they have no senders.

        Your own `pasted` Times results are recorded as they would be on any other page.
        """

        def add_as(name: str | None) -> None:
            group = league.group if name is not None and league.group else None
            reports = self._store.add(*chats, name=name, group=group)
            self._page.app.call_later(self._show_reports, reports)

        async def on_choice(name: str | None) -> None:
            if name == league.you and could_be_own_times_results(pasted):
                self._page.post_message(OpenScreen(TIMES, pasted))
            elif name:
                await self._apply(partial(add_as, name))
            elif name is not None:
                question, fields = "Whose result is this?", [Field("Name")]
                await self._show_form("A new player", question, fields, lambda v: add_as(v[0]))

        if not any(chat.needs_name for chat in chats):
            await self._apply(partial(add_as, None))
            return
        dialog = _WhoseDialog([share for chat in chats for _, share in chat.results], league)
        await self._page.app.push_screen(dialog, on_choice)

    async def _show_reports(self, reports: list[ChatReport]) -> None:
        """Turn to what was added, say what that was, and then ask who you are where unknown."""

        async def on_close(_: None) -> None:
            unsure = (report.group for report in reports if report.should_ask_who_you_are)
            await self.ask_who_you_are(list(dict.fromkeys(unsure)))

        largest = max(reports, key=lambda report: len(report.added))
        self._show(largest.group, max(largest.added, key=lambda share: share.day, default=None))
        text = "\n\n".join(line for report in reports for line in sentences.chat_report(report))
        await self._page.app.push_screen(
            Dialog("League", text, [Option("Continue", None)]), on_close
        )

    async def _apply(self, change: Callable[[], str | None]) -> None:
        """Make a change, and show its message or its error."""
        try:
            message = change()
        except WordleError as error:
            await self._show_message(str(error))
        else:
            if message:
                self._announce(message)

    def _announce(self, message: str, *, can_undo: bool = True) -> None:
        self._page.reload()
        self._page.notify(f"{message} U undoes." if can_undo else message, markup=False)

    async def _show_form(
        self, title: str, advice: str, fields: list[Field], submit: Callable[[list[str]], object]
    ) -> None:
        await self._page.app.push_screen(Form(title, advice, fields, submit, self._page.look))

    async def _show_message(self, text: str) -> None:
        await self._page.app.push_screen(Dialog[None]("League", text))


class _WhoseDialog(Dialog[str]):
    """Asks whose some results are. Its empty answer means a new player.

    That comes first, so that Enter alone gives nobody a result that is not theirs. M chooses you.
    """

    BINDINGS = bindings(m="mine")

    def __init__(self, shares: Sequence[Share], league: League) -> None:
        what, scores = plural(len(shares), "result"), {}
        if len(shares) == 1:
            what = f"{shares[0].score} for {sentences.puzzle_name(*shares[0].puzzle_key)}"
            scores = _scores(league, *shares[0].puzzle_key)
        notes = {name: f"has {score}" for name, score in scores.items()}
        self._you = you = league.you
        choices = [
            Option("Someone new", ""),
            Option("It is mine", you, f"you have {scores[you]}" if you in scores else ""),
            *(Option(name, name, notes.get(name, "")) for name in league.names if name != you),
        ]
        where = league.group and f" in {league.group}"
        question = f"{what}.\n\nPress M if it is yours, or choose a player{where}."
        super().__init__("Whose is it?", question, choices)

    def action_mine(self) -> None:
        self.dismiss(self._you)


def _scores(league: League, series: Series, puzzle: int) -> dict[str, str]:
    return {result.name: result.share.score for result in league.day_results(series, puzzle)}
