"""The cards beside the list of packs."""

from collections.abc import Sequence
from textwrap import fill

from rich.text import Text

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import first_to_fit, heading, lines, note, sections
from wordle_tui.engine.pack import Pack
from wordle_tui.features.packs import sentences
from wordle_tui.play.today import DailyStatus

_MIN_WIDTH, _MIN_INDENT = 20, 4
_EXAMPLE = (("word", "meaning"), ("enzyme", "speeds up a reaction"), ("cell", "the unit of life"))


def how_to_add(button: Text, look: Look, width: int, height: int) -> Text:
    """Draw what a pack is, and how to make one."""
    title = heading("Play with your own words")
    uses = note("A class's vocabulary, a team's jargon, or any language with an alphabet.", look)
    how = Text("Drag a file onto this window: a word a line, of four to eight letters.")
    table = lines(
        note("A table can give each word a meaning:", look),
        *(f"  {word:8}{meaning}" for word, meaning in _EXAMPLE),
    )
    versions = (
        sections(title, uses, how, table, button),
        sections(title, how, button),
        lines(title, how),
    )
    return first_to_fit(versions, width, height, centre=True)


def pack_card(
    pack: Pack, daily: DailyStatus | None, buttons: Text, look: Look, width: int, height: int
) -> Text:
    """Draw what a pack holds, and how today's word stands."""
    title = lines(heading(pack.name), note(sentences.contents(pack), look))
    rules = " ".join(filter(None, [sentences.own_alphabet(pack), sentences.accepted_guesses(pack)]))
    state = Text(f"Today: {daily.progress}. Streak {daily.streak:,}." if daily else "")
    versions = [
        sections(title, note(rules, look), state, buttons),
        lines(title, state, note(rules, look)),
    ]
    return first_to_fit(versions, width, height, centre=True)


def report_card(report: Sequence[str], buttons: Text, look: Look, width: int, height: int) -> Text:
    """Draw a report, whose first line is its outcome."""
    outcome, *details = _paragraphs(report, look, width)
    outcome.stylize("bold")
    versions = (
        sections(outcome, *details, buttons),
        sections(outcome, lines(*details), buttons),
        sections(outcome, *details),
    )
    return first_to_fit(versions, width, height, centre=True)


def _paragraphs(report: Sequence[str], look: Look, width: int) -> list[Text]:
    """Return a report's paragraphs. An indented line hangs under the line that it explains."""
    paragraphs: list[list[Text]] = []
    for line in report:
        if line.startswith(" "):
            # NUL stands in for the spaces at which no line may break.
            unbroken = line.replace(" (line ", "\0(line\0")
            last_column = " " * max(_MIN_INDENT, line.rfind("  ") + 2)
            hanging = fill(unbroken, max(width, _MIN_WIDTH), subsequent_indent=last_column)
            paragraphs[-1].append(note(hanging.replace("\0", " "), look))
        else:
            paragraphs.append([Text(line)])
    return [lines(*paragraph) for paragraph in paragraphs]
