"""What stands beside the board: how to play, the hints, the result and the share text."""

from collections.abc import Mapping
from datetime import timedelta

from rich.text import Text

from wordle_tui.drawing.charts import distribution, headline, lines
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.palette import Paint
from wordle_tui.drawing.tiles import on_click
from wordle_tui.engine.daily import time_to_next_puzzle
from wordle_tui.engine.feedback import Mark
from wordle_tui.engine.record import GameRecord, HintKind, Mode
from wordle_tui.engine.variant import Variant, in_words
from wordle_tui.lexicon import Definition
from wordle_tui.play import clock
from wordle_tui.play.play import Ending, Play
from wordle_tui.text.phrases import HINT_QUESTIONS, praise
from wordle_tui.text.share import score_text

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


def result_buttons(onward: str, look: Look) -> Text:
    share = _button("^S Share", "share", look.palette.green, look)
    practice = _button(f"Space {onward}", "app.practice", look.palette.key, look)
    return Text(" ").join([share, practice])


def how_to_play(variant: Variant, look: Look, roomy: bool) -> Text:
    examples = []
    for word, marked, mark, meaning in _EXAMPLES:
        tiles = Text(" ").join(
            look.tile(letter, mark) if place == marked else Text(f" {letter.upper()} ", "bold")
            for place, letter in enumerate(word)
        )
        examples.append(lines(tiles, meaning))
    aim = f"Find the word in {variant.rows} guesses. Type {in_words(variant.length)} letters"
    aim += ", then Enter. The tiles turn:"
    keys = "There is a new puzzle each midnight. Tab opens the menu, and ^ means Ctrl."
    return sections([Text("How to play", "bold"), Text(aim), *examples, Text(keys)], roomy)


def hints(given: Mapping[HintKind, str], look: Look, roomy: bool) -> Text:
    parts = [lines(Text("Hints", "bold"), Text("Each is counted in your share text.", "dim"))]
    for number, kind in enumerate(HintKind, start=1):
        style = on_click(f"hint({number})")
        ask = Text.assemble(
            (f" {number} ", look.style(look.palette.key)), " ", HINT_QUESTIONS[kind], style=style
        )
        parts.append(lines(ask, Text(given[kind], "bold")) if kind in given else ask)
    return sections(parts, roomy)


def result(play: Play, ending: Ending, look: Look, roomy: bool) -> Text:
    record, (meaning, figures, waiting), today = play.record, ending, clock.day_number()
    numbers = [Text("Your statistics can't be read just now.")]
    if figures:
        numbers = [
            headline(figures.summary, figures.streaks, WIDTH),
            distribution(figures.summary, look, WIDTH, record.outcome),
        ]
    upcoming = [daily_offer(waiting, today, look)] if waiting else []
    if not (waiting and waiting.puzzle == today and waiting.untouched):
        upcoming.insert(0, countdown(time_to_next_puzzle(clock.now())))
    buttons = result_buttons("Next word" if play.mode is Mode.PRACTICE else "Practice", look)
    return sections([verdict(record, meaning, look), *numbers, lines(*upcoming), buttons], roomy)


def verdict(record: GameRecord, meaning: Definition | None, look: Look) -> Text:
    mark = Mark.GREEN if record.won else None
    answer = look.tiles((letter, mark) for letter in record.answer)
    cheer = f"{praise(record.game())}!" if record.won else "Hard luck."
    heading = Text.assemble(answer, (f"  {cheer} {score_text(record)}", "bold"))
    if meaning is None:
        return heading
    credit = (f" ({meaning.credit})", "dim")
    return lines(
        heading, Text.assemble((f"{meaning.part_of_speech}: ", "dim"), meaning.meaning, credit)
    )


def countdown(left: timedelta) -> Text:
    minutes, seconds = divmod(int(left.total_seconds()), 60)
    digits = f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return Text.assemble("Next puzzle in ", (digits, "bold"))


def shared(text: str, report: str, roomy: bool) -> Text:
    after = Text("It is also printed when you quit.", "dim")
    return sections([Text(report, "bold"), Text(text), after], roomy)


def _button(label: str, action: str, paint: Paint, look: Look) -> Text:
    return Text.assemble((f" {label} ", look.style(paint) + on_click(action)))


def midnight_notice(play: Play, look: Look) -> Text | None:
    """What a board says when the date changes under it."""
    record = play.record
    if record.mode is not play.mode:
        return Text("Too late to count as a daily")
    if play.past_midnight:
        offer = _button("^D Today's puzzle", "app.daily", look.palette.key, look)
        return Text.assemble("This still counts. ", offer)
    if play.moved_on and len(record.guesses) <= 1:
        return Text(f"A new day: this is puzzle {record.puzzle}", "bold")
    return None
