"""The sentence or two that explain each row of a review.

Each rule returns a sentence or None, and the first sentence wins. A rule may therefore assume that
the rules before it did not apply.
"""

from collections.abc import Sequence

from wordle_tui.analysis.mistakes import FEW_WORDS, Mistake, is_trap, repeats_a_letter
from wordle_tui.analysis.review.facts import RowFacts
from wordle_tui.analysis.scores import SOUND_SKILL, format_guesses
from wordle_tui.engine.difficulty import Difficulty, broken_clue, ordinal
from wordle_tui.engine.variant import number_word
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.buckets import Bucket
from wordle_tui.solver.table import quick_split
from wordle_tui.text.phrases import and_list, plural

_SCORED_AS_LISTED = (
    " You couldn't know that {} isn't on the answer list, so it is marked as if it were."
)
_EASY_TO_MISS = " A repeated letter is easy to miss."


def describe_row(facts: RowFacts) -> str:
    """Return a sentence or two on what mattered in the row."""
    rules = (
        _win,
        _repeat,
        _illegal,
        _off_the_list,
        _unlisted_guess,
        _last_row,
        _one_or_two_words_left,
        _mistake,
        _risk,
        _no_sure_win,
    )
    sentence = next(filter(None, (rule(facts) for rule in rules)), None) or _sound_guess(facts)
    return (
        sentence + _SCORED_AS_LISTED.format(facts.guess)
        if facts.choice.scored_as_listed
        else sentence
    )


def describe_basis(facts: RowFacts) -> str:
    """Describe whether the row's scores are proven or estimated, and over which words."""
    everyday = facts.lists.advice_words is AdviceWords.EVERYDAY
    noun = f"{'everyday' if everyday else 'allowed'} word"
    if facts.choice.proven:
        return f"Proven: no {noun} does better than {facts.best}."
    if facts.choice.situation.best.proven:
        return (
            f"No {noun} does better than {facts.best} (proven). "
            f"{facts.guess}'s score is an estimate."
        )
    return f"An estimate: no {noun} that was searched does better than {facts.best}."


def _win(facts: RowFacts) -> str | None:
    if not facts.row.won:
        return None
    slower = facts.earlier and facts.choice.skill < SOUND_SKILL
    though = f" Even so, {describe_best_guess(facts)}" if slower else ""
    if facts.answer not in facts.lists.answers:
        return f"{facts.guess} is not on the answer list, and you still found it.{though}"
    if facts.before == 1:
        return f"{facts.guess} was the only word left on the list, and you found it."
    if facts.before == 2:
        return f"It was a coin toss between {format_words(facts.candidates)}, and you won it."
    return f"{facts.guess} was a 1 in {facts.before:,} chance, and it came off.{though}"


def _repeat(facts: RowFacts) -> str | None:
    if facts.row not in facts.earlier:
        return None
    return f"You had already played {facts.guess}, so it spent a row and told you nothing new."


def _illegal(facts: RowFacts) -> str | None:
    if not broken_clue(facts.row.guess, facts.earlier, facts.difficulty):
        return None
    return (
        f"{facts.difficulty.capitalize()} mode would have refused {facts.guess}: "
        f"{describe_broken_clue(facts)}."
    )


def _off_the_list(facts: RowFacts) -> str | None:
    """Describe a row played when no listed answer fitted the clues."""
    if not facts.off_the_list:
        return None
    lead = "No word on the answer list fitted the clues"
    if facts.fits:
        return f"{lead}. {facts.guess} did, but so did {facts.answer.upper()}."
    if facts.is_probe:
        return f"{lead}, and {facts.guess} was a probe for other letters."
    return f"{lead}, and nor did {facts.guess}: {describe_broken_clue(facts)}."


def _unlisted_guess(facts: RowFacts) -> str | None:
    """Describe a guess that fits the clues but is not on the answer list."""
    if facts.is_candidate or not facts.fits or not facts.earlier:
        return None
    candidates = facts.choice.situation.candidates
    if len(candidates) <= 2:
        only = f"only {format_words(candidates)} {'was' if len(candidates) == 1 else 'were'} left"
        missed = facts.choice.mistake is Mistake.REPEATED_LETTER
        sentence = f"{facts.guess} fitted every clue, but {only} on the list."
        return sentence + _EASY_TO_MISS if missed else sentence
    if facts.choice.mistake is Mistake.UNLIKELY_WORD or facts.rows_left == 1:
        lead = f"{facts.guess} fitted every clue, but was an unlikely answer."
        return f"{lead} {describe_best_guess(facts)}"
    if (
        facts.choice.scored_as_listed
        and facts.choice.skill >= SOUND_SKILL
        and not facts.choice.mistake
    ):
        return f"{facts.guess} fitted every clue, and was a sound guess."
    return None


