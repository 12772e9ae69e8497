"""What the solver screen is asked to solve, apart from how it is shown."""

from dataclasses import replace
from functools import cache

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.game import Game
from wordle_tui.engine.record import difficulties_for
from wordle_tui.engine.variant import CLASSIC, Variant, one_board_variants, variants_of
from wordle_tui.features.solve.clue_grid import ClueGrid
from wordle_tui.features.solve.search import SolverQuery
from wordle_tui.play.history import History
from wordle_tui.play.settings import Settings
from wordle_tui.solver.lists import WordLists, shipped_lists


class SolverSession:
    """The clues being entered, and the word lists and rules to solve them with."""

    def __init__(
        self,
        history: History,
        lists: WordLists,
        settings: Settings,
        difficulty: Difficulty | None = None,
        *,
        optimal: bool = False,
    ) -> None:
        self._history, self._lists, self._settings = history, lists, settings
        self._chosen_difficulty = difficulty or settings.difficulty
        self.optimal = optimal

    @property
    def variant(self) -> Variant:
        return self._lists.variant

    @property
    def grid(self) -> ClueGrid:
        return _clue_grid(self._history, self.variant)

    @property
    def difficulty(self) -> Difficulty:
        """The chosen difficulty, if the variant has it, and otherwise normal."""
        chosen = self._chosen_difficulty
        return chosen if chosen in difficulties_for(self.variant) else Difficulty.NORMAL

    @difficulty.setter
    def difficulty(self, difficulty: Difficulty) -> None:
        self._chosen_difficulty = difficulty

    @property
    def query(self) -> SolverQuery:
        return SolverQuery(self._lists, self.grid.clues(), self.difficulty, self.optimal)

    @property
    def won_game(self) -> Game | None:
        """The game on the board, if it is won and could have been played at the Times."""
        rows = self.grid.clues()[0]
        guesses = [row.guess for row in rows]
        if self.variant != CLASSIC or not rows or guesses[-1] in guesses[:-1]:
            return None
        game = Game.resume(guesses[-1], guesses, self.difficulty)
        return game if game.rows == rows else None

    @property
    def other_lengths(self) -> list[Variant]:
        """The one-board variants of other lengths: the longer ones, and then the shorter."""
        length = self.variant.length
        variants = [] if self._lists.custom else one_board_variants(self.variant.language)
        others = (other for other in variants if other.length != length)
        return sorted(others, key=lambda other: (other.length < length, other.length))

    @property
    def other_board_counts(self) -> list[Variant]:
        """The other variants of the same words: those with more boards, and then fewer."""
        current = self.variant
        variants = (each for each in variants_of(current.language) if each.length == current.length)
        others = (other for other in variants if other != current)
        return sorted(others, key=lambda other: (other.boards < current.boards, other.boards))

    def change_length(self, step: int) -> None:
        """Go to the next length if `step` is positive, and otherwise to the previous one."""
        if others := self.other_lengths:
            self._lists = shipped_lists(others[0 if step > 0 else -1], self._lists.advice_words)

    def change_board_count(self) -> None:
        if others := self.other_board_counts:
            self._lists = replace(self._lists, variant=others[0])

    def follow_settings(self, settings: Settings) -> None:
        """Apply the settings that have changed, in place of a choice made here or by a flag."""
        before, self._settings = self._settings, settings
        if settings.advice is not before.advice and not self._lists.custom:
            self._lists = self._lists.with_advice_words(settings.advice)
        if settings.difficulty is not before.difficulty:
            self.difficulty = settings.difficulty


@cache
def _clue_grid(history: History, variant: Variant) -> ClueGrid:
    """Return the player's clues for a variant. They outlive the screen, so it can be reopened."""
    return ClueGrid(variant)
