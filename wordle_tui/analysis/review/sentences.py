"""The sentences that explain a row of a review.

The words in `secret` are never named. A drill passes the candidates that are still to be found.
"""

from collections.abc import Collection

from wordle_tui.analysis.costs import format_guesses
from wordle_tui.analysis.mistakes import FEW_WORDS, Mistake
from wordle_tui.analysis.review.causes import Cause
from wordle_tui.analysis.review.comparisons import format_count, format_words, shared_shape
from wordle_tui.analysis.scorer import Choice
from wordle_tui.analysis.scores import FAIR_OPENER_SKILL, SOUND_SKILL
from wordle_tui.engine.feedback import Row
from wordle_tui.lexicon import AdviceWords, capitals
from wordle_tui.solver.buckets import trap_shape, typical_words_left
from wordle_tui.text.phrases import plural

_LUCKY = 70
_UNLUCKY = 30
# A risk of losing is worth a word from this share of the games on.
_NOTABLE_RISK = 0.05
_MAX_WORDS_NAMED = 4


def describe_row(
    choice: Choice, cause: Cause | None, row: Row, luck: int, secret: Collection[str] = ()
) -> str:
    """Return a sentence or two on what mattered in a row."""
    situation, guess = choice.situation, capitals(choice.guess)
    better = f" {_describe_best_guess(choice, cause, secret)}" if cause else ""
    if not choice.is_legal:
        clue = situation.known.describe_broken_clue(choice.guess, situation.difficulty)
        return (
            f"{situation.difficulty.capitalize()} mode would have refused {guess}: {clue}.{better}"
        )
    if row.won:
        though = f" Even so, it {_describe_fault(choice, cause, secret)}.{better}" if cause else ""
        return _describe_win(choice) + though
    if cause:
        lead = guess
        if choice.skill >= SOUND_SKILL:
            lead = f"{guess} was sound, though it"
        elif cause.kind is Mistake.WEAK_OPENER and choice.skill >= FAIR_OPENER_SKILL:
            lead = f"{guess} was a fair opener, though it"
        return f"{lead} {_describe_fault(choice, cause, secret)}.{better}"
    if situation.is_start_of_short_pack and choice.skill < SOUND_SKILL:
        return (
            f"{guess} is not counted as a mistake. Best play does better, with "
            f"{capitals(choice.best.guess)}, but it knows {situation.lists.answers_phrase}."
        )
    return _describe_fair_miss(choice, secret) or (
        f"{_describe_sound_guess(choice, secret)} {_describe_outcome(choice, row, luck, secret)}"
    )


def describe_basis(choice: Choice) -> str:
    """Describe whether a row's scores are proven or estimated, and over which words."""
    everyday = choice.situation.lists.advice_words is AdviceWords.EVERYDAY
    noun, best = f"{'everyday' if everyday else 'allowed'} word", capitals(choice.best.guess)
    if choice.proven:
        return f"Proven: no {noun} does better than {best}."
    if choice.situation.best.proven:
        guess = capitals(choice.guess)
        return f"No {noun} does better than {best} (proven). {guess}'s score is an estimate."
    return f"An estimate: no {noun} that was searched does better than {best}."


def _describe_fault(choice: Choice, cause: Cause, secret: Collection[str]) -> str:
    """Return a cause's fault, with the name of its trap and a few of its words."""
    fault, words = cause.fault, cause.words
    is_secret = any(word in secret for word in words)
    if cause.kind is Mistake.TRAP:
        # What secret words share with the guess is already green on the board.
        fault += f" in the trap {shared_shape((*words, choice.guess) if is_secret else words)}"
    if is_secret or not words:
        return fault
    such_as = "such as " if len(words) > _MAX_WORDS_NAMED else ""
    return f"{fault} ({such_as}{format_words(words[:_MAX_WORDS_NAMED])})"


def _describe_win(choice: Choice) -> str:
    guess, words = capitals(choice.guess), choice.situation.candidates
    if choice.guess not in choice.situation.lists.answers:
        return f"{guess} is not on the answer list, and you still found it."
    if len(words) == 1:
        return f"{guess} was the only word left on the list, and you found it."
    if len(words) == 2:
        return f"It was a coin toss between {format_words(words)}, and you won it."
    return f"{guess} was a 1 in {len(words):,} chance, and it came off."


