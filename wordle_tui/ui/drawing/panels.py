"""What stands beside the board: how to play, the hints, the result and the share text."""

from collections.abc import Mapping
from datetime import timedelta

from rich.text import Text

from wordle_tui.engine.feedback import Mark
from wordle_tui.engine.game import MAX_ROWS
from wordle_tui.engine.record import GameRecord, HintKind
from wordle_tui.engine.share import score_text
from wordle_tui.engine.statistics import Streaks, Summary, outcome
from wordle_tui.lexicon import Definition
from wordle_tui.ui.drawing.charts import distribution, headline, lines
from wordle_tui.ui.drawing.look import Look
from wordle_tui.ui.drawing.palette import Paint
from wordle_tui.ui.drawing.tiles import on_click

WIDTH = 38

_EXAMPLES = (
    ("weary", 0, Mark.GREEN, "W is in the word, in this place."),
    ("pilot", 1, Mark.YELLOW, "I is in the word, in another place."),
    ("vague", 3, Mark.GRAY, "U is not in the word."),
)


def sections(parts: list[Text], roomy: bool) -> Text:
    return Text("\n\n" if roomy else "\n").join(parts)


def daily_offer(waiting: GameRecord, today: int, look: Look) -> Text:
    if waiting.puzzle != today:
        return _button("^Y Yesterday's can still count", "app.yesterday", look.palette.yellow, look)
    label = "Back to today's puzzle" if waiting.guesses else "Today's puzzle is ready"
    return _button(f"^D {label}", "app.daily", look.palette.key, look)


def midnight_offer(look: Look) -> Text:
    offer = _button("^D Today's puzzle", "app.daily", look.palette.key, look)
    return Text.assemble("This still counts. ", offer)


def result_buttons(onward: str, look: Look) -> Text:
    share = _button("^S Share", "share", look.palette.green, look)
    practice = _button(f"Space {onward}", "app.practice", look.palette.key, look)
    return Text(" ").join([share, practice])


def how_to_play(look: Look, roomy: bool) -> Text:
    examples = []
    for word, marked, mark, meaning in _EXAMPLES:
        tiles = Text(" ").join(
            look.tile(letter, mark) if place == marked else Text(f" {letter.upper()} ", "bold")
            for place, letter in enumerate(word)
        )
        examples.append(lines(tiles, meaning))
    aim = f"Find the word in {MAX_ROWS} guesses. Type five letters, then Enter. The tiles turn:"
    keys = "There is a new puzzle each midnight. Tab opens the menu, and ^ means Ctrl."
    return sections([Text("How to play", "bold"), Text(aim), *examples, Text(keys)], roomy)


def hints(given: Mapping[HintKind, str], look: Look, roomy: bool) -> Text:
    parts = [lines(Text("Hints", "bold"), Text("Each is counted in your share text.", "dim"))]
    for number, kind in enumerate(HintKind, start=1):
        style = on_click(f"hint({number})")
        ask = Text.assemble(
            (f" {number} ", look.style(look.palette.key)), " ", kind.question, style=style
        )
        parts.append(lines(ask, Text(given[kind], "bold")) if kind in given else ask)
    return sections(parts, roomy)


def verdict(record: GameRecord, praise: str, meaning: Definition | None, look: Look) -> Text:
    mark = Mark.GREEN if record.won else None
    answer = look.tiles((letter, mark) for letter in record.answer)
    heading = Text.assemble(answer, (f"  {praise} {score_text(record)}", "bold"))
    if meaning is None:
        return heading
    credit = (f" ({meaning.credit})", "dim")
    return lines(
        heading, Text.assemble((f"{meaning.part_of_speech}: ", "dim"), meaning.meaning, credit)
    )


def figures(
    record: GameRecord, summary: Summary, streaks: Streaks | None, look: Look
) -> list[Text]:
    marked = outcome(len(record.guesses), record.won)
    return [headline(summary, streaks, WIDTH), distribution(summary, look, WIDTH, marked)]


def countdown(left: timedelta) -> Text:
    minutes, seconds = divmod(int(left.total_seconds()), 60)
    clock = f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return Text.assemble("Next puzzle in ", (clock, "bold"))


def shared(text: str, report: str, roomy: bool) -> Text:
    after = Text("It is also printed when you quit.", "dim")
    return sections([Text(report, "bold"), Text(text), after], roomy)


def _button(label: str, action: str, paint: Paint, look: Look) -> Text:
    return Text.assemble((f" {label} ", look.style(paint) + on_click(action)))
