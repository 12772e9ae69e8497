"""Why a guess cost something, in terms that the player could have seen.

Each rule tests for one kind of mistake, and words its finding from the very figures that it tested.
So a row's label and its sentence can't disagree. The first rule that applies wins.

No rule's text names a word, so a drill can show a cause without spoiling its answer.
"""

from collections.abc import Callable
from functools import partial
from operator import methodcaller
from typing import NamedTuple

from wordle_tui.analysis.letter_stats import letter_stats
from wordle_tui.analysis.mistakes import FEW_WORDS, Mistake, commonest_letters, repeats_a_letter
from wordle_tui.analysis.review.comparisons import (
    RARE_SHARE,
    compare_letters,
    describe_remedy,
    describe_split,
    format_count,
    format_share,
    format_words,
    largest_group,
    shared_shape,
)
from wordle_tui.analysis.scorer import Choice
from wordle_tui.analysis.scores import SOUND_SKILL
from wordle_tui.engine.difficulty import ordinal
from wordle_tui.lexicon import capitals

# A guess that costs less than this is too close to the best to say why.
_MIN_COST = 0.03
# A probe that costs this much has thrown most of its row away.
_WASTED_COST = 0.5
# Each of these is a share of the words left, or for an opener of all the answers.
_TRAP_SHARE = 0.15
_WASTED_SHARE = 0.75
_RARE_IN_OPENER = 0.1
_RARE_ENDING = 0.02
# The best guess answers a trap if it leaves at most this share of the trap's words together.
_TRAP_LEFT_SHARE = 2 / 3


class Cause(NamedTuple):
    """A kind of mistake, with the evidence for it.

    `fault` continues a sentence about the guess, as in `tried only one new letter, J`. `remedy`
    continues one about the best guess, and may be empty. `words` are those that the guess can't
    tell apart, if the fault is about them.
    """

    kind: Mistake
    fault: str
    remedy: str = ""
    words: tuple[str, ...] = ()


def find_cause(choice: Choice) -> Cause | None:
    """Return why a guess fell short of the best one, or None if it was sound and shows no fault."""
    known, is_sound = choice.situation.known, choice.skill >= SOUND_SKILL
    if is_sound and (choice.cost < _MIN_COST or known.is_blank):
        return None
    if choice.situation.is_start_of_short_pack:
        return None
    if not (choice.fits or known.is_probe(choice.guess)):
        return _forgotten_clue(choice)
    if known.is_blank:
        return _weak_opener(choice)
    rules: tuple[Callable[[Choice], Cause | None], ...] = (
        _needless_probe,
        _missed_repeat,
        _unlikely_word,
        _wasted_row,
        _trap,
        _wrong_candidate,
        _dropped_letters,
        _early_double,
        partial(_few_new_letters, margin=2),
        _rare_letters,
        partial(_few_new_letters, margin=1),
        _unlikely_place,
    )
    cause = next(filter(None, (rule(choice) for rule in rules)), None)
    return cause if cause or is_sound else _slower_split(choice)


def _forgotten_clue(choice: Choice) -> Cause:
    known = choice.situation.known
    played = [row.guess for row in known.rows]
    if choice.guess in played:
        fault = f"had already been played in row {played.index(choice.guess) + 1}"
    else:
        fault = f"couldn't be the answer: {known.describe_broken_clue(choice.guess)}"
    return Cause(Mistake.FORGOTTEN_CLUE, fault)


def _weak_opener(choice: Choice) -> Cause:
    guess, stats = choice.guess, letter_stats(choice.situation.candidates)
    vowels = sum(letter in choice.situation.lists.variant.alphabet.vowels for letter in guess)
    rare = [
        letter
        for letter in dict.fromkeys(guess)
        if stats.words_with[letter] < _RARE_IN_OPENER * len(stats.words)
    ]
    if len(set(guess)) < len(set(choice.best.guess)):
        fault = f"spent a tile on a second {capitals(max(guess, key=guess.count))}"
    elif 3 * vowels > 2 * len(guess):
        fault = f"spent {format_count(vowels)} of its {format_count(len(guess))} tiles on vowels"
    elif rare:
        fault = f"tried {format_words(rare)}, which few answers have"
    else:
        # The advice on openers recommends the commonest letters, so none of them is blamed.
        common = commonest_letters(choice.situation.lists)
        slower = _slower_split(choice)
        comparison = compare_letters(choice, common) or (slower.fault, slower.remedy)
        return Cause(Mistake.WEAK_OPENER, *comparison)
    return Cause(Mistake.WEAK_OPENER, fault, describe_remedy(choice))


