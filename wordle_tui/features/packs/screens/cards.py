"""The cards beside the list of packs. None of them shows a word of a pack."""

from collections import Counter
from collections.abc import Sequence
from textwrap import fill

from rich.text import Text

from wordle_tui.drawing.charts import bar
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import beside, first_to_fit, heading, lines, note, sections
from wordle_tui.engine.pack import Pack
from wordle_tui.features.packs import sentences
from wordle_tui.play.today import DailyStatus
from wordle_tui.text.phrases import open_button_label
from wordle_tui.ui.menu_items import MenuItem
from wordle_tui.ui.widgets.bars import key_button

_MIN_WIDTH = 20
_EXAMPLE = (("word", "meaning"), ("enzyme", "speeds up a reaction"), ("cell", "the unit of life"))


def how_to_add(add: MenuItem, look: Look, width: int, height: int) -> Text:
    """Draw what a pack is, and how to make one."""
    title = heading("Play with your own words")
    uses = note("A class's vocabulary, a team's jargon, or any language with an alphabet.", look)
    how = Text("Drag a file onto this window: a word a line, of four to eight letters.")
    table = lines(
        note("A table can give each word a meaning:", look),
        *(f"  {word:8}{meaning}" for word, meaning in _EXAMPLE),
    )
    button = key_button(add, look, paint=look.palette.green)
    versions = (
        sections(title, uses, how, table, button),
        sections(title, how, button),
        lines(title, how),
    )
    return first_to_fit(versions, width, height, centre=True)


def pack_card(
    pack: Pack, daily: DailyStatus | None, report: Sequence[str],
    buttons: tuple[MenuItem, MenuItem], look: Look, width: int, height: int,
) -> Text:  # fmt: skip
    """Draw what a pack holds and how today's word stands, or the `report` of adding it."""
    play, practise = buttons
    label = open_button_label(daily.state) if daily else ""
    row = beside(
        key_button(play, look, label, look.palette.green), key_button(practise, look), gap=1
    )
    if report:
        outcome, *details = _paragraphs(report, look, width)
        outcome.stylize("bold")
        versions = [sections(outcome, *details, row), lines(outcome, *details)]
        return first_to_fit(versions, width, height, centre=True)
    title = lines(heading(pack.name), note(sentences.contents(pack), look))
    rules = " ".join(filter(None, [sentences.own_alphabet(pack), sentences.accepted_guesses(pack)]))
    state = Text(f"Today: {daily.progress}. Streak {daily.streak:,}." if daily else "")
    versions = [
        sections(title, _length_chart(pack, look, width), note(rules, look), state, row),
        sections(title, note(rules, look), state, row),
        lines(title, state, note(rules, look)),
    ]
    return first_to_fit(versions, width, height, centre=True)


def _paragraphs(report: Sequence[str], look: Look, width: int) -> list[Text]:
    """Return a report's paragraphs. An indented line hangs under the line that it explains."""
    paragraphs: list[Text] = []
    for line in report:
        if line.startswith(" "):
            hanging = fill(line, max(width, _MIN_WIDTH), subsequent_indent="    ")
            paragraphs[-1] = lines(paragraphs[-1], note(hanging, look))
        else:
            paragraphs.append(Text(line))
    return paragraphs


def _length_chart(pack: Pack, look: Look, width: int) -> Text:
    """Draw a bar for the number of words of each length, or nothing if all have one length."""
    counts = Counter(map(len, pack.words))
    most = max(counts.values())
    rows = (
        Text.assemble(
            note(f"{length} letters ", look),
            (bar(counts[length], most, min(30, width - 18)), look.palette.bar),
            f" {counts[length]:,}",
        )
        for length in sorted(counts)
    )
    return lines(*rows) if len(counts) > 1 else Text()
