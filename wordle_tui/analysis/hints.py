"""The text of each hint, which takes account of the clues and of earlier hints."""

from itertools import chain

from wordle_tui.analysis.mistakes import repeats_a_letter
from wordle_tui.engine.difficulty import ordinal
from wordle_tui.engine.hints import HintKind
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.lexicon import AdviceWords, capitals
from wordle_tui.solver import Cancelled
from wordle_tui.solver.lists import WordLists, shipped_lists
from wordle_tui.solver.position import Position, find_position, likeliest_words
from wordle_tui.text.phrases import and_list, plural, word_list

_DEFAULT_WORD_LIMIT = 40


def hint_text(
    kind: HintKind,
    record: GameRecord,
    advice_words: AdviceWords = AdviceWords.EVERYDAY,
    cancelled: Cancelled | None = None,
    room: int = 0,
) -> str:
    """Return the text of a hint for the game so far.

    Only the good-guess hint loads NumPy and can be cancelled. `room` is the number of characters
    available: with more, more candidates are listed.
    """
    record = record if record.shows_hint(kind) else record.with_hint(kind)
    limit = max(_DEFAULT_WORD_LIMIT, room // (record.variant.length + len(", ")))
    if record.variant.boards > 1:
        return _multi_board_hint(kind, record, advice_words, limit)
    if kind is HintKind.REPEATS:
        repeats = repeats_a_letter(record.answer)
        return "The answer repeats a letter." if repeats else "The answer has no repeated letter."
    if kind is HintKind.LETTER:
        return _letter_hint(record)
    position = _position(record, advice_words)
    if not position.candidates or (kind is HintKind.COUNT and position.fallback):
        return position.summary
    if kind is HintKind.GUESS:
        return _guess_hint(position, cancelled)
    others = _other_possible_words(record, position)
    if kind is HintKind.COUNT:
        besides = f", and {plural(len(others), 'less likely word')}" if others else ""
        return f"{plural(len(position.candidates), 'candidate')} left{besides}."
    text = f"{word_list(position.candidates, limit)}."
    spare = max(_DEFAULT_WORD_LIMIT // 2, limit - len(position.candidates))
    return f"{text}\nLess likely: {word_list(others, spare)}." if others else text


def _other_possible_words(record: GameRecord, position: Position) -> tuple[str, ...]:
    """Return the words besides the candidates that could be this game's answer.

    A friend may set any word, and a scheduled answer may since have left the answer list.
    """
    may_be_unlisted = record.mode is Mode.CHALLENGE or record.answer not in position.answers
    return position.rarer if may_be_unlisted and not position.fallback else ()


def _letter_hint(record: GameRecord) -> str:
    sentences = [
        f"The {ordinal(place + 1)} letter is {capitals(record.answer[place])}."
        for place in sorted(record.revealed_places)
    ]
    return " ".join(sentences)


def _position(record: GameRecord, advice_words: AdviceWords) -> Position:
    """Return the solver's position, narrowed by the letter and repeat hints already given."""
    answer, places = record.answer, record.revealed_places
    knows_repeats = record.has_hint(HintKind.REPEATS)

    def agrees(word: str) -> bool:
        if knows_repeats and repeats_a_letter(word) != repeats_a_letter(answer):
            return False
        return all(word[place] == answer[place] for place in places)

    lists = shipped_lists(record.variant, advice_words)
    return find_position(lists, record.game().rows, difficulty=record.difficulty).filtered(agrees)


def _multi_board_hint(
    kind: HintKind, record: GameRecord, advice_words: AdviceWords, limit: int
) -> str:
    """Return a hint for a game of several boards. Words left get a line per unsolved board."""
    lists = shipped_lists(record.variant, advice_words)
    # A board's answer stays on the schedule even if it is later removed from the lists.
    left = {
        board.number: likeliest_words(lists, board.rows) or (board.answer,)
        for board in record.boards
        if not board.solved_on
    }
    if kind is HintKind.GUESS:
        return _multi_board_guess_hint(lists, left, record.variant.rows - len(record.guesses))
    texts = {
        number: word_list(words, limit // len(left))
        if kind is HintKind.CANDIDATES
        else f"{plural(len(words), 'candidate')} left"
        for number, words in left.items()
    }
    return "\n".join(f"Board {number}: {text}." for number, text in texts.items())


def _multi_board_guess_hint(
    lists: WordLists, left: dict[int, tuple[str, ...]], rows_left: int
) -> str:
    from wordle_tui.solver.multi_board import BoardStrategy

    boards = tuple(left.values())
    guess = BoardStrategy(lists.advised, chain(*boards)).best_guess(boards, rows_left)
    lead = f"Try {capitals(guess)}."
    if certain := [number for number, words in left.items() if words == (guess,)]:
        return f"{lead} It is the only candidate on board {certain[0]}."
    if possible := [str(number) for number, words in left.items() if guess in words]:
        where = (
            "any board" if len(possible) == len(left) > 1 else f"board {and_list(possible, 'or')}"
        )
        return f"{lead} It could solve {where}."
    return f"{lead} It is a probe: it can't solve a board, but it will narrow the words down."


def _guess_hint(position: Position, cancelled: Cancelled | None) -> str:
    from wordle_tui.analysis.scorer import GuessScorer
    from wordle_tui.solver.buckets import split

    # Use the review's search, so that the two agree unless other hints have ruled words out.
    scorer, candidates = (
        GuessScorer(position.lists, position.difficulty, cancelled),
        position.candidates,
    )
    guess = scorer.best_play(candidates, position.rows).guess
    if candidates == (guess,) and not position.fallback:
        return f"Try {capitals(guess)}. It is the only candidate left."
    if guess in candidates:
        return f"Try {capitals(guess)}. It fits every clue, so it could win."
    largest = split(guess, candidates)[0].size
    left = "tell you the answer" if largest == 1 else f"leave {plural(largest, 'word')} at most"
    if position.fallback:
        left = "narrow the words down"
    return f"Try {capitals(guess)}. It is a probe: it can't win, but it will {left}."
