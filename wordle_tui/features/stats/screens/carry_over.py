"""The form for carrying over the totals of another Wordle."""

from dataclasses import replace
from typing import Self

from wordle_tui.drawing.look import Look
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC, LOSS
from wordle_tui.features.stats.carry_over import remove_carry_over, save_carry_over
from wordle_tui.play.history import History
from wordle_tui.play.statistics import carry_over_for
from wordle_tui.ui.form import Field, Form
from wordle_tui.ui.page import Page

_ADVICE = "Copy these from your old game's statistics. To take them out again, leave all empty."


class CarryOverForm(Form):
    """A form for the figures to carry over. Submitting it empty removes them."""

    def __init__(self, history: History, mode: Mode, look: Look) -> None:
        self._history, self._mode = history, mode
        labels = [
            "Losses" if outcome == LOSS else f"Wins in {outcome}" for outcome in CLASSIC.outcomes
        ]
        fields = [Field(label, "0") for label in (*labels, "Streak", "Best streak")]
        fields.append(Field("Last win", "yesterday"))
        if old := carry_over_for(history, mode, CLASSIC):
            values = (*old.guesses, old.streak, old.best, old.until)
            fields = [replace(field, value=str(v)) for field, v in zip(fields, values, strict=True)]
        super().__init__(f"Carry over · {mode.label}", _ADVICE, fields, self._save_figures, look)

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        return cls(history, current.mode if current.mode.series else Mode.DAILY, current.look)

    def _save_figures(self, values: list[str]) -> None:
        *games, streak, best, until = values
        # A comma within a field is a thousands separator, and must not split the number.
        guesses = ",".join(count.replace(",", "'") or "0" for count in games)
        if any(values):
            message = save_carry_over(self._history, self._mode, guesses, streak, best, until)
        else:
            message = remove_carry_over(self._history, self._mode)
        self.notify(message, markup=False)
