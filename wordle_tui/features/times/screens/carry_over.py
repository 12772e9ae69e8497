"""The form for carrying over the totals of another Wordle."""

from collections.abc import Sequence
from dataclasses import replace

from wordle_tui.drawing.look import Look
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC, LOSS
from wordle_tui.play.carry_over import default_last_day, remove_carry_over, save_carry_over
from wordle_tui.play.history import History
from wordle_tui.play.statistics import carry_over_for
from wordle_tui.text.phrases import format_date
from wordle_tui.ui.form import Field, Form

_ADVICE = "Copy these from your statistics page. Losses are games played less wins."
_REMOVAL_ADVICE = "To take the figures out again, empty every field."


class CarryOverForm(Form):
    """A form for the figures to carry over. Submitting it empty removes them."""

    def __init__(self, history: History, modes: Sequence[Mode], look: Look) -> None:
        self._history, self._modes = history, modes
        labels = [
            "Losses" if outcome == LOSS else f"Wins in {outcome}" for outcome in CLASSIC.outcomes
        ]
        fields = [Field(label, "0") for label in (*labels, "Streak", "Best streak")]
        # Fixed now, as the figures being copied don't change if midnight passes.
        self._last_day = default_last_day(history, modes)
        fields.append(Field("Last game", format_date(self._last_day)))
        advice = _ADVICE
        if old := next(filter(None, (carry_over_for(history, m, CLASSIC) for m in modes)), None):
            advice += f" {_REMOVAL_ADVICE}"
            values = (*old.guesses, old.streak, old.best, old.until)
            fields = [replace(field, value=str(v)) for field, v in zip(fields, values, strict=True)]
        title = f"Carry over · {' and '.join(mode.label for mode in modes)}"
        super().__init__(title, advice, fields, self._save_figures, look)

    def _save_figures(self, values: list[str]) -> None:
        *games, streak, best, until = values
        # A comma within a field is a thousands separator, and must not split the number.
        guesses = ",".join(count.replace(",", "'") or "0" for count in games)
        if any(values):
            until = until or str(self._last_day)
            message = save_carry_over(self._history, self._modes, guesses, streak, best, until)
        else:
            message = remove_carry_over(self._history, self._modes)
        self.notify(message, markup=False)
