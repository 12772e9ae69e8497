"""What is said of a guess in a drill."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from wordle_tui.text.phrases import counted

if TYPE_CHECKING:
    from wordle_tui.coach.review import RowReview


@dataclass(frozen=True)
class Grade:
    review: "RowReview"

    @property
    def passed(self) -> bool:
        return self.review.mistake is None

    @property
    def headline(self) -> str:
        """Such as `Forgotten clue: skill 40. Best everyday word: CHAMP.`"""
        review, turn = self.review, self.review.turn
        verdict = review.mistake.label if review.mistake else "Best" if turn.is_best else "Good"
        best = turn.choice.situation.best.guess
        if turn.is_best and review.best in turn.lists.advised:
            best = review.best
        return f"{verdict}: skill {review.skill}. Best everyday word: {best.upper()}."

    @property
    def sentence(self) -> str:
        return self.review.sentence


def drill_tally(passes: Sequence[bool | None]) -> str:
    """For the end of a run of drills. None stands for one that had no guess."""
    played = [passed for passed in passes if passed is not None]
    if not played:
        return "No position was played."
    return f"You passed {sum(played):,} of {counted(len(played), 'position')}."