def _describe_fair_miss(choice: Choice, secret: Collection[str]) -> str | None:
    """Describe a guess that had no better use than to go for the win, and missed."""
    guess, situation = capitals(choice.guess), choice.situation
    if situation.is_off_the_list:
        return (
            f"No word on the answer list fitted the clues, and {guess} did, so it was a fair try."
        )
    words = situation.candidates
    if len(words) == 2 and choice.is_candidate:
        if not set(words).issubset(situation.lists.answers):
            return f"{guess} was the only listed word that fitted. The answer is not on our list."
        between = "" if secret else f" between {format_words(words)}"
        return f"It was a coin toss{between}, and it went against you."
    if situation.rows_left == 1:
        return f"On the last row {guess} was a 1 in {len(words):,} chance, and it missed."
    return None


def _describe_sound_guess(choice: Choice, secret: Collection[str]) -> str:
    situation, guess = choice.situation, capitals(choice.guess)
    noun = "guess" if situation.known.rows else "opener"
    if situation.lists.advice_words is AdviceWords.EVERYDAY:
        noun = "everyday word" if situation.known.rows else "everyday opener"
    rating = f"as good as any {noun}{'' if choice.proven else ' found'}"
    if not choice.is_best:
        best = choice.best.guess
        rating = f"nearly as good as {'the best guess' if best in secret else capitals(best)}"
    if choice.is_candidate and not secret and (shape := trap_shape(situation.candidates)):
        trap = f"{shape} was a trap of {format_count(len(situation.candidates))} words"
        return f"{trap}, and trying {guess} was {rating}."
    if choice.fits:
        return f"{guess} was {rating}."
    if situation.known.is_probe(choice.guess):
        return f"{guess} was a good probe, {rating}."
    return f"{guess} couldn't be the answer, but was {rating}."


def _describe_outcome(choice: Choice, row: Row, luck: int, secret: Collection[str]) -> str:
    """Describe a row's result, such as `It left 3 of 40 words, which was lucky.`"""
    before = len(choice.situation.candidates)
    words = next(bucket.words for bucket in choice.buckets if bucket.pattern == row.pattern)
    after = len(words)
    left, typical = f"It left {after:,} of {before:,} words", typical_words_left(choice.buckets)
    # The words must agree with both figures that the player sees.
    if luck >= _LUCKY and after < typical:
        return f"{left}, which was lucky."
    if luck <= _UNLUCKY and after > typical:
        return f"{left}, which was unlucky."
    if luck <= _UNLUCKY and not secret and (shape := trap_shape(words)):
        return f"{left}, but they make the trap {shape}."
    return f"{left}."


def _describe_best_guess(choice: Choice, cause: Cause, secret: Collection[str]) -> str:
    """Return a sentence on what the best guess does better, and by how much."""
    own, best, count = choice.own, choice.best, len(choice.situation.searched)
    name = "The best guess" if best.guess in secret else capitals(best.guess)
    about = "" if choice.proven else "about "
    gain = f"saves {about}{format_guesses(choice.cost)} on average"
    if choice.situation.rows_left == 1 or count == 1:
        chance = "would have won" if count == 1 else f"had a 1 in {count:,} chance"
        return f"{name} {'' if choice.fits else 'fitted every clue, and '}{chance}."
    if best.wins - own.wins >= _NOTABLE_RISK * count or not choice.cost:
        wins = f"all {count:,}" if best.wins == count else f"{best.wins:,} of the {count:,}"
        gain = (
            f"is safer: best play then finds {wins} words in time, "
            f"but only {about}{own.wins:,} after {capitals(choice.guess)}"
        )
    advantage = cause.remedy or _describe_advantage(choice)
    return f"{name} {advantage}, and {gain}." if advantage else f"{name} {gain}."


def _describe_advantage(choice: Choice) -> str | None:
    """Describe what the best guess does better, or return None if one row doesn't show it."""
    words, own, best = choice.situation.candidates, choice.buckets, choice.best_buckets
    if len(own) < len(best) == len(words) > 2:
        return f"tells all {format_count(len(words))} words apart"
    if choice.best.guess in words and not choice.is_candidate and len(words) <= FEW_WORDS:
        return f"had a 1 in {len(words)} chance of winning"
    if (fewer := round(typical_words_left(best))) < (more := round(typical_words_left(own))):
        return f"typically leaves {plural(fewer, 'word')}, not {more:,}"
    return None
