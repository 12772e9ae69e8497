"""The building blocks of cards: lines, headings, buttons and large figures."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from textwrap import wrap
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from wordle_tui.drawing import letters
from wordle_tui.drawing.canvas import Canvas, click_style
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.palette import Paint


class Figure(NamedTuple):
    """A number to display, with its label and an optional colour."""

    value: str
    label: str
    ink: str | None = None


def lines(*parts: Text | str) -> Text:
    """Join the parts with newlines. Strings are taken literally, not as markup."""
    return Text("\n").join(Text(part) if isinstance(part, str) else part for part in parts)


def sections(*parts: Text | str | None, spaced: bool = True) -> Text:
    """Join the parts that are not empty, with a blank line between them if `spaced`."""
    return Text("\n\n" if spaced else "\n").join(lines(part) for part in parts if part)


def beside(*blocks: Text, gap: int = 2) -> Text:
    """Lay out blocks of lines side by side, each as wide as its longest line."""
    columns = [block.split(allow_blank=True) for block in blocks]
    for column in columns[:-1]:
        width = max(line.cell_len for line in column)
        column.extend(Text() for _ in range(max(map(len, columns)) - len(column)))
        for line in column:
            line.append(" " * (width + gap - line.cell_len))
    return lines(*(Text.assemble(*row) for row in zip_longest(*columns, fillvalue=Text())))


def wrapped(block: Text, width: int) -> Text:
    """Wrap a block's lines and pad them to `width`, so that it can stand beside another."""
    return lines(*block.wrap(Console(), width, justify="left"))


def block_grid(blocks: Sequence[Text], per_row: int, gap: int) -> Text:
    """Lay out blocks in rows of `per_row`, with a blank line between the rows."""
    rows = (blocks[start : start + per_row] for start in range(0, len(blocks), per_row))
    return sections(*(beside(*row, gap=gap) for row in rows))


def centred(block: Text, width: int, height: int = 0) -> Text:
    """Centre a block of lines as a whole."""
    rows = block.split(allow_blank=True)
    indent = " " * ((width - max(row.cell_len for row in rows)) // 2)
    return lines(*[""] * ((height - len(rows)) // 2), *(Text.assemble(indent, row) for row in rows))


def first_to_fit(
    versions: Iterable[Text], width: int, height: int, *, centre: bool = False
) -> Text:
    """Return the first of the versions that needs no scrolling, or else the last."""
    for version in versions:
        rows = version.plain.split("\n")
        spare = height - sum(len(wrap(row, width)) if len(row) > width else 1 for row in rows)
        if spare >= 0:
            break
    return lines(*[""] * (spare // 2), version) if centre else version


def heading(text: str) -> Text:
    return Text.assemble((text, "bold"))


def note(text: str, look: Look) -> Text:
    """Return `text` in the muted colour."""
    return Text.assemble((text, look.palette.muted))


def button(
    label: str, action: str, look: Look, paint: Paint | None = None, *, tall: bool = False
) -> Text:
    """Draw a button that runs `action`.

    A `tall` one has half a line more above and below, and must be drawn on a card.
    """
    paint = paint or look.palette.button
    if not tall:
        return Text.assemble((f" {label} ", look.style(paint) + click_style(action)))
    canvas = Canvas(len(label) + 4, 3, look.palette.surface)
    canvas.fill(0, 1, canvas.width, 4, paint.fill)
    canvas.write(2, 1, label, paint.ink, bold=look.bold)
    canvas.clickable(0, 0, canvas.width, 6, action)
    return canvas.text()


def figure_width(figure: Figure, scale: int = 1) -> int:
    return max(letters.width_of(figure.value.replace(",", ""), scale), len(figure.label))


def large_figures(figures: Sequence[Figure], look: Look, width: int, scale: int = 1) -> Text:
    """Draw figures spread over `width`, above their labels.

    Where they can't be large, or `scale` is 0, they are bold.
    """
    spare = width - sum(figure_width(figure, scale) for figure in figures)
    # Any closer, and two figures would read as one.
    fits = spare >= (3 * scale - 1) * (len(figures) - 1)
    large = scale and look.settings.large_letters and fits
    if scale > 1 and not large:
        return large_figures(figures, look, width)
    if not large:
        spare = width - sum(max(len(text), len(label)) for text, label, _ in figures)
    blocks = []
    for text, label, ink in figures:
        value = text.replace(",", "")
        figure = Text.assemble((text, f"bold {ink or look.palette.text}"))
        if large:
            height = (letters.HEIGHT * scale + 2) // 2
            canvas = Canvas(letters.width_of(value, scale), height, look.palette.surface)
            letters.draw_text(canvas, 0, 1, value, ink or look.palette.text, scale)
            figure = canvas.text()
        blocks.append(lines(figure, note(label, look)))
    gap = (
        min(4 * scale + 1, spare // max(1, len(figures) - 1))
        if large
        else max(1, spare // len(figures))
    )
    return beside(*blocks, gap=gap)


def tabs(
    names: Sequence[str], chosen: int, action: str, look: Look, *, brief: bool = False
) -> Text:
    """Draw a row of tabs. A click runs `action(index)`.

    A `brief` row has only the chosen tab, between two arrows.
    """
    chosen_style = f"bold {look.palette.hues.good}"
    if brief:
        before, after = (click_style(f"{action}({chosen + step})") for step in (-1, 1))
        return Text.assemble((" ‹ ", before), (names[chosen], chosen_style), (" ›", after))
    row = Text()
    for index, name in enumerate(names):
        marked = f"[{name}]" if look.symbols else f" {name} "
        tab = (marked, chosen_style) if index == chosen else note(f" {name} ", look)
        row.append(Text.assemble(tab, style=click_style(f"{action}({index})")))
    return row


def shorten_middle(name: str, width: int) -> str:
    """Cut a name to a width, and keep its end, where names such as `Vocabulary week 12` differ."""
    if cell_len(name) <= width:
        return name
    end = set_cell_size(name[::-1], max(0, width - 1) // 2)[::-1]
    return f"{set_cell_size(name, max(0, width - 1 - cell_len(end)))}…{end}"