def _last_row(facts: RowFacts) -> str | None:
    if facts.rows_left > 1:
        return None
    if not facts.fits:
        return (
            f"The last guess had to win, and {facts.guess} couldn't: {describe_broken_clue(facts)}."
        )
    if facts.before == 2:
        return f"It came down to a coin toss between {format_words(facts.candidates)}. Bad luck."
    return f"On the last row {facts.guess} was a 1 in {facts.before:,} chance, and it missed."


def _one_or_two_words_left(facts: RowFacts) -> str | None:
    if facts.before > 2:
        return None
    if facts.is_candidate:
        return (
            f"It was a coin toss between {format_words(facts.candidates)}, and it went against you."
        )
    only = f"Only {format_words(facts.candidates)} {'was' if facts.before == 1 else 'were'} left"
    if facts.choice.mistake is Mistake.REPEATED_LETTER:
        return f"{only}. {_could_not_win(facts)}{_EASY_TO_MISS}"
    if facts.is_probe:
        return f"{only}, so it was time to go for the win, but {facts.guess} was a probe."
    return f"{only}. {_could_not_win(facts)}"


def _mistake(facts: RowFacts) -> str | None:
    count, largest = len(facts.choice.situation.candidates), facts.choice.buckets[0]
    match facts.choice.mistake:
        case None:
            return None
        case Mistake.WEAK_OPENER:
            lead = f"{facts.guess} {describe_weak_opener(facts)}."
        case Mistake.FORGOTTEN_CLUE:
            lead = _could_not_win(facts)
        case Mistake.TRAP:
            alike = next(filter(is_trap, facts.choice.buckets)).words
            words = (
                format_words(alike)
                if len(alike) <= 3
                else f"{format_count(len(alike))} words like {alike[0].upper()}"
            )
            lead = f"{facts.guess} could win, but it can't tell {words} apart."
        case Mistake.NEEDLESS_PROBE:
            lead = f"{facts.guess} was a probe, with only {format_count(facts.before)} words left."
        case Mistake.REPEATED_LETTER:
            every = all(map(repeats_a_letter, facts.candidates))
            share = "Every word left repeats" if every else "Most of the words left repeat"
            lead = f"{share} a letter, and {facts.guess} doesn't."
        case Mistake.EARLY_DOUBLE:
            lead = (
                f"{facts.guess} spent a tile on a repeated letter, "
                f"with {facts.before:,} words left."
            )
        case _ if largest.size == count:
            lead = f"{facts.guess} couldn't tell any of the words apart."
        case _ if facts.is_probe:
            lead = f"{facts.guess} was a probe, but other letters had more to tell."
        case _:
            lead = f"{facts.guess} fitted every clue, but its letters had less to tell."
    return f"{lead} {describe_best_guess(facts)}"


def _risk(facts: RowFacts) -> str | None:
    """Describe a sound guess that wins less often than the best one."""
    own, best = facts.choice.own, facts.choice.best
    if own.wins >= best.wins:
        return None
    if facts.earlier:
        return f"{facts.guess} was a sound guess with a small risk. {describe_best_guess(facts)}"
    if not own.cannot_guarantee or best.total is None:
        return None
    rules = f"in {facts.difficulty} mode it can, rarely, lead into a trap"
    return (
        f"{facts.guess} is a sound opener, though {rules} that {facts.best} avoids. "
        f"{describe_outcome(facts)}"
    )


def _no_sure_win(facts: RowFacts) -> str | None:
    best, count = facts.choice.best, len(facts.choice.situation.candidates)
    if best.total or not facts.earlier:
        return None
    odds = f"{facts.guess} gave the best chance, {best.wins:,} in {count:,}"
    if not facts.choice.proven:
        return f"No sure way to win was found. As far as the search could see, {odds}."
    lead = f"{facts.trap} was a trap with" if facts.trap else "There was"
    return f"{lead} no sure way to win, and {odds}."


def _sound_guess(facts: RowFacts) -> str:
    if facts.choice.skill < SOUND_SKILL:
        return (
            f"{facts.guess} was a reasonable {'probe' if facts.is_probe else 'guess'}. "
            f"{describe_best_guess(facts)}"
        )
    if facts.trap and facts.is_candidate:
        trap = f"{facts.trap} was a trap of {plural(facts.before, 'word')}"
        return f"{trap}, and trying {facts.guess} was {compare_with_best(facts)}."
    if facts.fits:
        return f"{facts.guess} was {compare_with_best(facts)}. {describe_outcome(facts)}"
    if facts.is_probe:
        return (
            f"{facts.guess} was a good probe, {compare_with_best(facts)}. {describe_outcome(facts)}"
        )
    lead = f"{facts.guess} couldn't be the answer, but was {compare_with_best(facts)}."
    return f"{lead} {describe_outcome(facts)}"


def _could_not_win(facts: RowFacts) -> str:
    reason = "it is not on the answer list" if facts.fits else describe_broken_clue(facts)
    return f"{facts.guess} couldn't be the answer: {reason}."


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
