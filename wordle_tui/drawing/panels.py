"""The panels beside the board, other than the result: how to play, hints and the share text."""

from collections.abc import Iterable, Mapping

from rich.text import Text

from wordle_tui.drawing.canvas import on_click
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import button, first_to_fit, heading, lines, note, sections
from wordle_tui.drawing.tiles import LARGE, MEDIUM, SMALL, TileSize, sizes_for, tile_rows
from wordle_tui.engine.feedback import Mark
from wordle_tui.engine.record import GameRecord, HintKind, offered_hints
from wordle_tui.engine.variant import CLASSIC, Variant, number_word
from wordle_tui.play.play import GameSession
from wordle_tui.text.phrases import HINT_QUESTIONS

CREDITS = (
    "Meanings are from Princeton University's WordNet 3.0, or model-written. The word lists draw "
    "on SCOWL, word-list and wordfreq. This game is unofficial, and its daily word is its own."
)
_EXAMPLES = (
    ("weary", 0, Mark.GREEN, "is in the word, in this place."),
    ("pilot", 1, Mark.YELLOW, "is in the word, in another place."),
    ("vague", 3, Mark.GRAY, "is not in the word."),
)


def how_to_play(variant: Variant, look: Look, width: int, height: int) -> Text:
    """Draw the rules, with the largest example tiles that fit."""
    sizes = [size for size in (LARGE, MEDIUM, SMALL) if size in sizes_for(look)]
    layouts = [(size, True) for size in sizes if size.across(CLASSIC.length) <= width]
    versions = (_rules(variant, look, *layout) for layout in (*layouts, (SMALL, False)))
    return first_to_fit(versions, width, height)


def _rules(variant: Variant, look: Look, size: TileSize, spaced: bool) -> Text:
    examples = []
    for word, marked, mark, meaning in _EXAMPLES:
        tiles = [(letter, mark if place == marked else None) for place, letter in enumerate(word)]
        caption = Text.assemble(heading(word[marked].upper()), f" {meaning}")
        examples.append(lines(tile_rows([tiles], size, look), caption))
    words = "the word" if variant.boards == 1 else f"the {number_word(variant.boards)} words"
    goal = (
        f"Find {words} in {number_word(variant.rows)} guesses. "
        f"Type {number_word(variant.length)} letters, then press Enter."
    )
    footer = note("There is a new puzzle each midnight. Tab opens the menu. ^ means Ctrl.", look)
    return sections(heading("How to play"), goal, *examples, footer, spaced=spaced)


def definition_list(entries: Iterable[tuple[str, str]]) -> Text:
    """Draw terms or keys, each above its explanation."""
    return sections(*(Text.assemble(heading(term), "\n", text) for term, text in entries))


def hints_panel(
    record: GameRecord, given: Mapping[HintKind, str], look: Look, width: int, height: int
) -> Text:
    """Draw each hint's question as a button, with the text of those in `given`."""
    entries = []
    for number, kind in offered_hints(record.variant).items():
        question, action = HINT_QUESTIONS[kind], f"hint({number})"
        if kind in given and not record.has_hint(kind):
            question = "What is another letter?"
        key = button(
            str(number), action, look, look.palette.green if record.has_hint(kind) else None
        )
        prompt = Text.assemble(key, (f" {question}", on_click(action)))
        entries.append(lines(prompt, heading(given[kind])) if kind in given else prompt)
    title = Text.assemble(heading("Hints"), note("  counted in your share text", look))
    return first_to_fit(
        (sections(title, *entries, spaced=gaps) for gaps in (True, False)), width, height
    )


def share_panel(text: str, report: str, look: Look, width: int, height: int) -> Text:
    """Draw the share text, under the `report` of how copying it went."""
    after = note("It is also printed when you quit.", look)
    back = button("Esc Back", "back", look)
    versions = (sections(heading(report), text, after, back, spaced=gaps) for gaps in (True, False))
    return first_to_fit(versions, width, height, centre=True)


def midnight_notice(session: GameSession, look: Look) -> Text | None:
    """Return the notice for a game during which the date changed, or None."""
    record = session.record
    if record.mode is not session.mode:
        return Text("Too late to count as a daily")
    if session.past_midnight:
        key, action = (
            ("^D", "app.daily") if session.variant == CLASSIC else ("^X", "app.open('today')")
        )
        return Text.assemble("This still counts. ", button(f"{key} Today's", action, look))
    if session.switched_to_new_day and len(record.guesses) <= 1:
        return heading(f"A new day: this is puzzle {record.puzzle}")
    return None
