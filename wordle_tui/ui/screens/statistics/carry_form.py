"""The form that brings over the totals of another Wordle."""

from collections.abc import Callable

from wordle_tui.drawing.look import Look
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC, LOSS
from wordle_tui.play.carry_over import carry_over, remove_carried
from wordle_tui.play.history import History
from wordle_tui.ui.screens.form import Field, Form

_ADVICE = "Copy these from your old game's statistics. To take them out again, leave all empty."


def carry_form(history: History, mode: Mode, tell: Callable[[str], None], look: Look) -> Form:
    def submit(values: list[str]) -> None:
        *games, streak, best, until = values
        if not any(values):
            tell(remove_carried(history, mode))
            return
        # A field's own comma is a thousands separator, and must not part it in two.
        guesses = ",".join(each.replace(",", "'") or "0" for each in games)
        tell(carry_over(history, mode, guesses, streak, best, until))

    labels = ["Losses" if each == LOSS else f"Wins in {each}" for each in CLASSIC.outcomes]
    fields = [Field(label, "0") for label in (*labels, "Streak", "Best streak")]
    fields.append(Field("Last win", "yesterday"))
    if old := history.carried(mode, CLASSIC):
        values = (*old.guesses, old.streak, old.best, old.until)
        fields = [each._replace(value=str(v)) for each, v in zip(fields, values, strict=True)]
    return Form(f"Carry over · {mode.label}", _ADVICE, fields, submit, look)
