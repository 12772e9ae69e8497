"""The result card, shown when a game ends."""

from collections.abc import Mapping
from datetime import timedelta
from typing import NamedTuple

from rich.text import Text

from wordle_tui.analysis.game_scores import Scores
from wordle_tui.analysis.scores import EVEN_LUCK, TOP_SCORE
from wordle_tui.drawing.charts import distribution, scores_line, skill_colour, summary_figures
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import (
    Figure,
    beside,
    figure_width,
    first_to_fit,
    large_figures,
    lines,
    note,
    sections,
    wrapped,
)
from wordle_tui.engine.daily import time_to_next_puzzle
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.features.game.screens.game_items import (
    ONWARD,
    REVIEW,
    SHARE,
    leads_to_other_dailies,
)
from wordle_tui.lexicon import Definition, capitals
from wordle_tui.play import clock
from wordle_tui.play.session import ResultDetails
from wordle_tui.play.statistics import Statistics
from wordle_tui.text.phrases import praise
from wordle_tui.text.share import score_text
from wordle_tui.ui.menu_items import DAILY, YESTERDAY
from wordle_tui.ui.widgets.bars import key_button

_ROOMY_WIDTH = 46
_TWO_COLUMN_WIDTH, _CHART_COLUMN_WIDTH, _COLUMN_GAP = 90, 42, 4
_NEWCOMER_GAMES = 3
_MEANING_COLUMN = len("Skill 99/99  ")


class _Spacing(NamedTuple):
    """The spacing of the card.

    `scale` is the size of the totals' digits, where 0 is ordinary text. `gaps` runs from 0, for no
    blank lines, to 3. `bar_pitch` is the lines for each bar of the chart, and 0 leaves it out.
    A `brief` card has one line for skill and luck.
    """

    scale: int
    gaps: int
    bar_pitch: int = 1
    brief: bool = False


# The largest first.
_SPACINGS = (
    _Spacing(2, 3, bar_pitch=2), _Spacing(1, 3, bar_pitch=2), _Spacing(1, 3), _Spacing(1, 2),
    _Spacing(1, 1), _Spacing(0, 1), _Spacing(0, 0), _Spacing(0, 0, brief=True),
    _Spacing(1, 2, bar_pitch=0), _Spacing(0, 1, bar_pitch=0), _Spacing(0, 0, bar_pitch=0),
)  # fmt: skip
# A chart of a few games says little, so it gives way before the gaps and the explanations do.
_NEWCOMER_SPACINGS = (
    _Spacing(1, 3), _Spacing(1, 3, bar_pitch=0), _Spacing(1, 2, bar_pitch=0),
    _Spacing(0, 2, bar_pitch=0), _Spacing(0, 1, bar_pitch=0), _Spacing(0, 0, bar_pitch=0),
)  # fmt: skip


def result_card(
    record: GameRecord,
    details: ResultDetails,
    scores: Scores | None,
    look: Look,
    width: int,
    height: int,
) -> Text:
    """Draw the result in the roomiest spacing that fits."""
    spacings = _NEWCOMER_SPACINGS if _is_newcomer(details.statistics) else _SPACINGS
    versions = (_card(record, details, scores, spacing, look, width) for spacing in spacings)
    return first_to_fit(versions, width, height, centre=True)


def _is_newcomer(statistics: Statistics | None) -> bool:
    """Return whether the player has finished only a few games of this kind."""
    return statistics is not None and statistics.summary.played <= _NEWCOMER_GAMES


def _card(
    record: GameRecord,
    details: ResultDetails,
    scores: Scores | None,
    spacing: _Spacing,
    look: Look,
    width: int,
) -> Text:
    """Draw the verdict, the statistics and what to do next. A wide card has two columns."""
    two_columns, gaps = width >= _TWO_COLUMN_WIDTH, spacing.gaps
    chart_width = _CHART_COLUMN_WIDTH if two_columns else width
    width -= chart_width + _COLUMN_GAP if two_columns else 0
    verdict = _verdict(record, details.meanings, look, spaced=gaps > 2)
    skill_and_luck = _scores(scores, spacing, look, width) if record.reviewable else None
    onward = sections(
        _upcoming(record, details.waiting_daily, look),
        _buttons(record, look, width, tall=gaps > 2 and width >= _ROOMY_WIDTH),
        spaced=gaps == 2 or (gaps > 2 and width < _ROOMY_WIDTH),
    )
    statistics = _statistics(record, details.statistics, spacing, look, chart_width)
    if two_columns:
        left = wrapped(sections(verdict, skill_and_luck, onward, spaced=gaps > 0), width)
        return beside(left, statistics, gap=_COLUMN_GAP)
    # Large figures begin half a line down, which is gap enough.
    top = sections(verdict, statistics, spaced=gaps > (1 if spacing.scale else 0))
    footer = sections(
        skill_and_luck, onward, spaced=gaps > 1 and spacing.bar_pitch <= spacing.scale
    )
    return sections(top, footer, spaced=gaps > 0)


def _verdict(
    record: GameRecord, meanings: Mapping[str, Definition | None], look: Look, *, spaced: bool
) -> Text:
    """Draw the praise or consolation, the score, and each answer with its meaning."""
    remark = f"{praise(record)}!" if record.won else "Hard luck."
    ink = look.palette.hues.good if record.won else look.palette.text
    title = Text.assemble((f"{'You gave up.' if record.gave_up else remark} ", f"bold {ink}"))
    words = lines(*(_definition(word, meaning, look) for word, meaning in meanings.items()))
    return sections(title.append(score_text(record), f"bold {ink}"), words, spaced=spaced)


