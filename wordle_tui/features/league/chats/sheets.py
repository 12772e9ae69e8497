"""The reader for a sheet with a row for each result or message, or a column for each player."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from unicodedata import normalize

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.features.league.chats.chat import UNKNOWN_SENDER, Chat, NoResultsError, Sender
from wordle_tui.features.league.chats.imessage import OWNER
from wordle_tui.features.league.chats.sheet_players import Columns, find_columns
from wordle_tui.play import clock
from wordle_tui.text.cells import Score, parse_puzzle_number
from wordle_tui.text.date_cells import is_date_cell
from wordle_tui.text.names import clean_name
from wordle_tui.text.score_sheet import NO, YES, ScoreSheet
from wordle_tui.text.share_reader import (
    SkipReason,
    find_grid,
    find_shares,
    has_heading,
    may_contain_shares,
)
from wordle_tui.text.sheet_columns import (
    could_be_header,
    count_known_columns,
    has_text_column,
    is_totals,
    with_header,
)
from wordle_tui.text.tables import Table, TableRow, read_table

_NO_SCORES = "the sheet has no scores. Give one with share texts, or with 1 to 6 or X under Score."
_OUTGOING = ("outgoing", "sent")
# How much of a table that can't be parsed is searched for a header.
_HEADER_SEARCH_CHARS = 2000
# What is left of `Wordle 1,718` when its comma is taken for a separator.
_CUT_SHARE_HEADING = re.compile(r"wordle\W*\d$", re.IGNORECASE)


def read_sheet(text: str) -> list[Chat] | None:
    """Return the chats in a sheet, or None if the text is not a sheet."""
    try:
        table = with_header(_with_grids_rejoined(read_table(text)))
    except BadInputError:
        top = with_header(read_table(text[:_HEADER_SEARCH_CHARS].replace('"', "")))
        if count_known_columns(top.header) > 1:
            raise
        return None
    if not _is_sheet(table, text):
        return None
    if not table.rows:
        raise NoResultsError(
            "the sheet has nothing below its header. Save it again, with its rows."
        )
    columns = find_columns(table)
    sheet = _Sheet(table, columns)
    has_scores = columns.players or columns.score is not None
    if not (has_scores or sheet.text_columns or has_text_column(table)):
        if count_known_columns(table.header) > 1:
            raise BadInputError(_NO_SCORES)
        return None
    if columns.puzzle is None and columns.date is None and has_scores and not sheet.text_columns:
        raise BadInputError(
            "the sheet doesn't say which puzzle each score is for. Add a column of dates or of "
            "puzzle numbers, headed Date or Puzzle."
        )
    if not (columns.names or has_scores or has_text_column(table) or table.header):
        return None
    chats = sheet.read()
    if any(chat.results or chat.skipped for chat in chats):
        return chats
    if has_heading(text):
        return None  # Prose can pass for a table whose rows hold nothing.
    raise NoResultsError(_NO_SCORES)


class _Sheet:
    """Reads the results in a table whose columns are known."""

    def __init__(self, table: Table, columns: Columns) -> None:
        self._table, self._columns = table, columns
        self._senders: dict[str, Sender] = {}
        texts = {c for c in table.columns if may_contain_shares("\n".join(table.cells(c)))}
        self.text_columns = sorted(texts - {*columns.names})
        # A share text in one of these has no sender, and is reported.
        self._stray_columns = sorted(texts - {*(columns.players or self.text_columns)})
        self._scores = ScoreSheet(table, clock.today())
        # Tools that export a phone's messages write these columns. Each is None if it is missing.
        self._chat_name = table.column("chat session", "chat name", "conversation")
        self._from_me = table.column("is from me", "from me", "isfromme")
        self._direction = table.column("direction", "type")
        self._forwarded = table.column("forwarded")
        self._reply = table.column("replying to", "reply to")

    def read(self) -> list[Chat]:
        """Return a chat for each chat name in the table, or just one."""
        has_names = self._columns.names or self._columns.players
        is_from_phone = self._chat_name is not None or self._from_me is not None
        app = "iMessage" if is_from_phone else "Spreadsheet" if has_names else ""
        own_account = OWNER.account if is_from_phone else ""
        chats = defaultdict[str, Chat](lambda: Chat(app, has_ids=False, own_account=own_account))
        for row in self._table.titles:
            chats[""].add_message(UNKNOWN_SENDER, "\n".join(row.cells))
        header = self._table.header or TableRow(0, [])
        for row in self._table.rows:
            for cell in filter(has_heading, map(row.cell, self._stray_columns)):
                chats[row.cell(self._chat_name)].add_message(UNKNOWN_SENDER, cell)
            if not self._columns.players:
                self._add_row(chats[row.cell(self._chat_name)], row)
            elif row.cell(0) == header.cell(0) and could_be_header(row):
                header = row  # A later month may list other players.
            else:
                self._add_players_row(chats[""], row, header)
        for column in self._columns.left_out:
            name = quoted(header.cell(column))
            chats[""].notices.append(f"Left out the column {name}, which is not a player's scores.")
        for chat in chats.values():
            if chat.results and chat.results[0].share.day > chat.results[-1].share.day:
                chat.results.reverse()  # The sheet has its newest row first.
        return [replace(chat, title=title) for title, chat in chats.items()] or [Chat(app)]

    def _add_players_row(self, chat: Chat, row: TableRow, header: TableRow) -> None:
        """Add a row that has a cell for each player in the header."""
        for column in self._columns.players:
            sender, cell = self._sender(header.cell(column)), row.cell(column)
            if has_heading(cell):
                chat.add_message(sender, cell)
            else:
                self._add_score(chat, sender, row, column)

    def _add_row(self, chat: Chat, row: TableRow) -> None:
        """Add a row that is one person's result or message."""
        sender = self._row_sender(row)
        texts = list(self._texts(row))
        whole, scores = "\n".join(text for _, text in texts), self._columns.score
        has_share = whole and any(isinstance(found.parsed, Share) for found in find_shares(whole))
        if scores is not None and not (has_share or has_heading(row.cell(scores))):
            self._add_score(chat, sender, row, scores, find_grid(whole))
            if row.cell(scores):
                texts = [(column, text) for column, text in texts if has_heading(text)]
        is_forward = row.cell(self._forwarded).lower() not in ("", *NO)
        cause = SkipReason.FORWARDED if is_forward else None
        cause = SkipReason.ARCHIVE if self._scores.is_archive(row) else cause
        for column, text in texts:
            is_quoted = column == self._reply
            chat.add_message(sender, text, cause or (SkipReason.QUOTED if is_quoted else None))

    def _texts(self, row: TableRow) -> Iterator[tuple[int, str]]:
        """Yield each of a row's cells that may hold a share text, with its column."""
        last = len((self._table.header or row).cells) - 1
        for column in dict.fromkeys(min(column, last) for column in self.text_columns):
            # An unquoted `Wordle 1,718` spills past the last column.
            yield column, ",".join(row.cells[last:]) if column == last else row.cell(column)

    def _add_score(
        self, chat: Chat, sender: Sender, row: TableRow, column: int, grid: str = ""
    ) -> None:
        """Add the score in one of a row's cells, with a grid from another if it has none."""
        if (score := self._scores.score(row, column)) is None:
            return
        parsed = _share_of(score, grid) if isinstance(score, Score) else score
        if isinstance(parsed, Share) and self._scores.is_archive(row):
            parsed = SkipReason.ARCHIVE
        elif isinstance(parsed, Share) and chat.app and not sender.name:
            parsed = SkipReason.NO_SENDER
        if isinstance(parsed, Share) or not is_totals(row):
            chat.add_result(sender, f"line {row.line}: {row.cell(column)}", parsed)

    def _row_sender(self, row: TableRow) -> Sender:
        if row.cell(self._from_me).lower() in YES or row.cell(self._direction).lower() in _OUTGOING:
            return OWNER
        return self._sender(next(filter(None, map(row.cell, self._columns.names)), ""))

    def _sender(self, name: str) -> Sender:
        """Return the sender with a name. People don't always type their own in the same way."""
        if name not in self._senders:
            account = normalize("NFKC", clean_name(name)).casefold().rstrip(".") or name
            self._senders[name] = self._senders.setdefault(account, Sender(name, account))
        return self._senders[name]


