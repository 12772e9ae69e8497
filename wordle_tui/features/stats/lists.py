"""The statistics screen's lists of past games and of openers."""

from typing import NamedTuple

from rich.text import Text

from wordle_tui.analysis.game_scores import Scores
from wordle_tui.drawing.charts import bar, bar_pitch, distribution, mean_text, skill_colour
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, note, sections
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.language import LENGTHS
from wordle_tui.engine.statistics import Result, Summary
from wordle_tui.engine.variant import Variant
from wordle_tui.lexicon import capitals
from wordle_tui.text.phrases import MONTHS, plural

_WIDE_TABLE = 47
OPENER_COLUMNS = "Opener    Games  Win %  Mean"


def opener_line(opener: str, summary: Summary, most_played: int, look: Look, width: int) -> Text:
    """Draw an opener's line. Its bar is full at `most_played` games."""
    figures = f"{summary.played:7,}{summary.win_percent:7}{mean_text(summary):>6}  "
    games_bar = (
        bar(summary.played, most_played, width - len(OPENER_COLUMNS) - 2),
        look.palette.bar,
    )
    return Text.assemble(heading(f"{capitals(opener):8}"), figures, games_bar)


def opener_card(opener: str, summary: Summary, look: Look, width: int, height: int) -> Text:
    title = Text.assemble(
        heading(capitals(opener)), note(f"  {plural(summary.played, 'game')}", look)
    )
    return sections(title, distribution(summary, look, width, pitch=bar_pitch(summary, height - 2)))


class HistoryTable(NamedTuple):
    """The table of past games.

    Lines are drawn one at a time, so column widths are fixed. A narrow table has fewer columns.
    """

    variant: Variant
    look: Look
    width: int

    def heading(self) -> str:
        return "".join(name.ljust(width) for name, width in self._columns().items())

    def line(self, result: Result, scores: Scores | None) -> Text:
        palette, day = self.look.palette, result.day
        remarks = [] if result.difficulty is Difficulty.NORMAL else [str(result.difficulty)]
        remarks += [plural(len(result.hints), "hint")] if result.hints else []
        score = f"{result.outcome}/{self.variant.rows}"
        cells = {
            "Date": Text(f"{day.day:2} {MONTHS[day.month - 1][:3]} {day.year}"),
            "No.": note(str(result.puzzle or ""), self.look),
            "Opener": Text(capitals(result.opener)),
            "Answer": heading(capitals(result.answers[0])),
            "Score": Text.assemble((score, palette.hues.good if result.won else palette.bad)),
            "Skill": Text.assemble((f"{scores.skill:5}", skill_colour(scores.skill, self.look)))
            if scores
            else Text(),
            "Luck": Text(f"{scores.luck:4}" if scores else ""),
            "": note(", ".join(remarks), self.look),
        }
        if self.width < _WIDE_TABLE:
            hints = f" {len(result.hints)}?" if result.hints else ""
            cells["Score"].append(note("*" * result.difficulty.level + hints, self.look))
        for name, width in (columns := self._columns()).items():
            cells[name].truncate(width, overflow="ellipsis", pad=True)
        return Text.assemble(*(cells[name] for name in columns))

    def _columns(self) -> dict[str, int]:
        longest = LENGTHS[-1] if self.variant.language.mixes_lengths else self.variant.length
        word_width = max(longest, len("Answer")) + 1
        if self.width < _WIDE_TABLE:
            return {"Date": 12, "Answer": word_width, "Score": 9, "Skill": 5}
        columns = {"Date": 13, "No.": 6, "Opener": word_width, "Answer": word_width, "Score": 6}
        columns |= {"Skill": 7, "Luck": 6, "": 14}
        for name in ("No.", "Opener", "Luck"):
            if sum(columns.values()) > self.width:
                del columns[name]
        return columns
