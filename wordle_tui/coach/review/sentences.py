"""One plain sentence on what mattered in a row.

Each rule either speaks or passes, and the first to speak is heard. So a rule may rely on those
above it having passed.
"""

from wordle_tui.coach.review import clauses
from wordle_tui.coach.review.turn import Turn
from wordle_tui.engine.difficulty import broken_clue

_GOOD_SKILL = 92
_LONGEST = 150


def sentence_for(turn: Turn) -> str:
    rules = (
        _win,
        _repeat,
        _illegal,
        _one_word_left,
        _last_row,
        _two_words_left,
        _sound_but_unlisted,
        _risky_opener,
        _risk,
        _no_sure_win,
        _good_guess,
    )
    return next(filter(None, (rule(turn) for rule in rules)), None) or _weak_guess(turn)


def _win(turn: Turn) -> str | None:
    if not turn.row.won:
        return None
    if turn.before == 1 and turn.answer_is_listed:
        return f"{turn.guess} was the only word left on the list, and you found it."
    weak = turn.earlier and turn.verdict.skill < _GOOD_SKILL
    though = f", though {turn.best} {clauses.margin(turn)}" if weak else ""
    if turn.before == 1:
        among = " among the rarer words" if weak else ""
        return f"No word on the list fitted, and you still found {turn.guess}{though}{among}."
    if turn.before == 2:
        return f"It was a coin toss between {clauses.both(turn)}, and you won it."
    return f"{turn.guess} was a 1 in {turn.before:,} chance, and it came off{though}."


def _repeat(turn: Turn) -> str | None:
    if turn.row not in turn.earlier:
        return None
    return f"You had already played {turn.guess}, so it spent a row and told you nothing new."


def _illegal(turn: Turn) -> str | None:
    if not broken_clue(turn.row.guess, turn.earlier, turn.difficulty):
        return None
    mode = turn.difficulty.capitalize()
    return f"{mode} mode would have refused {turn.guess}: {turn.ignored_clue}."


def _one_word_left(turn: Turn) -> str | None:
    if turn.before > 1:
        return None
    only = turn.candidates[0].upper()
    if turn.answer_is_listed and turn.ignored_clue:
        return f"Only {only} was left, and {turn.guess} ignored a clue: {turn.ignored_clue}."
    if turn.answer_is_listed:
        return f"{turn.guess} fitted every clue, but {only} was the only word left on the list."
    if turn.ignored_clue:
        return f"No word on the list fitted the clues, nor did {turn.guess}: {turn.ignored_clue}."
    return f"No word on the list fitted the clues; {turn.guess} did, but so did {only}."


def _last_row(turn: Turn) -> str | None:
    if turn.rows_left > 1:
        return None
    if turn.ignored_clue:
        return f"The last guess had to win, and {turn.guess} ignored a clue: {turn.ignored_clue}."
    if not turn.is_candidate:
        return f"{turn.guess} fitted every clue, but so did at least {turn.before:,} other words."
    if turn.before == 2:
        return f"The game came down to a coin toss between {clauses.both(turn)}, and you lost it."
    return f"On the last row {turn.guess} was a 1 in {turn.before:,} chance, and it missed."


def _two_words_left(turn: Turn) -> str | None:
    if turn.before > 2:
        return None
    both = clauses.both(turn)
    if turn.is_candidate:
        return f"It was a coin toss between {both}, and you lost it."
    if turn.ignored_clue:
        return f"Only {both} were left, and {turn.guess} could not be right: {turn.ignored_clue}."
    return f"{turn.guess} fitted every clue but is not on the list, where only {both} were left."


def _sound_but_unlisted(turn: Turn) -> str | None:
    if turn.is_candidate or turn.ignored_clue or not turn.earlier:
        return None
    if turn.verdict.skill < _GOOD_SKILL or turn.is_best:
        return None
    return (
        f"{turn.guess} is not on the list, but it fitted every clue and was a sound guess;"
        f" it {clauses.words_left(turn)}."
    )


def _risky_opener(turn: Turn) -> str | None:
    if turn.earlier or not turn.verdict.own.cannot_guarantee or turn.verdict.best.total is None:
        return None
    return (
        f"{turn.guess} {clauses.words_left(turn)}, but in {turn.difficulty} mode it can lead into"
        f" a trap with no sure way out; {turn.best} avoids that."
    )


def _risk(turn: Turn) -> str | None:
    own, best = turn.verdict.own, turn.verdict.best
    if own.wins == best.wins or not turn.earlier:
        return None
    trap = f"{turn.trap} was a trap, and " if turn.trap else ""
    risk = "risked losing" if best.total else "added to the risk"
    if not (own.cannot_guarantee if best.total else turn.verdict.proven):
        risk = f"may have {risk}"
    play = "best play" if turn.verdict.proven else "the best play found"
    return (
        f"{trap}{turn.guess} {risk}: {play} wins for {clauses.share_won(turn, own.wins)} with it,"
        f" and for {'all ' * bool(best.total)}{best.wins:,} with {turn.best}."
    )


def _no_sure_win(turn: Turn) -> str | None:
    own, best = turn.verdict.own, turn.verdict.best
    if best.total or own.wins < best.wins or turn.verdict.skill < _GOOD_SKILL:
        return None
    chance = f"winning for {clauses.share_won(turn, own.wins)}"
    if not turn.verdict.proven:
        return f"No sure way to win was found, and {turn.guess} did as well as any, {chance}."
    lead = f"{turn.trap} was a trap with" if turn.trap else "There was"
    return f"{lead} no sure way to win, and {turn.guess} gave the best chance, {chance}."


def _good_guess(turn: Turn) -> str | None:
    if turn.verdict.skill < _GOOD_SKILL:
        return None
    standing = clauses.standing(turn)
    if turn.trap and turn.is_candidate:
        return (
            f"{turn.trap} was a trap of {turn.before} words one letter apart, and trying"
            f" {turn.guess} was {standing}."
        )
    if turn.ignored_clue:
        trap = f"{turn.trap} was a trap; " if turn.trap else ""
        return (
            f"{trap}{turn.guess} could not be the answer, but it {clauses.splitting(turn)}"
            f" and was {standing}."
        )
    return f"{turn.guess} was {standing}, and it {clauses.words_left(turn)}."


def _weak_guess(turn: Turn) -> str:
    """What the guess did, and what the best one does better. Detail goes until it fits."""
    did = [f"{turn.guess} {clauses.splitting(turn)}"]
    if turn.trap and turn.is_candidate:
        did = [f"{turn.trap} was a trap, where {turn.guess} could rule out only itself"]
    elif turn.trap:
        did = [f"{turn.trap} was a trap, and {did[0]}"]
    elif turn.ignored_clue:
        # Ignoring a clue is no fault where the best guess does so too.
        fault = "ignored a clue" if turn.best_fits else "could not be right"
        lapse = f"{turn.guess} {fault} ({turn.ignored_clue})"
        did = [f"{lapse} and {clauses.splitting(turn)}", lapse if turn.best_fits else did[0]]
    elif turn.is_lucky:
        did = [f"{did[0]} and got lucky", *did]
    margin, reason = clauses.margin(turn), clauses.reason(turn)
    better = [f"{reason} and {margin}", margin] if reason else [margin]
    versions = [f"{first}; {turn.best} {second}." for second in better for first in did]
    return next((version for version in versions if len(version) <= _LONGEST), versions[-1])
