"""One plain sentence on what mattered in a row.

Each rule either speaks or passes, and the first to speak is heard. So a rule may rely on those
above it having passed.
"""

from wordle_tui.engine.difficulty import broken_clue
from wordle_tui.solver.review.buckets import buckets_of
from wordle_tui.solver.review.scores import TOP_SCORE
from wordle_tui.solver.review.turn import Turn

_GOOD_SKILL = 92
_LUCKY = 80
_UNLUCKY = 20
_LONGEST = 150


def sentence_for(turn: Turn) -> str:
    rules = (
        _win,
        _repeat,
        _illegal,
        _one_word_left,
        _last_row,
        _coin_toss,
        _wins_given_up,
        _trap,
        _no_sure_win,
        _could_not_win,
        _unlisted,
    )
    return next(filter(None, (rule(turn) for rule in rules)), None) or _ordinary(turn)


def _win(turn: Turn) -> str | None:
    if not turn.row.won:
        return None
    if turn.before == 1 and turn.answer_is_listed:
        return f"{turn.guess} was the only word left on the list, and you found it."
    if turn.before == 1:
        return f"No word on the list fitted the clues, and you still found {turn.guess}."
    if turn.before == 2:
        return f"A coin toss between {_both(turn)}, and you won it."
    win = f"{turn.guess} was a 1 in {turn.before:,} chance, and it came off"
    if turn.verdict.best.wins > turn.verdict.own.wins and turn.verdict.skill < _GOOD_SKILL:
        return f"{win}, though {turn.best} ran less risk of losing."
    if turn.verdict.skill < _GOOD_SKILL:
        return f"{win}, though {turn.best} {_saving(turn)}."
    return f"{win}."


def _repeat(turn: Turn) -> str | None:
    if turn.row not in turn.earlier:
        return None
    return f"You had already played {turn.guess}, so it spent a row and told you nothing new."


def _illegal(turn: Turn) -> str | None:
    if not (fault := broken_clue(turn.row.guess, turn.earlier, turn.difficulty)):
        return None
    mode = turn.difficulty.capitalize()
    return f"{mode} mode would have refused {turn.guess} ({fault[0].lower()}{fault[1:]})."


def _one_word_left(turn: Turn) -> str | None:
    if turn.before > 1:
        return None
    only = turn.candidates[0].upper()
    if turn.answer_is_listed and turn.ignored_clue:
        return f"Only {only} was left, and {turn.guess} ignored a clue: {turn.ignored_clue}."
    if turn.answer_is_listed:
        return f"{turn.guess} fitted every clue, but {only} was the only word left on the list."
    if turn.ignored_clue:
        return f"No word on the list fitted, and nor did {turn.guess}: {turn.ignored_clue}."
    return f"No word on the list fitted the clues; {turn.guess} did, but so did {only}."


def _last_row(turn: Turn) -> str | None:
    if turn.rows_left > 1:
        return None
    if turn.ignored_clue:
        return f"The last guess had to win, and {turn.guess} ignored a clue: {turn.ignored_clue}."
    if not turn.is_candidate:
        return f"{turn.guess} fitted every clue, but so did {turn.before:,} other words."
    if turn.before == 2:
        return f"The game came down to a coin toss between {_both(turn)}, and you lost it."
    return (
        f"{_words(turn.before)} still fitted on the last row, and {turn.guess} was the wrong one."
    )


def _coin_toss(turn: Turn) -> str | None:
    if turn.before > 2:
        return None
    if turn.is_candidate:
        return f"A coin toss between {_both(turn)}, and you lost it."
    if turn.ignored_clue:
        return (
            f"Only {_both(turn)} were left, and {turn.guess} gave up the chance to win at once:"
            f" {turn.ignored_clue}."
        )
    return f"{turn.guess} fitted every clue but is not on the list; {_both(turn)} were left."


def _wins_given_up(turn: Turn) -> str | None:
    own, best, count = turn.verdict.own, turn.verdict.best, turn.verdict.count
    if own.wins == best.wins or (turn.verdict.skill == TOP_SCORE and turn.earlier):
        return None
    lead = f"{turn.trap} was a trap: " if turn.trap else ""
    words = _words(count) if turn.answer_is_listed else _words(count, "listed word")
    if not turn.verdict.proven:
        lead = lead or "With the best play found, "
    wins = f"all {words}" if best.wins == count else f"{best.wins:,} of the {words}"
    sentence = f"{lead}{turn.best} could win in time for {wins}, but {turn.guess}"
    return f"{sentence} for only {own.wins:,}."


