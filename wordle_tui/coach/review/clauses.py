"""The parts that several sentences share."""

from wordle_tui.coach.review.turn import Turn
from wordle_tui.solver.buckets import split
from wordle_tui.text.phrases import counted


def both(turn: Turn) -> str:
    return " and ".join(word.upper() for word in turn.candidates)


def words_left(turn: Turn) -> str:
    """Such as `luckily left 3 of 40 words`."""
    words = counted(turn.before, "word")
    if turn.after == turn.before:
        return f"ruled out none of the {words}"
    luck = "luckily " if turn.is_lucky else "unluckily " if turn.is_unlucky else ""
    return f"{luck}left {turn.after:,} of {words}"


def splitting(turn: Turn) -> str:
    """Such as `split the 40 words into 17 buckets`."""
    buckets = len(turn.buckets)
    words = counted(turn.before, "word")
    if buckets == 1:
        return f"could not tell any of the {words} apart"
    if buckets == turn.before:
        return f"told all {words} apart"
    return f"split the {words} into {buckets} buckets"


def standing(turn: Turn) -> str:
    """How a good guess compares with the best."""
    kind = "guess" if turn.earlier else "opener"
    if not turn.is_best:
        return f"nearly as good as {turn.best}"
    return f"as good as any {kind}" if turn.verdict.proven else f"the best {kind} found"


def margin(turn: Turn) -> str:
    """How much better the best guess is."""
    own, best = turn.verdict.own, turn.verdict.best
    saved = f"{(own.effort - best.effort) / turn.verdict.count:.2f}"
    about = "" if turn.verdict.proven else "about "
    if float(saved) <= 0 or (best.wins > own.wins and own.proven):
        return "wins in time more often"
    return f"saves {about}{'a whole guess' if saved == '1.00' else f'{saved} guesses'} on average"


def reason(turn: Turn) -> str | None:
    """What the best guess does better, if that can be seen without looking further ahead."""
    own, best = turn.buckets, split(turn.verdict.best.guess, turn.candidates)
    if len(own) < len(best) == turn.before:
        return "tells them all apart"
    if len(best) > len(own):
        return f"makes {len(best)} buckets"
    if turn.verdict.best.guess in turn.candidates and turn.ignored_clue:
        return "might win at once"
    if best[0].size < own[0].size:
        return f"leaves {best[0].size:,} at worst, not {own[0].size:,},"
    return None


def share_won(turn: Turn, wins: int) -> str:
    """Such as `7 of the 9 words`."""
    words = counted(turn.verdict.count, "word" if turn.answer_is_listed else "listed word")
    return f"{wins:,} of the {words}"
