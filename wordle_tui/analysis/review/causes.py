"""Why a guess cost something, in terms that the player could have seen.

Each rule tests for one kind of mistake, and words its finding from the very figures that it tested.
So a row's label and its sentence can't disagree. The first rule that applies wins.

No rule names a word, so a drill can show a cause without spoiling its answer.
"""

from collections.abc import Callable, Sequence
from functools import partial
from operator import methodcaller
from typing import NamedTuple

from wordle_tui.analysis.mistakes import FEW_WORDS, Mistake, repeats_a_letter
from wordle_tui.analysis.scorer import Choice
from wordle_tui.analysis.scores import SOUND_SKILL
from wordle_tui.analysis.spelling import spelling_of
from wordle_tui.engine.difficulty import ordinal
from wordle_tui.engine.feedback import Mark, row_for
from wordle_tui.engine.variant import number_word
from wordle_tui.text.phrases import and_list

# A guess that costs less than this is too close to the best to say why.
_MIN_COST = 0.03
# A probe that costs this much has thrown most of its row away.
_WASTED_COST = 0.5
# Each of these is a share of the words left, or for an opener of all the answers.
_TRAP_SHARE = 0.15
_WASTED_SHARE = 0.75
_RARE_IN_OPENER = 0.1
_RARE_SHARE = 0.25
_RARE_ENDING = 0.02
_MAX_LETTERS_NAMED = 3


class Cause(NamedTuple):
    """A kind of mistake, with the evidence for it.

    `fault` continues a sentence about the guess, as in `tried only one new letter, J`. `remedy`
    continues one about the best guess, and may be empty.
    """

    kind: Mistake
    fault: str
    remedy: str = ""


def find_cause(choice: Choice) -> Cause | None:
    """Return why a guess fell short of the best one, or None if it was sound and shows no fault."""
    known, is_sound = choice.situation.known, choice.skill >= SOUND_SKILL
    if is_sound and (choice.cost < _MIN_COST or known.is_blank):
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
    return cause if cause or is_sound else _weak_guess(choice)


def format_count(count: int) -> str:
    """Format a count, in words if it is under ten."""
    return number_word(count) if count < 10 else f"{count:,}"


def format_words(words: Sequence[str]) -> str:
    """Format words or letters in capitals, such as `ABIDE and ASIDE`."""
    return and_list([word.upper() for word in words])


def _forgotten_clue(choice: Choice) -> Cause:
    known = choice.situation.known
    played = [row.guess for row in known.rows]
    if choice.guess in played:
        fault = f"had already been played in row {played.index(choice.guess) + 1}"
    else:
        fault = f"couldn't be the answer: {known.describe_broken_clue(choice.guess)}"
    return Cause(Mistake.FORGOTTEN_CLUE, fault)


def _weak_opener(choice: Choice) -> Cause:
    guess, words = choice.guess, spelling_of(choice.situation.candidates)
    vowels = sum(letter in choice.situation.lists.variant.alphabet.vowels for letter in guess)
    rare = [
        letter
        for letter in dict.fromkeys(guess)
        if words.holders[letter] < _RARE_IN_OPENER * len(words.words)
    ]
    if len(set(guess)) < len(set(choice.best.guess)):
        fault = f"tried only {_count_of(len(set(guess)), 'different letter')}"
    elif 3 * vowels > 2 * len(guess):
        fault = f"spent {format_count(vowels)} of its {format_count(len(guess))} tiles on vowels"
    elif rare:
        fault = f"tried {format_words(rare)}, which few answers have"
    else:
        fault = _compare_letters(choice) or "was a slower start than it could have been"
    return Cause(Mistake.WEAK_OPENER, fault, _splitting_letters(choice))


def _needless_probe(choice: Choice) -> Cause | None:
    if choice.fits or not _is_time_to_win(choice):
        return None
    when = f"with only {_count_of(len(choice.situation.candidates), 'word')} left"
    if choice.situation.rows_left == 1:
        when = "on the last row"
    return Cause(Mistake.NEEDLESS_PROBE, f"was a probe {when}: it {_dropped(choice)}")