def _trap(turn: Turn) -> str | None:
    if not turn.trap:
        return None
    trap = f"{turn.trap} was a trap, with {_words(turn.before)} one letter apart"
    groups = _groups(turn, turn.row.guess)
    if turn.verdict.skill < _GOOD_SKILL:
        if turn.is_candidate:
            return f"{trap}: {turn.guess} tested only itself, where {turn.best} {_merit(turn)}."
        return f"{trap}, and {turn.guess} {_split(turn)}; {turn.best} {_merit(turn)}."
    if turn.is_candidate:
        how = "as good as" if turn.verdict.skill == TOP_SCORE else "nearly as good as"
        return f"{trap}, and trying one of them was {how} any other way out."
    if groups == turn.before:
        return f"{trap}, and {turn.guess} was sure to tell them all apart."
    return f"{trap}, and {turn.guess} did well to split them into {groups} groups."


def _no_sure_win(turn: Turn) -> str | None:
    own, count = turn.verdict.own, turn.verdict.count
    if not turn.is_best or own.total is not None:
        return None
    chance = f"{own.wins:,} in {count:,}"
    if turn.verdict.proven:
        return (
            f"No guess could make sure of a win, and {turn.guess} gave the best chance: {chance}."
        )
    return f"No sure way to win was found, and {turn.guess} gave the best chance found: {chance}."


def _could_not_win(turn: Turn) -> str | None:
    if not turn.ignored_clue:
        return None
    if turn.verdict.skill >= _GOOD_SKILL:
        return (
            f"{turn.guess} could not be the answer, but it split the {_words(turn.before)} into"
            f" {_groups(turn, turn.row.guess):,} groups and was {_standing(turn)}."
        )
    ignored = f"{turn.guess} ignored a clue ({turn.ignored_clue}); {turn.best}"
    return _first_that_fits(f"{ignored} {_advantage(turn)}.", f"{ignored} {_saving(turn)}.")


def _unlisted(turn: Turn) -> str | None:
    if turn.is_candidate or not turn.earlier or turn.verdict.skill < _GOOD_SKILL:
        return None
    return f"{turn.guess} is not on the list, but it fitted every clue and was a sound guess; {_outcome(turn)}."


def _ordinary(turn: Turn) -> str:
    if turn.verdict.skill >= _GOOD_SKILL:
        return f"{turn.guess} was {_standing(turn)}; {_outcome(turn)}."
    return _first_that_fits(
        f"{turn.guess} {_outcome(turn)[3:]}; {turn.best} {_advantage(turn)}.",
        f"{turn.guess} {_outcome(turn)[3:]}; {turn.best} {_saving(turn)}.",
    )


def _standing(turn: Turn) -> str:
    kind = "guess" if turn.earlier else "opener"
    if not turn.is_best:
        return f"nearly as good as {turn.best}"
    return f"as good as any {kind}" if turn.verdict.proven else f"the best {kind} found"


def _outcome(turn: Turn) -> str:
    if turn.after == turn.before:
        return f"it ruled out none of the {_words(turn.before)}"
    luck = "luckily " if turn.luck >= _LUCKY else "unluckily " if turn.luck <= _UNLUCKY else ""
    return f"it {luck}left {turn.after:,} of {_words(turn.before)}"


def _advantage(turn: Turn) -> str:
    merit, saving = _merit(turn), _saving(turn)
    return saving if merit == saving else f"{merit} and {saving}"


def _merit(turn: Turn) -> str:
    own = buckets_of(turn.row.guess, turn.candidates)
    best = buckets_of(turn.verdict.best.guess, turn.candidates)
    if len(best) > len(own):
        return f"splits them into {len(best)} groups, not {len(own)},"
    if turn.verdict.best.guess in turn.candidates and turn.ignored_clue:
        return "could have won at once"
    if max(best.values()) < max(own.values()):
        return f"leaves {max(best.values()):,} at worst, not {max(own.values()):,},"
    return _saving(turn)


def _saving(turn: Turn) -> str:
    verdict = turn.verdict
    saved = (verdict.own.effort - verdict.best.effort) / verdict.count
    return f"saves {'' if verdict.proven else 'about '}{saved:.2f} guesses on average"


def _split(turn: Turn) -> str:
    return f"made {_words(_groups(turn, turn.row.guess), 'group')}"


def _groups(turn: Turn, guess: str) -> int:
    return len(buckets_of(guess, turn.candidates))


def _both(turn: Turn) -> str:
    return " and ".join(turn.candidates).upper().replace(" AND ", " and ")


def _words(count: int, noun: str = "word") -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _first_that_fits(full: str, short: str) -> str:
    return full if len(full) <= _LONGEST else short
