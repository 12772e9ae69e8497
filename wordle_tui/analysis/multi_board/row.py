"""The review of one row on several boards, in figures and in words."""

from dataclasses import dataclass

from wordle_tui.analysis.costs import format_guesses
from wordle_tui.analysis.mistakes import FEW_WORDS
from wordle_tui.analysis.multi_board.mistakes import (
    BoardsMistake,
    board_fitted_by_non_candidate,
    classify,
    forgotten_clue,
)
from wordle_tui.analysis.multi_board.situation import BoardsSituation
from wordle_tui.analysis.scores import SOUND_SKILL, luck_score
from wordle_tui.engine.difficulty import ordinal
from wordle_tui.engine.feedback import Row
from wordle_tui.lexicon import capitals
from wordle_tui.solver.multi_board import Candidates
from wordle_tui.text.phrases import and_list, plural

# The estimates are too rough to tell guesses apart by less than this.
_CLEAR_COST = 0.05


@dataclass(frozen=True)
class BoardsRowReview:
    """The review of one guess. `rows` and `left` have the boards in play, by number from 1."""

    situation: BoardsSituation
    guess: str
    rows: dict[int, Row]
    left: dict[int, Candidates]
    best: str
    """The strategy's guess, or the player's own if that is as good."""
    choice_cost: float
    luck_cost: float
    skill: int
    fair_try_on: int | None
    """A board that no listed answer fits, if the guess fits it without being its answer."""
    typical_left: tuple[float, float]
    """The words that the guess, and then the best one, leave on average over all the boards."""

    @property
    def luck(self) -> int:
        return luck_score(self.luck_cost)

    @property
    def mistake(self) -> BoardsMistake | None:
        return classify(self.situation, self.guess, self.best) if self.skill < SOUND_SKILL else None

    @property
    def solved(self) -> int | None:
        """The board that the guess solved."""
        return next((number for number, row in self.rows.items() if row.won), None)

    @property
    def target(self) -> int | None:
        """The board to go for: the one on which the best guess is one of a few words."""
        boards = self.situation.boards_for(self.best)
        if not boards or len(self.situation.candidates[boards[0]]) > FEW_WORDS:
            return None
        return self.solved if self.solved in boards else boards[0]

    @property
    def waiting(self) -> list[int]:
        """The boards that had one word left, unless the guess was a sure word or a fair try."""
        sure = self.situation.sure_words
        return [] if self.guess in sure.values() or self.fair_try_on else list(sure)

    @property
    def sentence(self) -> str:
        """What the guess did, how it compares with the best one, and what that costs."""
        if self.fair_try_on:
            fits = f"{capitals(self.guess)} fits board {self.fair_try_on}"
            return f"{fits}, where no listed answer does, so it was a fair try."
        return " ".join(filter(None, [self._outcome(), *self._comparison()]))

    def _outcome(self) -> str:
        guess, situation = capitals(self.guess), self.situation
        if self.solved:
            odds = len(situation.candidates[self.solved])
            chance = "where it was the only word left" if odds == 1 else f"a 1 in {odds:,} chance"
            return f"{guess} solved board {self.solved}, {chance}."
        if self.mistake is BoardsMistake.FORGOTTEN_CLUE and (
            forgotten := forgotten_clue(situation, self.guess)
        ):
            number, clue = forgotten
            subject = "word" if clue.place is None else f"{ordinal(clue.place + 1)} letter"
            return f"{guess} breaks a clue on board {number}: the {subject} {clue.requirement}."
        if self.mistake is BoardsMistake.UNLIKELY_WORD:
            number_fitted = board_fitted_by_non_candidate(situation, self.guess)
            return f"{guess} fits board {number_fitted}, but is not on the answer list."
        if odds_missed := situation.odds_one_in(self.guess):
            if odds_missed <= FEW_WORDS or self.mistake in _GAMBLES:
                boards = _boards_text(situation.boards_for(self.guess))
                return f"{guess} was a 1 in {odds_missed:,} chance on {boards}, and missed."
        elif self.mistake is BoardsMistake.NEEDLESS_PROBE:
            return f"{guess} was not among the words left on any board."
        if settled := [
            n for n, words in self.left.items() if len(words) == 1 and n not in situation.sure_words
        ]:
            return f"{guess} left just one word on {_boards_text(settled)}."
        if self.waiting:
            return f"{guess} solved no board."
        closest = min(self.left, key=lambda number: len(self.left[number]))
        words = plural(len(self.left[closest]), "word")
        return f"After {guess}, board {closest} had {words} left."

    def _comparison(self) -> list[str]:
        situation, best = self.situation, capitals(self.best)
        sentences = []
        if self.waiting:
            board = situation.boards_for(self.best)[0]
            sentences.append(f"{best} was waiting: it was the only word left on board {board}.")
        elif self.best != self.guess and self.choice_cost < _CLEAR_COST and not self.mistake:
            sentences.append(f"It is about as good as the strategy's {best}.")
        elif self.best != self.guess:
            sentences.append(self._case_for_best())
        elif situation.odds_one_in(self.guess) != 1 and not situation.is_lost:
            same = self.guess == situation.best
            sentences.append(
                "The strategy plays it too." if same else "The strategy does no better."
            )
        if situation.is_lost:
            boards, rows = plural(len(self.rows), "board"), plural(situation.rows_left, "row")
            sentences.append(f"With {boards} and {rows} left, the game was already lost.")
        elif self.choice_cost >= _CLEAR_COST:
            sentences.append(f"{best} should save about {format_guesses(self.choice_cost)}.")
        elif self.waiting:
            sentences.append("Here that cost next to nothing.")
        return sentences

    def _case_for_best(self) -> str:
        """Give a fact about the best guess that shows why it is better."""
        situation, guess, best = self.situation, capitals(self.guess), capitals(self.best)
        odds, best_odds = situation.odds_one_in(self.guess), situation.odds_one_in(self.best)
        several = len(self.rows) > 1
        if self.target and best_odds and (not odds or best_odds < odds):
            if not several:
                return f"{best} was one of the {best_odds} words left."
            return (
                f"Board {self.target} was the one to go for, "
                f"with {best} one of its {best_odds} words left."
            )
        own, better = (
            f"{words:,.{int(self.typical_left[1] < 10)}f}" for words in self.typical_left
        )
        if own == better or self.typical_left[0] < self.typical_left[1]:
            # The best guess is better for a reason that these figures would seem to deny.
            return "" if self.choice_cost >= _CLEAR_COST else f"The strategy plays {best}."
        tried = {letter for row in next(iter(situation.clues.values())) for letter in row.guess}
        letters = [
            capitals(c) for c in dict.fromkeys(self.best) if c not in tried | set(self.guess)
        ]
        tries = f"tries {and_list(letters)}, and " if letters else ""
        words = "words in all" if several else "words"
        return f"{best} {tries}leaves {better} {words} on average, where {guess} leaves {own}."


_GAMBLES = (BoardsMistake.WRONG_BOARD, BoardsMistake.LONG_SHOT)


def _boards_text(numbers: list[int]) -> str:
    return f"board{'s' * (len(numbers) > 1)} {and_list([str(number) for number in numbers])}"