def _missed_repeat(choice: Choice) -> Cause | None:
    words = spelling_of(choice.situation.candidates)
    count, repeating = len(words.words), words.count(repeats_a_letter)
    if choice.is_candidate or not choice.fits or repeats_a_letter(choice.guess):
        return None
    if 3 * repeating < 2 * count or not repeats_a_letter(choice.best.guess):
        return None
    others = "the only word left on the list" if count == 1 else "every word left on the list"
    others = others if repeating == count else "most of the words left"
    return Cause(Mistake.REPEATED_LETTER, f"fitted every clue, but {others} repeated a letter")


def _unlikely_word(choice: Choice) -> Cause | None:
    if choice.is_candidate or not choice.fits or not _is_time_to_win(choice):
        return None
    lists = choice.situation.lists
    answers, fault = spelling_of(lists.answers), "fitted every clue, but is not on the answer list"
    # An ending gives a word away if answers seldom have it, though many allowed words do.
    for ending in (choice.guess[-1:], choice.guess[-2:]):
        ends = methodcaller("endswith", ending)
        share = answers.share(ends)
        if share <= _RARE_ENDING and spelling_of(lists.allowed).share(ends) > 2 * _RARE_ENDING:
            few = "few answers end" if share else "no answer ends"
            return Cause(Mistake.UNLIKELY_WORD, f"{fault}: {few} in {ending.upper()}")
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
    fault = fault if choice.fits else f"{_dropped(choice)}, and {fault}"
    return Cause(Mistake.WASTED_ROW, fault, _splitting_letters(choice))


def _trap(choice: Choice) -> Cause | None:
    guess, risky = choice.guess, choice.own.wins < choice.best.wins
    for bucket in choice.buckets if choice.fits else ():
        blanks = sum(mark is not Mark.GREEN for mark in bucket.pattern)
        is_trap = bucket.size > 2 and 2 * blanks < len(guess)
        if not (is_trap and (risky or bucket.probability >= _TRAP_SHARE)):
            continue
        if len({row_for(choice.best.guess, word) for word in bucket.words}) > 1:
            tiles = zip(guess, bucket.pattern, strict=True)
            shape = "".join(letter if mark is Mark.GREEN else "_" for letter, mark in tiles)
            words = f"{format_count(bucket.size)} words in the trap {shape.upper()}"
            return Cause(
                Mistake.TRAP,
                f"couldn't tell apart {words}",
                _splitting_letters(choice, bucket.words),
            )
    return None


def _wrong_candidate(choice: Choice) -> Cause | None:
    count, own, best = len(choice.situation.candidates), choice.buckets, choice.best_buckets
    if not (choice.is_candidate and _is_time_to_win(choice) and len(own) < len(best)):
        return None
    others = f"{format_count(own[0].size)} of the other {format_count(count - 1)}"
    if own[0].size == count - 1:
        others = f"the other {format_count(count - 1)}"
    fault = f"would have given {others} words the same colours"
    return Cause(Mistake.WRONG_CANDIDATE, fault, _splitting_letters(choice))


def _early_double(choice: Choice) -> Cause | None:
    guess, words = choice.guess, choice.situation.candidates
    if len(words) <= FEW_WORDS or len(set(guess)) >= len(set(choice.best.guess)):
        return None
    for letter in (letter for letter in dict.fromkeys(guess) if guess.count(letter) > 1):
        doubled = sum(word.count(letter) > 1 for word in words)
        if doubled <= _RARE_SHARE * len(words):
            fault = f"spent a tile on a second {letter.upper()}, which {_only(doubled, words)} had"
            return Cause(Mistake.EARLY_DOUBLE, fault, _splitting_letters(choice))
    return None