def _needless_probe(choice: Choice) -> Cause | None:
    if choice.fits or not _is_time_to_win(choice):
        return None
    when = f"with only {_count_of(len(choice.situation.candidates), 'word')} left"
    if choice.situation.rows_left == 1:
        when = "on the last row"
    return Cause(Mistake.NEEDLESS_PROBE, f"was a probe {when}: it {_dropped(choice)}")


def _missed_repeat(choice: Choice) -> Cause | None:
    stats = letter_stats(choice.situation.candidates)
    count, repeating = len(stats.words), stats.count(repeats_a_letter)
    if choice.is_candidate or not choice.fits or repeats_a_letter(choice.guess):
        return None
    if 3 * repeating < 2 * count or not repeats_a_letter(choice.best.guess):
        return None
    others = "the only word left on the list" if count == 1 else "every word left on the list"
    others = others if repeating == count else "most of the words left"
    return Cause(Mistake.MISSED_REPEAT, f"fitted every clue, but {others} repeated a letter")


def _unlikely_word(choice: Choice) -> Cause | None:
    if choice.is_candidate or not choice.fits or not _is_time_to_win(choice):
        return None
    lists = choice.situation.lists
    answers, fault = letter_stats(lists.answers), "fitted every clue, but is not on the answer list"
    # An ending gives a word away if answers seldom have it, though many allowed words do.
    for ending in (choice.guess[-1:], choice.guess[-2:]):
        ends = methodcaller("endswith", ending)
        share = answers.share(ends)
        if share <= _RARE_ENDING and letter_stats(lists.allowed).share(ends) > 2 * _RARE_ENDING:
            few = "few answers end" if share else "no answer ends"
            return Cause(Mistake.UNLIKELY_WORD, f"{fault}: {few} in {capitals(ending)}")
    return Cause(Mistake.UNLIKELY_WORD, fault)


def _wasted_row(choice: Choice) -> Cause | None:
    count, together = len(choice.situation.candidates), choice.buckets[0].size
    tells_little = together >= _WASTED_SHARE * count or (
        not choice.fits and choice.cost >= _WASTED_COST
    )
    if choice.is_candidate or not tells_little or together <= choice.best_buckets[0].size:
        return None
    most = f"{format_count(together)} of the {format_count(count)} words"
    fault = f"would have given {most} the same colours"
    if together == count:
        fault = f"couldn't tell any of the {format_count(count)} words apart"
    if not choice.fits:
        gray = choice.situation.known.ruled_out_letters(choice.guess)
        reused = f", reused the gray {format_words(gray)}" if gray else ""
        fault = f"{_dropped(choice)}{reused}, and {fault}"
    return Cause(Mistake.WASTED_ROW, fault, describe_remedy(choice))


def _trap(choice: Choice) -> Cause | None:
    risks_loss = choice.own.wins < choice.best.wins
    for bucket in choice.buckets if choice.fits else ():
        # A trap explains a risk only if the rows after this one are too few to try all its words.
        too_many = risks_loss and bucket.size >= choice.situation.rows_left
        if (
            bucket.size > 2
            and (too_many or bucket.probability >= _TRAP_SHARE)
            and 2 * shared_shape(bucket.words).count("_") <= len(choice.guess)
            and largest_group(choice.best.guess, bucket.words) <= _TRAP_LEFT_SHARE * bucket.size
        ):
            fault = f"couldn't tell apart {format_count(bucket.size)} words"
            return Cause(Mistake.TRAP, fault, describe_split(choice, bucket.words), bucket.words)
    return None


def _wrong_candidate(choice: Choice) -> Cause | None:
    count, own, best = len(choice.situation.candidates), choice.buckets, choice.best_buckets
    if not (choice.is_candidate and _is_time_to_win(choice) and len(own) < len(best)):
        return None
    others = f"{format_count(own[0].size)} of the other {format_count(count - 1)}"
    if own[0].size == count - 1:
        others = f"the other {format_count(count - 1)}"
    fault = f"would have given {others} words the same colours"
    return Cause(Mistake.WRONG_CANDIDATE, fault, describe_remedy(choice), own[0].words)


