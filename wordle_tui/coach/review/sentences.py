"""A sentence or two on what mattered in a row.

Each rule either speaks or passes, and the first to speak is heard. So a rule may rely on those
above it having passed.
"""

from wordle_tui.coach.mistakes import Mistake, is_trap, repeats_a_letter
from wordle_tui.coach.review.clauses import (
    better,
    named,
    number,
    opener_fault,
    outcome,
    overlooked,
    standing,
)
from wordle_tui.coach.review.turn import Turn
from wordle_tui.coach.scores import SOUND_SKILL
from wordle_tui.engine.difficulty import broken_clue
from wordle_tui.lexicon import Repertoire
from wordle_tui.text.phrases import counted

_ALLOWANCE = " You couldn't know that {} isn't on the answer list, so it is marked as if it were."
_EASY_TO_MISS = " A repeated letter is easy to miss."


def sentence_for(turn: Turn) -> str:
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
    sentence = next(filter(None, (rule(turn) for rule in rules)), None) or _sound_guess(turn)
    return sentence + _ALLOWANCE.format(turn.guess) if turn.choice.allowance else sentence


def basis_of(turn: Turn) -> str:
    """What is proven or estimated, and from which words."""
    everyday = turn.lists.repertoire is Repertoire.EVERYDAY
    kind = f"{'everyday' if everyday else 'allowed'} word"
    if turn.choice.proven:
        return f"Proven: no {kind} does better than {turn.best}."
    if turn.choice.situation.best.proven:
        return (
            f"No {kind} does better than {turn.best} (proven). {turn.guess}'s score is an estimate."
        )
    return f"An estimate: no {kind} that was searched does better than {turn.best}."


def _win(turn: Turn) -> str | None:
    if not turn.row.won:
        return None
    slower = turn.earlier and turn.choice.skill < SOUND_SKILL
    though = f" Even so, {better(turn)}" if slower else ""
    if turn.answer not in turn.lists.answers:
        return f"{turn.guess} is not on the answer list, and you still found it.{though}"
    if turn.before == 1:
        return f"{turn.guess} was the only word left on the list, and you found it."
    if turn.before == 2:
        return f"It was a coin toss between {named(turn.candidates)}, and you won it."
    return f"{turn.guess} was a 1 in {turn.before:,} chance, and it came off.{though}"


def _repeat(turn: Turn) -> str | None:
    if turn.row not in turn.earlier:
        return None
    return f"You had already played {turn.guess}, so it spent a row and told you nothing new."


def _illegal(turn: Turn) -> str | None:
    if not broken_clue(turn.row.guess, turn.earlier, turn.difficulty):
        return None
    return (
        f"{turn.difficulty.capitalize()} mode would have refused {turn.guess}: {overlooked(turn)}."
    )


def _off_the_list(turn: Turn) -> str | None:
    if not turn.off_the_list:
        return None
    lead = "No word on the answer list fitted the clues"
    if turn.fits:
        return f"{lead}. {turn.guess} did, but so did {turn.answer.upper()}."
    if turn.is_probe:
        return f"{lead}, and {turn.guess} was a probe for other letters."
    return f"{lead}, and nor did {turn.guess}: {overlooked(turn)}."


def _unlisted_guess(turn: Turn) -> str | None:
    if turn.is_candidate or not turn.fits or not turn.earlier:
        return None
    candidates = turn.choice.situation.candidates
    if len(candidates) <= 2:
        only = f"only {named(candidates)} {'was' if len(candidates) == 1 else 'were'} left"
        missed = turn.choice.mistake is Mistake.REPEATED_LETTER
        sentence = f"{turn.guess} fitted every clue, but {only} on the list."
        return sentence + _EASY_TO_MISS if missed else sentence
    if turn.choice.mistake is Mistake.UNLIKELY_WORD or turn.rows_left == 1:
        return f"{turn.guess} fitted every clue, but was an unlikely answer. {better(turn)}"
    if turn.choice.allowance and turn.choice.skill >= SOUND_SKILL and not turn.choice.mistake:
        return f"{turn.guess} fitted every clue, and was a sound guess."
    return None


def _last_row(turn: Turn) -> str | None:
    if turn.rows_left > 1:
        return None
    if not turn.fits:
        return f"The last guess had to win, and {turn.guess} couldn't: {overlooked(turn)}."
    if turn.before == 2:
        return f"It came down to a coin toss between {named(turn.candidates)}. Bad luck."
    return f"On the last row {turn.guess} was a 1 in {turn.before:,} chance, and it missed."


