"""The parts that several sentences share."""

from collections.abc import Sequence

from wordle_tui.coach.mistakes import FEW_WORDS, repeats_a_letter
from wordle_tui.coach.review.turn import Turn
from wordle_tui.coach.scores import amount
from wordle_tui.engine.difficulty import Difficulty, broken_clue, ordinal
from wordle_tui.engine.variant import in_words
from wordle_tui.lexicon import Repertoire
from wordle_tui.solver.buckets import Bucket
from wordle_tui.solver.table import quick_split
from wordle_tui.text.phrases import counted, listed

_LUCKY = 70
_UNLUCKY = 30
_NEARLY_ALL = 0.7
_RARE = 0.1


def number(count: int) -> str:
    return in_words(count) if count < 10 else f"{count:,}"


def named(words: Sequence[str]) -> str:
    """Such as `ABIDE and ASIDE`."""
    return listed([word.upper() for word in words])


def outcome(turn: Turn) -> str:
    """Such as `It left 3 of 40 words, which was lucky.`"""
    if turn.after == turn.before:
        return f"It ruled out none of the {turn.before:,} words."
    luck = "lucky" if turn.luck >= _LUCKY else "unlucky" if turn.luck <= _UNLUCKY else None
    # With no other result possible, or an answer off the list, the figure is no news of this row.
    telling = luck and turn.answer in turn.lists.answers and turn.buckets[0].size > 1
    left = f"It left {turn.after:,} of {turn.before:,} words"
    return f"{left}, which was {luck}." if telling else f"{left}."


def overlooked(turn: Turn) -> str:
    """The clue that a guess doesn't fit, such as `row 1 showed that the answer has no T`."""
    for shown_by, row in enumerate(turn.earlier, start=1):
        if not (clue := broken_clue(turn.row.guess, [row], Difficulty.ULTRA)):
            continue
        letter = clue.letter.upper()
        if clue.place is not None:
            fact = (
                f"the {ordinal(clue.place + 1)} letter is {'' if clue.wanted else 'not '}{letter}"
            )
        elif clue.wanted:
            one = f"{'an' if letter in 'AEFHILMNORSX' else 'a'} {letter}"
            fact = f"the answer has {one if clue.copy == 1 else f'{in_words(clue.copy)} {letter}s'}"
        else:
            most = f"only {in_words(clue.copy - 1)}" if clue.copy > 1 else "no"
            fact = f"the answer has {most} {letter}{'s' if clue.copy > 2 else ''}"
        return f"row {shown_by} showed that {fact}"
    raise ValueError("The guess fits every clue.")


def opener_fault(turn: Turn) -> str:
    """What makes an opener slow, where a player could see it for themselves."""
    guess, answers = turn.row.guess, turn.lists.answers
    if repeats_a_letter(guess):
        return "spends a tile on a repeated letter"
    if (vowels := sum(letter in "aeiou" for letter in guess)) >= len(guess) - 1:
        return f"spends {in_words(vowels)} tiles on vowels, and consonants tell words apart better"
    shares = {letter: sum(letter in word for word in answers) / len(answers) for letter in guess}
    if rare := [letter for letter in guess if shares[letter] < _RARE]:
        tiles = "a tile" if len(rare) == 1 else "tiles"
        return f"spends {tiles} on {named(rare)}, which few answers have"
    return "is a slower start than it could be"


def standing(turn: Turn) -> str:
    """How a sound guess compares with the best."""
    kind = "guess" if turn.earlier else "opener"
    if not turn.is_best:
        return f"nearly as good as {turn.best}"
    if turn.lists.repertoire is Repertoire.EVERYDAY:
        kind = "everyday word" if turn.earlier else "everyday opener"
    return f"as good as any {kind}" if turn.choice.proven else f"as good as any {kind} found"


def better(turn: Turn) -> str:
    """A sentence on what the best guess does better, and by how much."""
    choice = turn.choice
    if choice.own.wins < choice.best.wins and turn.earlier:
        return _safer(turn)
    saves = f"saves {'' if choice.proven else 'about '}{amount(choice.cost)} on average"
    reason = _reason(turn)
    return f"{turn.best} {reason}, and {saves}." if reason else f"{turn.best} {saves}."


def _safer(turn: Turn) -> str:
    own, best = turn.choice.own, turn.choice.best
    count = len(turn.choice.situation.candidates)
    certain = own.cannot_guarantee if best.total else turn.choice.proven
    risk = f"{'loses' if certain else 'may lose'} {counted(count - own.wins, 'game')} in {count:,}"
    other = "none" if best.total else f"only {count - best.wins:,}"
    return (
        f"{turn.best} is safer: best play {risk} after {turn.guess}, and {other} after {turn.best}."
    )


def _reason(turn: Turn) -> str | None:
    """What the best guess does better, if that can be seen without looking further ahead."""
    candidates, guess = turn.choice.situation.candidates, turn.choice.best.guess
    own, best, count = turn.choice.buckets, quick_split(guess, candidates), len(candidates)
    # An answer that is off the list would make these figures differ from the row's.
    everyone = f"all {number(count)}" if count == turn.before else "the likely words"
    if len(own) < len(best) == count > 2:
        return f"tells {everyone} apart"
    if guess in candidates and turn.row.guess not in candidates and count <= FEW_WORDS:
        return "could have won at once"
    alone = sum(bucket.size == 1 for bucket in best)
    if len(own) < len(best) and alone >= _NEARLY_ALL * count and count == turn.before:
        return f"tells nearly {everyone} apart"
    if (fewer := _usually_left(best)) < (more := _usually_left(own)):
        return f"typically leaves {counted(fewer, 'word')}, against {more:,}"
    return None


def _usually_left(buckets: Sequence[Bucket]) -> int:
    return round(sum(bucket.size * bucket.probability for bucket in buckets))