def _early_double(choice: Choice) -> Cause | None:
    guess, words = choice.guess, choice.situation.candidates
    if len(words) <= FEW_WORDS or len(set(guess)) >= len(set(choice.best.guess)):
        return None
    for letter in (letter for letter in dict.fromkeys(guess) if guess.count(letter) > 1):
        doubled = sum(word.count(letter) > 1 for word in words)
        if doubled <= RARE_SHARE * len(words):
            few = format_share(doubled, words)
            fault = f"spent a tile on a second {capitals(letter)}, which {few} had"
            return Cause(Mistake.EARLY_DOUBLE, fault, describe_remedy(choice))
    return None


def _few_new_letters(choice: Choice, margin: int) -> Cause | None:
    """Find a guess that has at least `margin` fewer new letters than the best guess."""
    known, stats = choice.situation.known, letter_stats(choice.situation.candidates)
    own = known.new_letters(choice.guess)
    useful = [letter for letter in known.new_letters(choice.best.guess) if stats.evenness(letter)]
    if len(own) + margin > len(useful):
        return None
    fault = f"tried only {_count_of(len(own), 'new letter')}, {format_words(own)}"
    remedy = f"tests {format_words(useful)}"
    best = choice.best.guess
    if dropped := [letter for letter in known.dropped_letters(best) if letter not in best]:
        remedy = f"does without the {format_words(dropped)} to test {format_words(useful)}"
    return Cause(Mistake.FEW_NEW_LETTERS, fault if own else "tried no new letter", remedy)


def _rare_letters(choice: Choice) -> Cause | None:
    comparison = compare_letters(choice)
    return Cause(Mistake.RARE_LETTERS, *comparison) if comparison else None


def _dropped_letters(choice: Choice) -> Cause | None:
    known = choice.situation.known
    if choice.fits or known.dropped_letters(choice.best.guess):
        return None
    gain = describe_remedy(choice)
    remedy = f"keeps all that you had found, {gain}" if gain else ""
    return Cause(Mistake.DROPPED_LETTERS, f"{_dropped(choice)}, so it couldn't win", remedy)


def _unlikely_place(choice: Choice) -> Cause | None:
    guess, best, words = choice.guess, choice.best.guess, choice.situation.candidates
    moves = [
        (
            sum(word[better] == letter for word in words),
            sum(word[place] == letter for word in words),
            letter,
            place,
            better,
        )
        for place, letter in enumerate(guess)
        if guess.count(letter) == best.count(letter) == 1
        and (better := best.index(letter)) != place
    ]
    # A letter whose place is certain has nothing to tell there.
    moves = [move for move in moves if len(words) > move[0] >= max(2 * move[1], 2)]
    if not moves:
        return None
    more, fewer, letter, place, better = max(moves, key=lambda move: move[0] - move[1])
    return Cause(
        Mistake.UNLIKELY_PLACE,
        f"put {capitals(letter)} {ordinal(place + 1)}, where {format_share(fewer, words)} had it",
        f"puts it {ordinal(better + 1)}, where {more:,} had it",
    )


def _slower_split(choice: Choice) -> Cause:
    """Describe how the guess's colours sort the words left worse than the best guess's do."""
    own, best, words = choice.buckets, choice.best_buckets, choice.situation.candidates
    remedy = describe_remedy(choice)
    lead = f"{remedy}, " if remedy else ""
    if own[0].size > best[0].size:
        fault = f"could have left as many as {own[0].size:,} of the {len(words):,} words"
        if len(words) > FEW_WORDS:  # With fewer, the remedy says this already.
            remedy = f"{lead}leaves {best[0].size:,} at most"
        return Cause(Mistake.WEAK_GUESS, fault, remedy, own[0].words)
    if len(own) < len(best):
        fault = f"could get only {len(own):,} different colourings from the {len(words):,} words"
        return Cause(Mistake.WEAK_GUESS, fault, f"{lead}can get {len(best):,}")
    fault = "split the words well, but into groups that take longer to solve"
    return Cause(Mistake.WEAK_GUESS, fault, remedy)


def _is_time_to_win(choice: Choice) -> bool:
    """Return whether this is the last row, or few words are left and one of them is best."""
    words = choice.situation.candidates
    return choice.situation.rows_left == 1 or (
        len(words) <= FEW_WORDS and choice.best.guess in words
    )


def _dropped(choice: Choice) -> str:
    """Describe the found letters that a probe sets aside."""
    letters = choice.situation.known.dropped_letters(choice.guess)
    if absent := [letter for letter in letters if letter not in choice.guess]:
        return f"left out the {format_words(absent)} that you had found"
    return f"moved the {format_words(letters)} that you had placed"


def _count_of(count: int, noun: str) -> str:
    return f"{format_count(count)} {noun}{'' if count == 1 else 's'}"