def _one_or_two_words_left(turn: Turn) -> str | None:
    if turn.before > 2:
        return None
    if turn.is_candidate:
        return f"It was a coin toss between {named(turn.candidates)}, and it went against you."
    only = f"Only {named(turn.candidates)} {'was' if turn.before == 1 else 'were'} left"
    if turn.choice.mistake is Mistake.REPEATED_LETTER:
        return f"{only}. {_could_not_win(turn)}{_EASY_TO_MISS}"
    if turn.is_probe:
        return f"{only}, so it was time to go for the win, but {turn.guess} was a probe."
    return f"{only}. {_could_not_win(turn)}"


def _mistake(turn: Turn) -> str | None:
    count, largest = len(turn.choice.situation.candidates), turn.choice.buckets[0]
    match turn.choice.mistake:
        case None:
            return None
        case Mistake.WEAK_OPENER:
            lead = f"{turn.guess} {opener_fault(turn)}."
        case Mistake.FORGOTTEN_CLUE:
            lead = _could_not_win(turn)
        case Mistake.TRAP:
            alike = next(filter(is_trap, turn.choice.buckets)).words
            words = (
                named(alike)
                if len(alike) <= 3
                else f"{number(len(alike))} words like {alike[0].upper()}"
            )
            lead = f"{turn.guess} could win, but it can't tell {words} apart."
        case Mistake.NEEDLESS_PROBE:
            lead = f"{turn.guess} was a probe, with only {number(turn.before)} words left."
        case Mistake.REPEATED_LETTER:
            every = all(map(repeats_a_letter, turn.candidates))
            share = "Every word left repeats" if every else "Most of the words left repeat"
            lead = f"{share} a letter, and {turn.guess} doesn't."
        case Mistake.EARLY_DOUBLE:
            lead = (
                f"{turn.guess} spent a tile on a repeated letter, with {turn.before:,} words left."
            )
        case _ if largest.size == count:
            lead = f"{turn.guess} couldn't tell any of the words apart."
        case _ if turn.is_probe:
            lead = f"{turn.guess} was a probe, but other letters had more to tell."
        case _:
            lead = f"{turn.guess} fitted every clue, but its letters had less to tell."
    return f"{lead} {better(turn)}"


def _risk(turn: Turn) -> str | None:
    own, best = turn.choice.own, turn.choice.best
    if own.wins >= best.wins:
        return None
    if turn.earlier:
        return f"{turn.guess} was a sound guess with a small risk. {better(turn)}"
    if not own.cannot_guarantee or best.total is None:
        return None
    rules = f"in {turn.difficulty} mode it can, rarely, lead into a trap"
    return (
        f"{turn.guess} is a sound opener, though {rules} that {turn.best} avoids. {outcome(turn)}"
    )


def _no_sure_win(turn: Turn) -> str | None:
    best, count = turn.choice.best, len(turn.choice.situation.candidates)
    if best.total or not turn.earlier:
        return None
    chance = f"{turn.guess} gave the best chance, {best.wins:,} in {count:,}"
    if not turn.choice.proven:
        return f"No sure way to win was found. As far as the search could see, {chance}."
    lead = f"{turn.trap} was a trap with" if turn.trap else "There was"
    return f"{lead} no sure way to win, and {chance}."


def _sound_guess(turn: Turn) -> str:
    if turn.choice.skill < SOUND_SKILL:
        return (
            f"{turn.guess} was a reasonable {'probe' if turn.is_probe else 'guess'}. {better(turn)}"
        )
    if turn.trap and turn.is_candidate:
        trap = f"{turn.trap} was a trap of {counted(turn.before, 'word')}"
        return f"{trap}, and trying {turn.guess} was {standing(turn)}."
    if turn.fits:
        return f"{turn.guess} was {standing(turn)}. {outcome(turn)}"
    if turn.is_probe:
        return f"{turn.guess} was a good probe, {standing(turn)}. {outcome(turn)}"
    return f"{turn.guess} couldn't be the answer, but was {standing(turn)}. {outcome(turn)}"


def _could_not_win(turn: Turn) -> str:
    reason = "it is not on the answer list" if turn.fits else overlooked(turn)
    return f"{turn.guess} couldn't be the answer: {reason}."
