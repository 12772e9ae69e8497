"""The result card, shown when a game ends."""

from collections.abc import Mapping
from datetime import timedelta
from typing import NamedTuple

from rich.text import Text

from wordle_tui.analysis.game_scores import Scores
from wordle_tui.drawing.charts import distribution, scores_line, summary_figures
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import (
    beside,
    button,
    first_to_fit,
    large_figures,
    lines,
    note,
    sections,
)
from wordle_tui.engine.daily import time_to_next_puzzle
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.lexicon import Definition
from wordle_tui.play import clock
from wordle_tui.play.session import ResultDetails
from wordle_tui.play.statistics import Statistics
from wordle_tui.text.phrases import praise
from wordle_tui.text.share import score_text


class _Layout(NamedTuple):
    """The spacing of the card. `scale` is that of its figures, and `gaps` is a level, 0 to 3."""

    scale: int
    gaps: int
    bar_pitch: int = 1


_LAYOUTS_LARGEST_FIRST = (
    _Layout(2, 3, bar_pitch=2), _Layout(1, 3, bar_pitch=2), _Layout(1, 3), _Layout(1, 2),
    _Layout(1, 1), _Layout(1, 0), _Layout(0, 0),
)  # fmt: skip


def result_card(
    record: GameRecord,
    details: ResultDetails,
    scores: Scores | None,
    look: Look,
    width: int,
    height: int,
) -> Text:
    """Draw the result in the roomiest layout that fits."""
    versions = (
        _card(record, details, scores, layout, look, width) for layout in _LAYOUTS_LARGEST_FIRST
    )
    return first_to_fit(versions, width, height, centre=True)


def _card(
    record: GameRecord,
    details: ResultDetails,
    scores: Scores | None,
    layout: _Layout,
    look: Look,
    width: int,
) -> Text:
    verdict = _verdict(record, details.meanings, look, spaced=layout.gaps > 2)
    buttons = _buttons(record, look, width, tall=layout.gaps > 2 and width >= 46)
    # The line for skill and luck is kept free, so that nothing moves when they arrive.
    skill_and_luck = scores_line(*scores, look) if scores else Text(" ")
    footer = sections(
        lines(skill_and_luck, _upcoming(record, details.waiting_daily, look)),
        buttons,
        spaced=layout.gaps > 0,
    )
    if details.figures is None:
        return sections(verdict, "Your statistics can't be read just now.", footer)
    top = sections(
        verdict, _figures(details.figures, look, width, layout.scale), spaced=layout.gaps > 1
    )
    bars = distribution(
        details.figures.summary, look, width, record.outcome, pitch=layout.bar_pitch
    )
    return sections(top, bars, footer, spaced=layout.gaps > 0)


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
    text = Text.assemble((word.upper(), "bold"))
    if meaning is None:
        return text
    return Text.assemble(text, note(f" {meaning.part_of_speech} · ", look), meaning.meaning)


def _figures(figures: Statistics, look: Look, width: int, scale: int) -> Text:
    named = summary_figures(figures.summary, figures.streaks, look)
    shown = [named["streak" if figures.streaks else "played"], named["win %"], named["mean"]]
    if not scale:
        pairs = (
            Text.assemble(note(f"{figure.label} ", look), (figure.value, "bold"))
            for figure in shown
        )
        return Text("  ").join(pairs)
    return large_figures(shown, look, width, scale)


def _upcoming(record: GameRecord, waiting: GameRecord | None, look: Look) -> Text:
    """Draw the countdown, and a button for any daily that is waiting to be played."""
    countdown = Text.assemble(
        note("Next puzzle in ", look), _format_countdown(time_to_next_puzzle(clock.now()))
    )
    if waiting is None:
        return countdown
    if waiting.puzzle != clock.day_number():
        label = "^Y Yesterday's can still count"
        return lines(countdown, button(label, "app.yesterday", look, look.palette.yellow))
    name = "puzzle" if record.variant == CLASSIC else "classic"
    label = f"Back to today's {name}" if waiting.guesses else f"Today's {name} is ready"
    return button(f"^D {label}", "app.daily", look)


def _format_countdown(left: timedelta) -> str:
    minutes, seconds = divmod(int(left.total_seconds()), 60)
    return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"


def _buttons(record: GameRecord, look: Look, width: int, *, tall: bool) -> Text:
    more = "More" if width < 46 else "More puzzles"
    next_label = {Mode.PRACTICE: "Next word", Mode.DAILY: more}.get(record.mode, "Practice")
    if len(next_label) > max(4, width - 31):
        next_label = "Next"
    buttons = [button("^S Share", "share", look, look.palette.green, tall=tall)]
    if record.reviewable:
        buttons.append(button("^R Review", "review", look, tall=tall))
    return beside(*buttons, button(f"Space {next_label}", "onward", look, tall=tall), gap=1)
