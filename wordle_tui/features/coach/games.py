"""Which of the player's games the coach can judge, and which it has to leave out."""

from statistics import fmean
from typing import NamedTuple

from wordle_tui.engine.record import Mode
from wordle_tui.engine.statistics import Result
from wordle_tui.engine.variant import CLASSIC, Variant, main_variant
from wordle_tui.play.history import History
from wordle_tui.play.languages import without_pack
from wordle_tui.text.phrases import and_list, plural


class LeftOut(NamedTuple):
    """The numbers of finished games that can't be judged, by what they lack."""

    no_answer: int = 0
    """Losses at the Times whose guesses are known."""
    no_guesses: int = 0
    """Scores from the Times, and games that were given up at once."""
    no_guesses_lost: int = 0
    """How many of `no_guesses` were lost."""
    overall_average: float = 0.0
    """The mean guesses of all the finished games, these included."""

    @property
    def sentence(self) -> str:
        """A sentence on these games and their effect on the average, or "" if there are none."""
        lost = f" ({self.no_guesses_lost:,} lost)" if self.no_guesses_lost else ""
        counts = {
            f"{plural(self.no_answer, 'loss', 'losses')} with no answer": self.no_answer,
            f"{plural(self.no_guesses, 'game')} with no guesses{lost}": self.no_guesses,
        }
        if not (games := and_list([phrase for phrase, count in counts.items() if count])):
            return ""
        return f"Left out: {games}. Counting every game, you average {self.overall_average:.2f}."


def coached_variant(history: History, variant: Variant) -> Variant:
    """Return `variant`, or a language's main one if it has several boards or is a pack."""
    if variant.boards == 1 and not variant.language.is_pack:
        return variant
    return main_variant(without_pack(history, variant.language))


def reviewable_games(
    history: History, mode: Mode | None = None, variant: Variant = CLASSIC
) -> list[Result]:
    """Return the finished games whose words are all known, oldest first, of one mode or all."""
    return split_games(history, mode, variant)[0]


def split_games(
    history: History, mode: Mode | None, variant: Variant
) -> tuple[list[Result], LeftOut]:
    """Return what `reviewable_games` does, and a count of the other finished games."""
    games = [game for each in ([mode] if mode else Mode) for game in history.results(each, variant)]
    reviewable = sorted((game for game in games if game.guesses), key=lambda game: game.day)
    if not (others := [game for game in games if not game.guesses]):
        return reviewable, LeftOut()
    no_guesses = [game for game in others if not game.opener]
    return reviewable, LeftOut(
        no_answer=len(others) - len(no_guesses),
        no_guesses=len(no_guesses),
        no_guesses_lost=sum(not game.won for game in no_guesses),
        overall_average=fmean(game.guesses_for_mean(variant) for game in games),
    )
