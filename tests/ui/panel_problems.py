"""Finds the panels on a screen that are empty, or that are cut off with no sign of it."""

from tests.support.svg import cells_of
from wordle_tui.ui.widgets.picker import Picker
from wordle_tui.ui.widgets.scrollbar import MORE_ABOVE, MORE_BELOW
from wordle_tui.ui.widgets.text import Card, FittedText, Label


def panel_problems(app):
    """Return a sentence for each problem on the screen in view."""
    cells, problems = cells_of(app), []
    for widget in app.screen.query("*"):
        if not all(each.display for each in widget.ancestors_with_self[:-2]):
            continue
        for check in (_empty_card, _last_line_is_a_heading, _cut_off, _scrolls_unseen):
            if problem := check(widget, cells):
                problems.append(f"{_name(widget)} {problem}")
    return problems


def _empty_card(card, cells):
    if not isinstance(card, Card) or _can_be_scrolled_to(card):
        return None
    body = _visible(card).intersection(
        card.content_region.shrink((card.heading.region.height, 0, 0, 0))
    )
    shown = [cell for y in body.line_range for cell in cells[y][body.x : body.right]]
    has_text = any(cell.char not in f" {MORE_ABOVE}{MORE_BELOW}" for cell in shown)
    return None if has_text or len({cell.fill for cell in shown}) > 1 else "is empty"


def _last_line_is_a_heading(text, cells):
    """Text that ends in a heading, which is a bold line that is no sentence, figure or button."""
    if not isinstance(text, FittedText) or text.max_scroll_y or _can_be_scrolled_to(text):
        return None
    region = _visible(text)
    rows = [cells[y][region.x : region.right] for y in region.line_range]
    drawn = [row for row in rows if any((c.char, c.fill) != (" ", row[-1].fill) for c in row)]
    last = drawn[-1] if drawn else []
    words = "".join(cell.char for cell in last).strip()
    is_bold = all(cell.bold and cell.fill == last[-1].fill for cell in last if cell.char != " ")
    is_title = words.replace(" ", "").isalpha() and not words.isupper()
    return f"has nothing under {words!r}" if is_bold and is_title else None


def _cut_off(widget, cells):
    if not isinstance(widget, Label | FittedText | Picker) or _can_be_scrolled_to(widget):
        return None
    if isinstance(widget, Label):
        width = widget.size.width or 1
        wanted = (
            len(widget.text.wrap(widget.app.console, width)) if widget.text.plain.strip() else 0
        )
    else:
        lines = len(widget._lines) if isinstance(widget, FittedText) else widget.virtual_size.height
        wanted = min(lines, widget.region.height) if widget.region else 1
    shown = _visible(widget).height
    return f"shows {shown} of {wanted} lines" if shown < wanted else None


def _scrolls_unseen(widget, cells):
    if not (widget.is_scrollable and widget.allow_vertical_scroll and widget.max_scroll_y):
        return None
    if _can_be_scrolled_to(widget):
        return None
    region = _visible(widget)
    shown = {cell.char for y in region.line_range for cell in cells[y][region.x : region.right]}
    return None if shown & {MORE_ABOVE, MORE_BELOW} else "scrolls, with no arrow to say so"


def _visible(widget):
    """Return the part of the screen on which the widget can be seen."""
    region = widget.region
    for parent in widget.ancestors[:-1]:
        region = region.intersection(parent.content_region)
    return region


def _can_be_scrolled_to(widget):
    """Return whether the widget is partly out of view in a container that scrolls."""
    scrolls = any(parent.show_vertical_scrollbar for parent in widget.ancestors[:-1])
    return scrolls and bool(widget.region) and _visible(widget) != widget.region


def _name(widget):
    card = next((each for each in widget.ancestors_with_self if isinstance(each, Card)), None)
    title = card and (card.heading.text.plain.strip() or card.id)
    return f"{type(widget).__name__}{f' ({title})' if title else ''}"
