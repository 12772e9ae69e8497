"""The cards of the review screen. A click on a row runs the screen's action `pick(row)`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from wordle_tui.analysis.letter_stats import letter_stats
from wordle_tui.analysis.mistakes import Mistake
from wordle_tui.analysis.scores import SOUND_SKILL
from wordle_tui.drawing.bucket_chart import bucket_words
from wordle_tui.drawing.canvas import Canvas
from wordle_tui.drawing.charts import bar, skill_colour
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import (
    beside,
    first_to_fit,
    heading,
    lines,
    note,
    sections,
)
from wordle_tui.drawing.tiles import MEDIUM, SMALL, TileSize, draw_row, tile_rows
from wordle_tui.engine.feedback import Row, row_for
from wordle_tui.lexicon import capitals
from wordle_tui.solver.buckets import typical_words_left
from wordle_tui.text.phrases import plural

if TYPE_CHECKING:
    from wordle_tui.analysis.game_review import Lesson
    from wordle_tui.analysis.review import Review, RowReview

# The headings of the figures beside a row, from the narrowest to the widest.
SCORE_COLUMNS = " skill luck"
BRIEF_COLUMNS, FULL_COLUMNS = f"{'left':>5}{SCORE_COLUMNS}", f"{'words left':>14} {SCORE_COLUMNS}"
CURSOR_WIDTH = 2
_MAX_BAR = 40
# Fewer bars than this would say nothing about which letters matter.
_MIN_LETTER_BARS = 3


def grade_colour(skill: int, look: Look) -> str:
    """Return the colour of one guess's skill. Only a guess that is no mistake is green."""
    colour = skill_colour(skill, look)
    is_too_kind = skill < SOUND_SKILL and colour == look.palette.hues.good
    return look.palette.hues.fair if is_too_kind else colour


def game_width(length: int, size: TileSize, columns: str) -> int:
    return CURSOR_WIDTH + size.across(length) + len(columns)


def game_height(rows: int, size: TileSize) -> int:
    """Return the height of `game_rows` in lines, with room for the chosen row's highlight."""
    return (_first_pixel(size) + rows * size.step_y - size.gap_y + highlight_margin(size) + 1) // 2


def game_heading(length: int, size: TileSize, columns: str, look: Look) -> Text:
    """Draw the line that goes above `game_rows`."""
    return heading("Your game".ljust(game_width(length, size, ""))) + note(columns, look)


def game_rows(
    rows: Sequence[Row | None], reviewed: Sequence["RowReview"], chosen: int, size: TileSize,
    columns: str, look: Look,
) -> Text:  # fmt: skip
    """Draw the player's rows, each with its figures once reviewed. None stands for giving up."""
    palette = look.palette
    length = max(len(row.guess) for row in rows if row)
    canvas = Canvas(
        game_width(length, size, columns), game_height(len(rows), size), palette.surface
    )
    for number, row in enumerate(rows):
        y = _first_pixel(size) + number * size.step_y
        line, x = size.middle(y), CURSOR_WIDTH + size.across(length)
        room = len(columns) - len(SCORE_COLUMNS)
        draw_row_choice(canvas, y, size, number, chosen, look)
        if row is None:
            canvas.write(CURSOR_WIDTH, line, "Gave up", palette.muted)
            canvas.write(x + room, line, f"{0:6}", palette.bad, bold=True)
            continue
        draw_row(canvas, CURSOR_WIDTH, y, size, row.tiles(), look)
        if number < len(reviewed):
            review = reviewed[number]
            left = "won" if row.won else str(review.after)
            left = left if columns == BRIEF_COLUMNS else f"{review.before:,} → {left} "
            canvas.write(x, line, left.rjust(room) if room else "", palette.muted)
            colour = grade_colour(review.skill, look)
            canvas.write(x + room, line, f"{review.skill:6}", colour, bold=True)
            canvas.write(x + room + 6, line, f"{review.luck:5}", palette.text)
        else:
            canvas.write(x, line, "...".rjust(len(columns)), palette.muted)
    return canvas.text()


