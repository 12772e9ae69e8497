"""The grade of a guess in a drill."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from wordle_tui.text.phrases import plural

if TYPE_CHECKING:
    from wordle_tui.coach.review import RowReview


@dataclass(frozen=True)
class Grade:
    """The verdict on a drill guess, which passes unless its review finds a mistake."""

    review: "RowReview"

    @property
    def passed(self) -> bool:
        return self.review.mistake is None

    @property
    def headline(self) -> str:
        """A summary, such as `Forgotten clue: skill 40. Best everyday word: CHAMP.`"""
        review, facts = self.review, self.review.facts
        verdict = review.mistake.label if review.mistake else "Best" if facts.is_best else "Good"
        best = facts.choice.situation.best.guess
        if facts.is_best and review.best in facts.lists.advised:
            best = review.best
        return f"{verdict}: skill {review.skill}. Best everyday word: {best.upper()}."

    @property
    def sentence(self) -> str:
        return self.review.sentence


def drill_tally(passes: Sequence[bool | None]) -> str:
    """Describe how many drills were passed. None stands for a drill with no guess."""
    played = [passed for passed in passes if passed is not None]
    if not played:
        return "No position was played."
    return f"You passed {sum(played):,} of {plural(len(played), 'position')}."
