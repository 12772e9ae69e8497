"""What a reader finds in one file: games, totals, and the lines that it skipped."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple
from unicodedata import normalize

from wordle_tui.engine.series import Series
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.engine.variant import CLASSIC, LOSS
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.play.times import check_not_future
from wordle_tui.text.phrases import plural

MAX_GAMES = 50_000


class SeveralPlayersError(BadInputError):
    """A file that belongs in the league, and not among one player's games."""

    def __init__(self, message: str = "") -> None:
        super().__init__(
            message or "it looks like a chat, or several players' results. Use wordle league add."
        )


class FoundGame(NamedTuple):
    """A game and the line on which it starts. The line is 0 if it can't be told."""

    line: int
    game: TimesGame


class Skipped(NamedTuple):
    """Something that looks like a game but is not taken. `reason` follows `line 5: `."""

    line: int
    reason: str


class Totals(NamedTuple):
    """The Times's statistics, with the fields of a `CarryOver`. `until` is None if unknown."""

    guesses: tuple[int, ...]
    streak: int
    best: int
    until: date | None


@dataclass
class TimesFile:
    """All that was found in one file. Every game in it is valid, and none is in the future.

    `assumed_wins` has the games of six guesses of which the file doesn't say how they ended.
    `score_column` is the name of a column that was read as scores, although it isn't named so.
    """

    today: date
    games: list[FoundGame] = field(default_factory=list)
    totals: list[Totals] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    assumed_wins: list[TimesGame] = field(default_factory=list)
    score_column: str = ""

    def add(self, line: int, game: TimesGame) -> None:
        """Add a game, or skip it if it can't have been played."""
        if game.puzzle < Series.NYT.first_puzzle:
            self.skip(line, "its date is before the first Wordle")
            return
        try:
            game.check()
            check_not_future(game.puzzle, self.today)
        except ValueError as error:
            self.skip(line, str(error).rstrip("."))
        else:
            self.games.append(FoundGame(line, game))

    def add_words(self, line: int, known: TimesGame, words: Sequence[str]) -> None:
        """Add a game from its guesses as written, and whatever else is `known`.

        The known outcome may be empty. The last guess is then the answer, unless one is known.
        A seventh word is the answer of a loss.
        """
        answer, *guesses = map(_plain_word, (known.answer, *words))
        if bad := [word for word in (*guesses, answer) if word and not CLASSIC.is_word(word)]:
            reason = f"{quoted(bad[0])} is not a word of five letters"
            self._add_score_only(line, known._replace(answer=""), reason)
            return
        is_assumed = len(guesses) == CLASSIC.rows and not (known.outcome or answer)
        if len(guesses) == CLASSIC.rows + 1 and answer in ("", guesses[-1]):
            answer = guesses.pop()
        # Some people list only their misses.
        if answer not in ("", *guesses) and guesses and known.outcome == str(len(guesses) + 1):
            guesses.append(answer)
        if len(guesses) > CLASSIC.rows:
            self.skip(line, f"it has {plural(len(words), 'word')}, which is too many for one game")
            return
        if known.outcome and 0 < len(guesses) < known.rows and answer not in guesses:
            self._add_score_only(line, known._replace(answer=answer), "some guesses are missing")
            return
        if guesses and known.outcome != LOSS:
            answer = answer or guesses[-1]
        outcome = known.outcome or TimesGame.from_words(known.puzzle, guesses, answer).outcome
        grid = "" if guesses and answer else known.grid
        game = known._replace(outcome=outcome, guesses=tuple(guesses), answer=answer, grid=grid)
        self.add(line, game)
        if is_assumed:
            self.assumed_wins.append(game)

    def _add_score_only(self, line: int, known: TimesGame, reason: str) -> None:
        """Report why a game's guesses can't be taken, and add its score if that is known."""
        self.skip(line, f"{reason}, so only the score is taken" if known.outcome else reason)
        if known.outcome:
            self.add(line, known)

    def skip(self, line: int, reason: str) -> None:
        self.skipped.append(Skipped(line, reason))


def _plain_word(text: str) -> str:
    """Return a word as the tiles spell it, even if it is in full-width letters or ends a line."""
    return CLASSIC.alphabet.fold(normalize("NFKC", text)).strip(" .")


def check_game_count(count: int) -> None:
    """Raise `BadInputError` if a file has more games than the limit."""
    if count > MAX_GAMES:
        raise BadInputError(f"it is over the limit of {MAX_GAMES:,} games. Give a smaller file.")