def draw_row_choice(
    canvas: Canvas, y: int, size: TileSize, row_index: int, chosen: int, look: Look
) -> None:
    """Make the row at `y` clickable, and highlight it if it is the `chosen` one."""
    if row_index == chosen:
        margin = highlight_margin(size)
        canvas.fill(0, y - margin, canvas.width, size.height + 2 * margin, look.palette.raised)
        canvas.write(0, size.middle(y), "▸", look.palette.text)
    canvas.clickable(0, y, canvas.width, size.height, f"pick({row_index})")


def game_card(
    game: Text,
    best_line: Sequence[Row],
    is_unlisted: bool,
    size: TileSize,
    look: Look,
    width: int,
    height: int,
) -> Text:
    """Draw the player's `game`, and below it best play's in the largest form that fits.

    `is_unlisted` says that the answer is off the list, so that best play had to be given it.
    """
    if not best_line:
        return game
    # Its rows have clues of their own, so they may differ from the best guess in the player's.
    title = heading("Best play") + note(", from an empty board", look)
    tiles = [list(row.tiles()) for row in best_line]
    if is_unlisted:
        title = lines(title, note("Its list lacked the answer, so we added it.", look))
    boards = [
        beside(Text(), tile_rows(tiles, tile_size, look), gap=CURSOR_WIDTH)
        for tile_size in dict.fromkeys((size, min(size, MEDIUM), min(size, SMALL)))
    ]
    words = " ".join(capitals(row.guess) for row in best_line)
    versions = [
        *(sections(game, title, board) + Text("\n") for board in boards),
        lines(game, "", title, words),
        lines(game, title, words),
        game,
    ]
    return first_to_fit(versions, width, height)


def lesson_card(lesson: "Lesson", look: Look, *, inline: bool = False) -> Text:
    """Draw the one thing to learn from a game, under its title or `inline` with it."""
    title = f"To learn from row {lesson.row_index + 1}" + (": " if inline else "\n")
    return Text.assemble((title, f"bold {look.palette.accent}"), lesson.advice)


def row_title(row_index: int, row: Row | None, review: "RowReview | None", look: Look) -> Text:
    """Draw a row's number, with its guess and any mistake."""
    if row is None:
        return Text.assemble(
            heading(f"Row {row_index + 1}"), (f"  {Mistake.GAVE_UP.label}", look.palette.bad)
        )
    title = heading(f"Row {row_index + 1} · {capitals(row.guess)}")
    if review and review.mistake:
        title.append(f"  {review.mistake.label}", grade_colour(review.skill, look))
    return title


def row_card(
    top: Text,
    review: "RowReview",
    game_review: "Review | None",
    look: Look,
    width: int,
    height: int,
) -> Text:
    """Draw `top`, and below it as much as fits of the charts of the row and of its game."""
    comparison, letters = _comparison(review, look, width), _letter_bars(review, look, width)
    caption = note(f"Untried letters in the {plural(review.before, 'word')}", look)
    counts = range(len(letters), _MIN_LETTER_BARS - 1, -1)
    charts = [lines(caption, *letters[:count]) for count in counts]
    hint = note("Type a word to try it in this row.", look)
    costs = _cost_bars(game_review, look, width) if game_review else None
    versions = [
        *(sections(top, comparison, chart, costs, hint) for chart in charts[:-3] or charts[:1]),
        *(sections(top, comparison, chart, hint) for chart in charts),
        sections(top, comparison, costs, hint),
        sections(top, comparison, hint),
        sections(top, comparison),
        top,
    ]
    return first_to_fit(versions, width, height)


def words_card(review: "RowReview", look: Look, width: int, *, figures: bool) -> Text:
    """Draw every pattern that a guess could have shown, with its words. The real one is first."""
    row, facts = review.row, None
    if figures:
        bits = f"{review.bits_expected:.2f} bits expected, {review.bits_gained:.2f} gained."
        facts = note(f"{bits} This choice cost {review.choice_cost:.2f} guesses.", look)
    words = bucket_words(row.guess, review.buckets, look, width, row.pattern, figures=figures)
    caption = note(f"What {capitals(row.guess)} could have shown", look)
    return sections(facts, caption, words, note(review.basis, look))


