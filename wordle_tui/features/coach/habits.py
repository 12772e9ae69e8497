"""The mistakes that a player makes again and again, and what they cost."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import fsum

from wordle_tui.analysis.game_scores import GameScores, RowScores
from wordle_tui.analysis.mistakes import Mistake
from wordle_tui.analysis.scores import format_guesses
from wordle_tui.engine.feedback import Row, row_for
from wordle_tui.engine.statistics import Result
from wordle_tui.text.phrases import format_date, plural

# The evidence that a habit needs: games played, games it was seen in, and cost per game.
MIN_GAMES_FOR_HABITS = 5
_MIN_GAMES_SEEN = 3
_MIN_COST = 0.02
# A second word is fixed if it follows this many different first rows, in this share of the games.
_FIXED_MIN_FIRST_ROWS = 4
_FIXED_MIN_SHARE = 0.25

_ADVICE = {
    Mistake.WEAK_OPENER: "Open with common letters, all different, such as {best}.",
    Mistake.FORGOTTEN_CLUE: "Before you press Enter, check your word against each row above it.",
    Mistake.FIXED_SECOND_WORD: "Let the first row's colours choose your second word, in place of "
    "playing {guess} whatever they are.",
    Mistake.TRAP: "When several words differ by one letter, look for a guess that tests those "
    "letters together before you try the words one by one.",
    Mistake.NEEDLESS_PROBE: "With only a few words left, guess one of them: it may win, and a "
    "miss still tells you which.",
    Mistake.REPEATED_LETTER: "When little seems to fit, try a letter twice: about a third of the "
    "answers repeat one.",
    Mistake.EARLY_DOUBLE: "While many words are left, use a different letter on every tile.",
    Mistake.UNLIKELY_WORD: "Go for the plainest word that fits: plurals and most past tenses are "
    "never answers.",
}

ScoredGame = tuple[Result, GameScores]


@dataclass(frozen=True)
class MistakenRow:
    """A row of a game in which the player made a mistake. `row` counts from 0."""

    game: Result
    row: int
    scores: RowScores
    kind: Mistake

    @property
    def guess(self) -> str:
        return self.game.guesses[self.row]

    @property
    def earlier(self) -> tuple[Row, ...]:
        return tuple(row_for(guess, self.game.answer) for guess in self.game.guesses[: self.row])

    @property
    def fits(self) -> bool:
        """Whether the guess fits every earlier clue."""
        return all(row.fits(self.guess) for row in self.earlier)

    @property
    def sentence(self) -> str:
        played = f"you opened with {self.guess.upper()}"
        if self.row:
            left = plural(self.scores.before, "word")
            played = f"you played {self.guess.upper()} in row {self.row + 1}, with {left} left"
        better = f"{self.scores.best.upper()} saves {format_guesses(self.scores.cost)} on average"
        return f"On {format_date(self.game.day)} {played}. {better}."


@dataclass(frozen=True)
class Habit:
    """A kind of mistake that the player keeps making.

    `count` is a number of rows, `cost` is in guesses per game, and `example` is the costliest row.
    """

    kind: Mistake
    count: int
    cost: float
    example: MistakenRow

    @property
    def summary(self) -> str:
        return f"Costs {format_guesses(self.cost, 2)} a game. Seen {plural(self.count, 'time')}."

    @property
    def advice(self) -> str:
        example = self.example
        return _ADVICE[self.kind].format(
            guess=example.guess.upper(), best=example.scores.best.upper()
        )


def find_habits(games: Sequence[ScoredGame]) -> list[Habit]:
    """Return the habits that have enough evidence, costliest first."""
    if len(games) < MIN_GAMES_FOR_HABITS:
        return []
    by_kind = defaultdict(list)
    for row in mistaken_rows(games):
        by_kind[row.kind].append(row)
    habits = []
    for kind, rows in by_kind.items():
        cost = fsum(row.scores.cost for row in rows) / len(games)
        games_seen = len({row.game.slot for row in rows})
        # A guess that is merely weak has nothing in common with the next, so it is no habit.
        if kind in _ADVICE and games_seen >= _MIN_GAMES_SEEN and cost >= _MIN_COST:
            # Prefer an example that the game's own review labels as the same kind.
            same_kind = [row for row in rows if row.scores.mistake is kind]
            worst = max(reversed(same_kind or rows), key=lambda row: row.scores.cost)
            habits.append(Habit(kind, len(rows), cost, worst))
    return sorted(habits, key=lambda habit: -habit.cost)


def mistaken_rows(games: Sequence[ScoredGame]) -> Iterator[MistakenRow]:
    """Yield each row that is a mistake, under one kind only."""
    fixed = _fixed_second_words([game for game, _ in games])
    seen = Counter(
        row_scores.mistake for _, game_scores in games for row_scores in game_scores.rows
    )
    # A word that breaks a clue, where the words left repeat a letter, could be either mistake.
    forgetful = seen[Mistake.FORGOTTEN_CLUE] > 2 * seen[Mistake.REPEATED_LETTER]
    for game, game_scores in games:
        for row, row_scores in enumerate(game_scores.rows):
            if row == 1 and game.guesses[row] in fixed and row_scores.cost > 0:
                yield MistakenRow(game, row, row_scores, Mistake.FIXED_SECOND_WORD)
            elif row_scores.mistake:
                mistake = MistakenRow(game, row, row_scores, row_scores.mistake)
                is_forgotten_clue = (
                    forgetful and mistake.kind is Mistake.REPEATED_LETTER and not mistake.fits
                )
                yield (
                    replace(mistake, kind=Mistake.FORGOTTEN_CLUE) if is_forgotten_clue else mistake
                )


def _fixed_second_words(games: Sequence[Result]) -> set[str]:
    """Return the words that the player plays second whatever the first row shows."""
    by_second_word = defaultdict(list)
    for game in games:
        if len(game.guesses) > 1:
            by_second_word[game.guesses[1]].append(game)
    return {
        word
        for word, played in by_second_word.items()
        if len(played) >= _FIXED_MIN_SHARE * len(games)
        and len({row_for(game.opener, game.answer) for game in played}) >= _FIXED_MIN_FIRST_ROWS
    }
