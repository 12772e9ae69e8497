"""Phrases shared by the review's sentences."""

from collections.abc import Sequence

from wordle_tui.coach.mistakes import FEW_WORDS, repeats_a_letter
from wordle_tui.coach.review.turn import RowFacts
from wordle_tui.coach.scores import format_guesses
from wordle_tui.engine.difficulty import Difficulty, broken_clue, ordinal
from wordle_tui.engine.variant import number_word
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.buckets import Bucket
from wordle_tui.solver.table import quick_split
from wordle_tui.text.phrases import and_list, plural

_LUCKY = 70
_UNLUCKY = 30
_NEARLY_ALL = 0.7
_RARE = 0.1


def format_count(count: int) -> str:
    """Format a count, in words if it is under ten."""
    return number_word(count) if count < 10 else f"{count:,}"


def format_words(words: Sequence[str]) -> str:
    """Format words in capitals, such as `ABIDE and ASIDE`."""
    return and_list([word.upper() for word in words])


def describe_outcome(facts: RowFacts) -> str:
    """Describe a row's result, such as `It left 3 of 40 words, which was lucky.`"""
    if facts.after == facts.before:
        return f"It ruled out none of the {facts.before:,} words."
    luck = "lucky" if facts.luck >= _LUCKY else "unlucky" if facts.luck <= _UNLUCKY else None
    # Luck says nothing about this row if every result is alike, or the answer is off the list.
    mention_luck = luck and facts.answer in facts.lists.answers and facts.buckets[0].size > 1
    left = f"It left {facts.after:,} of {facts.before:,} words"
    return f"{left}, which was {luck}." if mention_luck else f"{left}."


def describe_broken_clue(facts: RowFacts) -> str:
    """Describe the clue that the guess breaks: `row 1 showed that the answer has no T`."""
    for shown_by, row in enumerate(facts.earlier, start=1):
        if not (clue := broken_clue(facts.row.guess, [row], Difficulty.ULTRA)):
            continue
        letter = clue.letter.upper()
        if clue.place is not None:
            fact = (
                f"the {ordinal(clue.place + 1)} letter is {'' if clue.required else 'not '}{letter}"
            )
        elif clue.required:
            one = f"{'an' if letter in 'AEFHILMNORSX' else 'a'} {letter}"
            several = f"{number_word(clue.copy)} {letter}s"
            fact = f"the answer has {one if clue.copy == 1 else several}"
        else:
            most = f"only {number_word(clue.copy - 1)}" if clue.copy > 1 else "no"
            fact = f"the answer has {most} {letter}{'s' if clue.copy > 2 else ''}"
        return f"row {shown_by} showed that {fact}"
    raise ValueError("The guess fits every clue.")


def describe_weak_opener(facts: RowFacts) -> str:
    """Describe what makes an opener slow, if it is something a player could see."""
    guess, answers = facts.row.guess, facts.lists.answers
    if repeats_a_letter(guess):
        return "spends a tile on a repeated letter"
    if (vowels := sum(letter in "aeiou" for letter in guess)) >= len(guess) - 1:
        return (
            f"spends {number_word(vowels)} tiles on vowels, and consonants tell words apart better"
        )
    shares = {letter: sum(letter in word for word in answers) / len(answers) for letter in guess}
    if rare := [letter for letter in guess if shares[letter] < _RARE]:
        tiles = "a tile" if len(rare) == 1 else "tiles"
        return f"spends {tiles} on {format_words(rare)}, which few answers have"
    return "is a slower start than it could be"


def compare_with_best(facts: RowFacts) -> str:
    """Describe how a sound guess compares with the best one."""
    noun = "guess" if facts.earlier else "opener"
    if not facts.is_best:
        return f"nearly as good as {facts.best}"
    if facts.lists.advice_words is AdviceWords.EVERYDAY:
        noun = "everyday word" if facts.earlier else "everyday opener"
    return f"as good as any {noun}" if facts.choice.proven else f"as good as any {noun} found"


def describe_best_guess(facts: RowFacts) -> str:
    """Return a sentence on what the best guess does better, and by how much."""
    choice = facts.choice
    if choice.own.wins < choice.best.wins and facts.earlier:
        return _describe_safer_guess(facts)
    saves = f"saves {'' if choice.proven else 'about '}{format_guesses(choice.cost)} on average"
    reason = _visible_advantage(facts)
    return f"{facts.best} {reason}, and {saves}." if reason else f"{facts.best} {saves}."


def _describe_safer_guess(facts: RowFacts) -> str:
    """Return a sentence on how much less often the best guess loses."""
    own, best = facts.choice.own, facts.choice.best
    count = len(facts.choice.situation.candidates)
    certain = own.cannot_guarantee if best.total else facts.choice.proven
    risk = f"{'loses' if certain else 'may lose'} {plural(count - own.wins, 'game')} in {count:,}"
    other = "none" if best.total else f"only {count - best.wins:,}"
    return (
        f"{facts.best} is safer: best play {risk} after {facts.guess}, "
        f"and {other} after {facts.best}."
    )


def _visible_advantage(facts: RowFacts) -> str | None:
    """Describe what the best guess does better, or return None if one row doesn't show it."""
    candidates, guess = facts.choice.situation.candidates, facts.choice.best.guess
    own, best, count = facts.choice.buckets, quick_split(guess, candidates), len(candidates)
    # An answer that is off the list would make these figures differ from the row's.
    all_words = f"all {format_count(count)}" if count == facts.before else "the likely words"
    if len(own) < len(best) == count > 2:
        return f"tells {all_words} apart"
    if guess in candidates and facts.row.guess not in candidates and count <= FEW_WORDS:
        return "could have won at once"
    alone = sum(bucket.size == 1 for bucket in best)
    if len(own) < len(best) and alone >= _NEARLY_ALL * count and count == facts.before:
        return f"tells nearly {all_words} apart"
    if (fewer := _expected_words_left(best)) < (more := _expected_words_left(own)):
        return f"typically leaves {plural(fewer, 'word')}, against {more:,}"
    return None


def _expected_words_left(buckets: Sequence[Bucket]) -> int:
    """Return the expected number of words left, rounded."""
    return round(sum(bucket.size * bucket.probability for bucket in buckets))