def _few_new_letters(choice: Choice, margin: int) -> Cause | None:
    """Find a guess that has at least `margin` fewer new letters than the best guess."""
    known, words = choice.situation.known, spelling_of(choice.situation.candidates)
    own = known.new_letters(choice.guess)
    useful = [letter for letter in known.new_letters(choice.best.guess) if words.evenness(letter)]
    if len(own) + margin > len(useful):
        return None
    fault = f"tried only {_count_of(len(own), 'new letter')}, {format_words(own)}"
    remedy = f"tests {format_words(useful)}"
    best = choice.best.guess
    if dropped := [letter for letter in known.dropped_letters(best) if letter not in best]:
        remedy = f"gives up the {format_words(dropped)} to test {format_words(useful)}"
    return Cause(Mistake.FEW_NEW_LETTERS, fault if own else "tried no new letter", remedy)


def _rare_letters(choice: Choice) -> Cause | None:
    fault = _compare_letters(choice)
    return Cause(Mistake.RARE_LETTERS, fault, _splitting_letters(choice)) if fault else None


def _dropped_letters(choice: Choice) -> Cause | None:
    known = choice.situation.known
    if choice.fits or known.dropped_letters(choice.best.guess):
        return None
    gain = _splitting_letters(choice)
    remedy = f"drops nothing, {gain}" if gain else ""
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
        f"put {letter.upper()} {ordinal(place + 1)}, where {_only(fewer, words)} had it",
        f"puts it {ordinal(better + 1)}, as {format_count(more)} did",
    )


def _weak_guess(choice: Choice) -> Cause:
    own, best = len(choice.buckets), len(choice.best_buckets)
    fault = "left words that take longer to tell apart"
    if own < best:
        count = format_count(len(choice.situation.candidates))
        fault = f"split the {count} words into {_count_of(own, 'group')}, not {format_count(best)}"
    return Cause(Mistake.WEAK_GUESS, fault, _splitting_letters(choice))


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


def _compare_letters(choice: Choice) -> str | None:
    """Describe the guess's rarest new letters, if the best guess has far better ones instead."""
    known, words = choice.situation.known, spelling_of(choice.situation.candidates)
    own = [letter for letter in known.new_letters(choice.guess) if letter not in choice.best.guess]
    better = max(map(words.evenness, set(choice.best.guess) - set(choice.guess)), default=0)
    limit = min(_RARE_SHARE * len(words.words), better * 2 / 3)
    rare = sorted(
        (letter for letter in own if words.holders[letter] <= limit), key=words.holders.__getitem__
    )
    if not (better and rare):
        return None
    first, *others = rare[:2]
    fault = f"tried {first.upper()}, which {_only(words.holders[first], words.words)} had"
    for letter in others:
        fault += f", and {letter.upper()}, which {_number(words.holders[letter])} had"
    return fault


def _splitting_letters(choice: Choice, words: tuple[str, ...] | None = None) -> str:
    """Describe the best guess's letters that the guess lacks, and that split `words` best."""
    spelling = spelling_of(words or choice.situation.candidates)
    lacking = (letter for letter in dict.fromkeys(choice.best.guess) if letter not in choice.guess)
    letters = sorted(filter(spelling.evenness, lacking), key=spelling.evenness, reverse=True)
    if not (letters := letters[:_MAX_LETTERS_NAMED]):
        return ""
    if words:
        return f"splits them with {format_words(letters)}"
    if len(spelling.words) <= FEW_WORDS:
        return f"splits the words with {format_words(letters)}"
    if choice.situation.known.is_blank:
        return f"tests {format_words(letters)}"
    counts = [f"{spelling.holders[letter]:,}" for letter in letters[:2]]
    return f"tests {format_words(letters[:2])}, found in {and_list(counts)} of the words"


def _only(count: int, words: Sequence[str]) -> str:
    """Format a small count of the words left, such as `only three of the 40 words`."""
    total = f"of the {format_count(len(words))} words"
    return f"only {format_count(count)} {total}" if count else f"none {total}"


def _number(count: int) -> str:
    return format_count(count) if count else "none"


def _count_of(count: int, noun: str) -> str:
    return f"{format_count(count)} {noun}{'' if count == 1 else 's'}"