def _share_of(score: Score, grid: str) -> Share | SkipReason:
    """Convert a score, unless it is for no puzzle. A grid that disagrees with it is dropped."""
    series = score.series or Series.NYT
    if score.puzzle is None or not series.has(score.puzzle):
        return SkipReason.UNREADABLE
    share = Share(series, score.puzzle, score.outcome, score.hard, score.grid or grid)
    return share if not share.grid or share.grid_agrees() else share._replace(grid="")


def _with_grids_rejoined(table: Table) -> Table:
    """Put back the rows of squares that an unquoted share text leaves below its own row."""
    rows: list[TableRow] = []
    for row in table.rows:
        if (
            rows
            and len(row.cells) == 1
            and not has_heading(row.cells[0])
            and find_grid(row.cells[0])
        ):
            line, (*others, last) = rows[-1]
            rows[-1] = TableRow(line, [*others, f"{last}\n{row.cells[0]}"])
        else:
            rows.append(row)
    return Table(rows)


def _is_sheet(table: Table, text: str) -> bool:
    """Return whether a table is a real one, and not pasted text that happens to have commas."""
    if count_known_columns(table.header) > 1 or has_text_column(table):
        return True
    wide = [row for row in table.top_rows if len(row.filled) > 1]
    if any(_CUT_SHARE_HEADING.search(cell) for row in wide for cell in row.cells[:-1]):
        return False
    if not wide or 2 * len(wide) <= len(table.top_rows):
        return False
    has_days = any(
        is_date_cell(cell) or parse_puzzle_number(cell)
        for cell in wide[-1].cells + wide[0].cells
        if not cell.lower().startswith("wordle")
    )
    return has_days or "\t" in text or '"wordle' in text.lower()
