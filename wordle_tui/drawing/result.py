"""The card that ends a game."""

from collections.abc import Mapping
from datetime import timedelta
from typing import NamedTuple

from rich.text import Text

from wordle_tui.coach.judgement import Scores
from wordle_tui.drawing.charts import distribution, headline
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
from wordle_tui.drawing.review_cards import scores_line
from wordle_tui.engine.daily import time_to_next_puzzle
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.lexicon import Definition
from wordle_tui.play import clock
from wordle_tui.play.history import Figures
from wordle_tui.play.play import Ending
from wordle_tui.text.phrases import praise
from wordle_tui.text.share import score_text


class _Plan(NamedTuple):
    """How generous the card is. `scale` is that of its figures, and `air` counts its gaps."""

    scale: int
    air: int
    bar_pitch: int = 1


_MOST_GENEROUS_FIRST = (
    _Plan(2, 3, bar_pitch=2), _Plan(1, 3, bar_pitch=2), _Plan(1, 3), _Plan(1, 2),
    _Plan(1, 1), _Plan(1, 0), _Plan(0, 0),
)  # fmt: skip


def result_card(
    record: GameRecord, ending: Ending, scores: Scores | None, look: Look, width: int, height: int
) -> Text:
    versions = (_card(record, ending, scores, plan, look, width) for plan in _MOST_GENEROUS_FIRST)
    return first_to_fit(versions, width, height, centre=True)


def _card(
    record: GameRecord, ending: Ending, scores: Scores | None, plan: _Plan, look: Look, width: int
) -> Text:
    verdict = _verdict(record, ending.meanings, look, apart=plan.air > 2)
    buttons = _buttons(record, look, width, tall=plan.air > 2 and width >= 46)
    # The line for skill and luck is kept free, so that nothing moves when they arrive.
    judged = scores_line(*scores, look) if scores else Text(" ")
    foot = sections(
        lines(judged, _upcoming(record, ending.waiting, look)), buttons, apart=plan.air > 0
    )
    if ending.figures is None:
        return sections(verdict, "Your statistics can't be read just now.", foot)
    top = sections(verdict, _figures(ending.figures, look, width, plan.scale), apart=plan.air > 1)
    bars = distribution(ending.figures.summary, look, width, record.outcome, pitch=plan.bar_pitch)
    return sections(top, bars, foot, apart=plan.air > 0)


def _verdict(
    record: GameRecord, meanings: Mapping[str, Definition | None], look: Look, *, apart: bool
) -> Text:
    cheer = f"{praise(record)}!" if record.won else "Hard luck."
    ink = look.palette.hues.good if record.won else look.palette.text
    title = Text.assemble((f"{'You gave up.' if record.gave_up else cheer} ", f"bold {ink}"))
    words = lines(*(_defined(word, meaning, look) for word, meaning in meanings.items()))
    return sections(title.append(score_text(record), f"bold {ink}"), words, apart=apart)


def _defined(word: str, meaning: Definition | None, look: Look) -> Text:
    text = Text.assemble((word.upper(), "bold"))
    if meaning is None:
        return text
    return Text.assemble(text, note(f" {meaning.part_of_speech} · ", look), meaning.meaning)


def _figures(figures: Figures, look: Look, width: int, scale: int) -> Text:
    named = headline(figures.summary, figures.streaks, look)
    shown = [named["streak" if figures.streaks else "played"], named["win %"], named["mean"]]
    if not scale:
        pairs = (
            Text.assemble(note(f"{each.label} ", look), (each.value, "bold")) for each in shown
        )
        return Text("  ").join(pairs)
    return large_figures(shown, look, width, scale)


def _upcoming(record: GameRecord, waiting: GameRecord | None, look: Look) -> Text:
    """The countdown, and any daily that is waiting to be played."""
    countdown = Text.assemble(
        note("Next puzzle in ", look), _time(time_to_next_puzzle(clock.now()))
    )
    if waiting is None:
        return countdown
    if waiting.puzzle != clock.day_number():
        label = "^Y Yesterday's can still count"
        return lines(countdown, button(label, "app.yesterday", look, look.palette.yellow))
    name = "puzzle" if record.variant == CLASSIC else "classic"
    label = f"Back to today's {name}" if waiting.guesses else f"Today's {name} is ready"
    return button(f"^D {label}", "app.daily", look)


def _time(left: timedelta) -> str:
    minutes, seconds = divmod(int(left.total_seconds()), 60)
    return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"


def _buttons(record: GameRecord, look: Look, width: int, *, tall: bool) -> Text:
    more = "More" if width < 46 else "More puzzles"
    onward = {Mode.PRACTICE: "Next word", Mode.DAILY: more}.get(record.mode, "Practice")
    if len(onward) > max(4, width - 31):
        onward = "Next"
    buttons = [button("^S Share", "share", look, look.palette.green, tall=tall)]
    if record.reviewable:
        buttons.append(button("^R Review", "review", look, tall=tall))
    return beside(*buttons, button(f"Space {onward}", "onward", look, tall=tall), gap=1)
