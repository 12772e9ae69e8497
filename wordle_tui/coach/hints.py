"""The words of each hint. Each takes account of the clues, and of the hints already given."""

from wordle_tui.coach.mistakes import repeats_a_letter
from wordle_tui.engine.difficulty import ordinal
from wordle_tui.engine.feedback import Mark, key_marks
from wordle_tui.engine.record import GameRecord, HintKind
from wordle_tui.lexicon import Repertoire
from wordle_tui.solver import Cancelled
from wordle_tui.solver.lists import WordLists, shipped_lists
from wordle_tui.solver.position import Position, find_position, likeliest_words
from wordle_tui.text.phrases import counted, listed, word_list

_USUALLY_LISTED = 40


def hint_text(
    kind: HintKind,
    record: GameRecord,
    repertoire: Repertoire = Repertoire.EVERYDAY,
    cancelled: Cancelled | None = None,
    room: int = 0,
) -> str:
    """The hint for a game as it stands. Only the good guess loads NumPy, and can be cancelled.

    With `room` for many characters, more of the candidates are listed.
    """
    record = record if record.shows_hint(kind) else record.with_hint(kind)
    most = max(_USUALLY_LISTED, room // (record.variant.length + len(", ")))
    if record.variant.boards > 1:
        return _for_several_boards(kind, record, repertoire, most)
    if kind is HintKind.REPEATS:
        repeats = repeats_a_letter(record.answer)
        return "The answer repeats a letter." if repeats else "The answer has no repeated letter."
    if kind is HintKind.LETTER:
        return _letters(record)
    position = _position(record, repertoire)
    if kind is HintKind.COUNT or not position.candidates:
        return position.summary
    if kind is HintKind.GUESS:
        return _good_guess(position, cancelled)
    text = f"{word_list(position.candidates, most)}."
    if position.answers and position.rarer:
        spare = max(_USUALLY_LISTED // 2, most - len(position.candidates))
        text += f" Not on the answer list: {word_list(position.rarer, spare)}."
    return text


def revealed_places(record: GameRecord) -> list[int]:
    """The place that each letter hint gave away, in order, counting from 0."""
    places: list[int] = []
    for hint in record.hints:
        if hint.kind is HintKind.LETTER:
            rows = record.game().rows[: hint.after_rows]
            known = {
                at for row in rows for at, mark in enumerate(row.pattern) if mark is Mark.GREEN
            }
            unknown = [at for at in range(len(record.answer)) if at not in {*known, *places}]
            # A letter that has not been found yet tells more than the place of a yellow.
            found = {*key_marks(rows), *(record.answer[at] for at in places)}
            places += sorted(unknown, key=lambda at: record.answer[at] in found)[:1]
    return places


def has_letter_to_reveal(record: GameRecord) -> bool:
    return len(revealed_places(record.with_hint(HintKind.LETTER))) > len(revealed_places(record))


def _letters(record: GameRecord) -> str:
    said = [
        f"The {ordinal(place + 1)} letter is {record.answer[place].upper()}."
        for place in sorted(revealed_places(record))
    ]
    return " ".join(said)


def _position(record: GameRecord, repertoire: Repertoire) -> Position:
    answer, places = record.answer, revealed_places(record)
    repeats_told = record.has_hint(HintKind.REPEATS)

    def agrees(word: str) -> bool:
        if repeats_told and repeats_a_letter(word) != repeats_a_letter(answer):
            return False
        return all(word[place] == answer[place] for place in places)

    lists = shipped_lists(record.variant, repertoire)
    return find_position(lists, record.game().rows, difficulty=record.difficulty).where(agrees)


def _for_several_boards(
    kind: HintKind, record: GameRecord, repertoire: Repertoire, most: int
) -> str:
    """The words left are given a line for each board in play."""
    lists = shipped_lists(record.variant, repertoire)
    # A board's answer is on the schedule for good, even if it is one day taken off the lists.
    left = {
        board.number: likeliest_words(lists, board.rows) or (board.answer,)
        for board in record.boards
        if not board.solved_on
    }
    if kind is HintKind.GUESS:
        return _guess_for_all(lists, left, record.variant.rows - len(record.guesses))
    told = {
        number: word_list(words, most // len(left))
        if kind is HintKind.CANDIDATES
        else f"{counted(len(words), 'candidate')} left"
        for number, words in left.items()
    }
    return "\n".join(f"Board {number}: {text}." for number, text in told.items())


def _guess_for_all(lists: WordLists, left: dict[int, tuple[str, ...]], rows_left: int) -> str:
    from wordle_tui.solver.together import guess_for_all

    guess = guess_for_all(lists.advised, list(left.values()), rows_left)
    lead = f"Try {guess.upper()}."
    if sure := [number for number, words in left.items() if words == (guess,)]:
        return f"{lead} It is the only candidate on board {sure[0]}."
    if could := [str(number) for number, words in left.items() if guess in words]:
        where = "any board" if len(could) == len(left) > 1 else f"board {listed(could, 'or')}"
        return f"{lead} It could solve {where}."
    return f"{lead} It is a probe: it can't solve a board, but it will narrow the words down."


def _good_guess(position: Position, cancelled: Cancelled | None) -> str:
    from wordle_tui.coach.judge import Judge
    from wordle_tui.solver.buckets import split

    # The review's own search, so that the two agree unless other hints have ruled words out.
    judge, candidates = Judge(position.lists, position.difficulty, cancelled), position.candidates
    guess = judge.best_play(candidates, position.rows).guess
    if candidates == (guess,) and not position.fallback:
        return f"Try {guess.upper()}. It is the only candidate left."
    if guess in candidates:
        return f"Try {guess.upper()}. It fits every clue, so it could win."
    most = split(guess, candidates)[0].size
    left = "tell you the answer" if most == 1 else f"leave {counted(most, 'word')} at most"
    if position.fallback:
        left = "narrow the words down"
    return f"Try {guess.upper()}. It is a probe: it can't win, but it will {left}."