def _comparison(review: "RowReview", look: Look, width: int) -> Text | None:
    """Draw the guess above the best one, each with the words that it typically leaves."""
    if review.choice.is_best:
        return None
    rows = {"Yours": review.row, "Best": row_for(review.best, review.answer)}
    typical = [typical_words_left(each) for each in (review.buckets, review.choice.best_buckets)]
    # The best guess may be best for another reason, which these figures would seem to deny.
    figures = [f"{words:.{0 if typical[1] >= 10 else 1}f}" for words in typical]
    shows_figures = typical[0] > typical[1] and figures[0] != figures[1]
    draw = look.spaced if SMALL.across(len(review.best)) + 12 <= width else look.joined
    drawn = []
    for (name, row), words, figure in zip(rows.items(), typical, figures, strict=True):
        label, tiles = note(f"{name:6}", look), draw(row.tiles())
        # A long word goes under its name, since a wrapped row of tiles can't be read.
        is_stacked = label.cell_len + tiles.cell_len + 2 + len(figures[0]) > width
        line = label if is_stacked else Text.assemble(label, tiles)
        if shows_figures:
            room = min(width - line.cell_len - len(figures[0]) - 3, _MAX_BAR)
            colour = look.palette.hues.good if name == "Best" else look.palette.bar
            line += Text.assemble(
                "  ", (f"{bar(words, typical[0], room)} " if room > 2 else "", colour), figure
            )
        drawn.append(lines(line, tiles) if is_stacked else line)
    caption = note("Words typically left", look) if shows_figures else None
    return sections(caption, sections(*drawn), spaced=False)


def _letter_bars(review: "RowReview", look: Look, width: int) -> list[Text]:
    """Draw a bar for each untried letter of the words left, and mark those that each guess has."""
    stats, palette = letter_stats(review.candidates), look.palette
    letters = review.situation.known.new_letters("".join(stats.common_letters))
    room, bars = min(width - len("A  2,483 yours, best"), _MAX_BAR), []
    for letter in letters if review.before > 2 else ():
        owners = {"yours": review.row.guess, "best": "" if review.choice.is_best else review.best}
        marks = ", ".join(name for name, word in owners.items() if letter in word)
        colour = palette.accent if marks else palette.bar
        colour = palette.hues.good if letter in review.best else colour
        drawn = bar(stats.words_with[letter], stats.words_with[letters[0]], room)
        count = f" {stats.words_with[letter]:,} "
        bars.append(
            Text.assemble(f"{capitals(letter)} ", (drawn, colour), count, note(marks, look))
        )
    return bars


def _cost_bars(game: "Review", look: Look, width: int) -> Text | None:
    """Draw a bar for the cost of each mistake in a game, if there were several."""
    mistakes = [
        (number, row.mistake.label, row.choice_cost)
        for number, row in enumerate(game.rows, start=1)
        if row.mistake
    ]
    if len(mistakes) < 2:
        return None
    label_width = max(len(label) for _, label, _ in mistakes)
    most = max(1, *(cost for _, _, cost in mistakes))
    room = min(width - label_width - len("Row 1  1.00 "), _MAX_BAR)
    bars = (
        Text.assemble(
            note(f"Row {number} ", look),
            f"{label:{label_width}} {cost:.2f} ",
            (bar(cost, most, room) if room > 2 else "", look.palette.bar),
        )
        for number, label, cost in mistakes
    )
    return lines(note("What each mistake cost, in guesses", look), *bars)


def highlight_margin(size: TileSize) -> int:
    """Return the pixels by which the chosen row's highlight stands out above and below."""
    return min(size.gap_y, 1)


def _first_pixel(size: TileSize) -> int:
    return 2 - size.top % 2 if size.gap_y else 0