def _definition(word: str, meaning: Definition | None, look: Look) -> Text:
    text = Text.assemble(((meaning and meaning.spelling) or capitals(word), "bold"))
    if not (meaning and meaning.meaning):
        return text
    between = f" {meaning.part_of_speech}".rstrip() + " · "
    return Text.assemble(text, note(between, look), meaning.meaning)


def _statistics(
    record: GameRecord, statistics: Statistics | None, spacing: _Spacing, look: Look, width: int
) -> Text:
    """Draw the player's totals above their guess distribution. A newcomer is told about streaks."""
    if statistics is None:
        return Text("Your statistics can't be read just now.")
    totals = _totals(statistics, look, width, spacing.scale)
    explains = statistics.streaks and _is_newcomer(statistics) and spacing.gaps > 0
    if explains:
        totals = lines(totals, note("Win each day to build a streak.", look))
    if not spacing.bar_pitch:
        return totals
    chart = distribution(
        statistics.summary, look, width, record.outcome, pitch=spacing.bar_pitch, in_words=True
    )
    return sections(totals, chart, spaced=spacing.gaps > 0)


def _totals(statistics: Statistics, look: Look, width: int, scale: int) -> Text:
    """Draw games played and won, then the streaks or, for a mode with none, the mean."""
    shown = list(summary_figures(statistics.summary, statistics.streaks, look).values())[:4]
    if scale:
        return _large_totals(shown, look, width, scale)
    pairs = [_inline_figure(figure, look) for figure in shown]
    line = Text("  ").join(pairs)
    return line if line.cell_len <= width else Text(" ").join(pairs)


def _inline_figure(figure: Figure, look: Look, digits: int = 0) -> Text:
    """Draw a figure on one line with its label, such as `12 played`."""
    value, label = (f"{figure.value}%", "won") if figure.label == "win %" else figure[:2]
    return Text.assemble((value.rjust(digits), "bold"), note(f" {label}", look))


def _large_totals(figures: list[Figure], look: Look, width: int, scale: int) -> Text:
    """Draw every figure large if they can stand well apart, or else one with the rest beside it."""
    needed = sum(figure_width(figure, scale) + _COLUMN_GAP for figure in figures) - _COLUMN_GAP
    if needed <= width or not look.settings.large_letters:
        return large_figures(figures, look, width, scale)
    if scale > 1:
        return _large_totals(figures, look, width, scale=1)
    main = next((figure for figure in figures if figure.label == "streak"), figures[0])
    others = [figure for figure in figures if figure is not main]
    digits = max(len("100%"), *(len(figure.value) for figure in others))
    rest = (_inline_figure(figure, look, digits) for figure in others)
    return beside(large_figures([main], look, width), lines("", *rest), gap=_COLUMN_GAP)


def _scores(scores: Scores | None, spacing: _Spacing, look: Look, width: int) -> Text:
    """Draw skill and luck, and say what each is. Nothing moves when the scores arrive."""
    if spacing.brief:
        return scores_line(*scores, look) if scores else Text(" ")
    skill, luck = scores or ("··", "··")
    ink = skill_colour(scores.skill, look) if scores else look.palette.text
    rows = (
        ("Skill", skill, ink, "how well you guessed"),
        ("Luck", luck, look.palette.text, "how kind the clues were"),
    )
    text = lines(
        *(
            Text.assemble(
                f"{name:6}", (f"{score:>2}", f"bold {ink}"), note(f"/{TOP_SCORE}  {meaning}", look)
            )
            for name, score, ink, meaning in rows
        )
    )
    average = note(f"({EVEN_LUCK} is average)", look)
    if max(line.cell_len for line in text.split()) + average.cell_len < width:
        return Text(" ").join([text, average])
    return lines(text, Text(" " * _MEANING_COLUMN) + average) if spacing.gaps > 1 else text


def _upcoming(record: GameRecord, waiting: GameRecord | None, look: Look) -> Text:
    """Draw the countdown after a daily, and a button for any daily that is waiting."""
    countdown = Text()
    if record.mode is Mode.DAILY:
        left = time_to_next_puzzle(clock.now())
        countdown = note("Next daily in ", look) + _format_countdown(left)
    if waiting is None:
        return countdown
    if waiting.puzzle != clock.day_number():
        label = "Yesterday's can still count"
        yesterday = key_button(YESTERDAY, look, label, look.palette.yellow)
        return sections(countdown, yesterday, spaced=False)
    name = "puzzle" if record.variant.is_main else "classic"
    label = f"Back to today's {name}" if waiting.guesses else f"Today's {name} is ready"
    return key_button(DAILY, look, label)


def _format_countdown(left: timedelta) -> str:
    minutes, seconds = divmod(int(left.total_seconds()), 60)
    return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"


def _buttons(record: GameRecord, look: Look, width: int, *, tall: bool) -> Text:
    onward = "New word" if record.mode is Mode.PRACTICE else "Practice"
    onward = "More puzzles" if leads_to_other_dailies(record) else onward
    buttons = [key_button(SHARE, look, paint=look.palette.green, tall=tall)]
    if record.reviewable:
        buttons.append(key_button(REVIEW, look, tall=tall))
    full, short = (
        beside(*buttons, key_button(ONWARD, look, label, tall=tall), gap=1)
        for label in (onward, ONWARD.label)
    )
    return full if full.split()[0].cell_len <= width else short
