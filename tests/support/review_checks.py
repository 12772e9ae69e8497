"""What no review may say, checked by plain colouring with none of the coach's or solver's code."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import isclose

from wordle_tui.analysis.review import Review, RowReview
from wordle_tui.engine.difficulty import broken_clue
from wordle_tui.engine.feedback import row_for
from wordle_tui.engine.hints import HintKind, revealed_places
from wordle_tui.engine.record import GameRecord
from wordle_tui.solver.lists import WordLists

_NUMBERS = "none one two three four five six seven eight nine".split()  # noqa: SIM905
_NEVER_FOR_A_WIN = ("forgotten-clue", "unlikely-word", "repeated-letter", "needless-probe")


def colours(guess: str, answer: str) -> str:
    """Colour a guess the slow, obvious way."""
    spare = Counter(wanted for got, wanted in zip(guess, answer, strict=True) if got != wanted)
    marks = ""
    for got, wanted in zip(guess, answer, strict=True):
        marks += "G" if got == wanted else "Y" if spare[got] > 0 else "B"
        spare[got] -= got != wanted
    return marks


@dataclass
class Board:
    """A game as it stood before row `number`, counted from 0, and the best word recommended."""

    game: GameRecord
    lists: WordLists
    number: int
    best: str = ""

    @property
    def guess(self) -> str:
        return self.game.guesses[self.number]

    @property
    def earlier(self) -> tuple[str, ...]:
        return self.game.guesses[: self.number]

    @cached_property
    def revealed(self) -> list[int]:
        hints = [hint for hint in self.game.hints if hint.after_rows <= self.number]
        return revealed_places(self.game.answer, self.game.boards[0].rows, hints)

    @cached_property
    def knows_repeats(self) -> bool:
        return any(k is HintKind.REPEATS and after <= self.number for k, after in self.game.hints)

    def fits(self, word: str) -> bool:
        answer = self.game.answer
        return (
            all(colours(guess, word) == colours(guess, answer) for guess in self.earlier)
            and all(word[place] == answer[place] for place in self.revealed)
            and not (self.knows_repeats and _repeats(word) != _repeats(answer))
        )

    @cached_property
    def words(self) -> list[str]:
        return list(filter(self.fits, dict.fromkeys((*self.lists.answers, self.game.answer))))

    @cached_property
    def left(self) -> list[str]:
        shown = colours(self.guess, self.game.answer)
        return [word for word in self.words if colours(self.guess, word) == shown]

    def groups(self, guess: str) -> list[int]:
        return sorted(Counter(colours(guess, word) for word in self.words).values())

    def word_groups(self, guess: str) -> list[list[str]]:
        groups: dict[str, list[str]] = {}
        for word in self.words:
            groups.setdefault(colours(guess, word), []).append(word)
        return list(groups.values())

    def is_cut_to(self, most: int, size: int) -> bool:
        """Return whether the best word cuts all the words, or one of the guess's groups, so far."""
        return any(
            (max(Counter(colours(self.best, word) for word in words).values()), len(words))
            == (most, size)
            for words in (self.words, *self.word_groups(self.guess))
        )

    def typical(self, guess: str) -> int:
        return round(sum(size**2 for size in self.groups(guess)) / len(self.words))

    def having(self, letter: str, copies: int = 1) -> int:
        return sum(word.count(letter) >= copies for word in self.words)

    def having_at(self, letter: str, place: int) -> int:
        return sum(word[place] == letter for word in self.words)

    def new(self, word: str) -> list[str]:
        known = "".join((*self.earlier, *(self.game.answer[place] for place in self.revealed)))
        return [letter for letter in dict.fromkeys(word) if letter not in known]

    def shown_by(self, row: int, test: Callable[[str], bool]) -> bool:
        """Return whether a row's clue makes `test` true of every word, though not of the guess."""
        clue, answer = self.earlier[row - 1], self.game.answer
        words = (
            w for w in (answer, *self.lists.answers) if colours(clue, w) == colours(clue, answer)
        )
        return all(map(test, words)) and not test(self.guess)

    def is_dropped(self, letter: str) -> bool:
        answer = self.game.answer
        placed = {p for p in range(len(answer)) if any(g[p] == answer[p] for g in self.earlier)}
        moved = any(answer[p] == letter != self.guess[p] for p in (*placed, *self.revealed))
        return letter in answer and not self.new(letter) and (moved or letter not in self.guess)


def _repeats(word: str) -> bool:
    return len(set(word)) < len(word)


def _number(text: str) -> int:
    text = text.removeprefix("only ")
    return _NUMBERS.index(text) if text in _NUMBERS else int(text.replace(",", ""))


def _items(text: str) -> list[str]:
    return re.split(", | and | or ", text.lower())


# In a claim, # is a number, @ a letter, & a list of letters, % a word, and ~ a list of words.
_PARTS: dict[str, tuple[str, Callable[[str], object]]] = {
    "#": (rf"((?:only )?(?:\d+(?:,\d\d\d)*|{'|'.join(_NUMBERS)}))", _number),
    "@": (r"([A-Z])(?![A-Z])", str.lower),
    "&": (r"((?:[A-Z], )*(?:[A-Z] (?:and|or) )?[A-Z])\b", _items),
    "~": (r"((?:[A-Z]{4,}(?:, | and )?)+)", _items),
    "%": (r"([A-Z_]{4,})", str.lower),
}
CLAIMS: dict[str, Callable[..., bool]] = {
    r"row # showed that the #\w\w letter is @": lambda b, row, n, c: b.shown_by(
        row, lambda w: w[n - 1] == c
    ),
    r"row # showed that the #\w\w letter is not @": lambda b, row, n, c: b.shown_by(
        row, lambda w: w[n - 1] != c
    ),
    "row # showed that @ is in the answer": lambda b, row, c: b.shown_by(row, lambda w: c in w),
    "row # showed that the answer has no &": lambda b, row, letters: (
        all(b.shown_by(row, lambda w, c=c: c not in w) for c in letters)
        and set(letters) == set(b.guess) & set(b.earlier[row - 1]) - set(b.game.answer)
    ),
    "reused the gray &": lambda b, letters: (
        set(letters) == set(b.guess) & set("".join(b.earlier)) - set(b.game.answer)
    ),
    "row # showed that the answer has # @": lambda b, row, n, c: b.shown_by(
        row, lambda w: w.count(c) == n
    ),
    "row # showed that the answer has at least # @": lambda b, row, n, c: b.shown_by(
        row, lambda w: w.count(c) >= n
    ),
    r"a hint showed that the #\w\w letter is @": lambda b, n, c: (
        n - 1 in b.revealed and b.game.answer[n - 1] == c != b.guess[n - 1]
    ),
    "a hint showed that the answer repeats": lambda b: (
        b.knows_repeats and _repeats(b.game.answer) > _repeats(b.guess)
    ),
    "a hint showed that the answer has no rep": lambda b: (
        b.knows_repeats and _repeats(b.game.answer) < _repeats(b.guess)
    ),
    "Hints had cut the # words to #": lambda b, more, n: (
        more > n == len(b.words) and bool(b.game.hints)
    ),
    "already been played in row #": lambda b, row: b.earlier[row - 1] == b.guess,
    "couldn't be the answer|couldn't win|was a (?:good )?probe": lambda b: not b.fits(b.guess),
    "% fitted every clue": lambda b, word: b.fits(word),
    "% is not on the answer list, and you still found it": lambda b, word: (
        b.game.answer == word not in b.lists.answers
    ),
    "but is not on the answer list": lambda b: b.guess not in b.words,
    "No word on the answer list fitted": lambda b: (
        b.fits(b.guess) and not set(b.words) & set(b.lists.answers)
    ),
    "% was the only (?:word left on the list|listed word that fitted)": lambda b, word: (
        set(b.words) & set(b.lists.answers) == {word}
    ),
    "The answer is not on our list": lambda b: b.game.answer not in b.lists.answers,
    "% does without the &": lambda b, word, letters: all(
        Board(replace(b.game, guesses=(*b.earlier, word)), b.lists, b.number).is_dropped(c)
        for c in letters
    ),
    "left on the list repeated a letter": lambda b: (
        all(map(_repeats, b.words)) and bool(set(b.words) & set(b.lists.answers))
    ),
    "coin toss between % and %": lambda b, *words: (
        sorted(words) == sorted(b.words) and b.guess in words
    ),
    "you won it|it came off|you found it": lambda b: b.guess == b.game.answer,
    "went against you|it missed": lambda b: b.guess != b.game.answer,
    "% was a 1 in # chance": lambda b, word, n: word in b.words and n == len(b.words),
    "had a 1 in # chance": lambda b, n: b.best in b.words and n == len(b.words),
    "would have won": lambda b: b.best == b.game.answer,
    "[Oo]n the last row": lambda b: b.number == b.lists.variant.rows - 1,
    "with # words? left": lambda b, n: n == len(b.words),
    "It left # of # words": lambda b, after, before: (after, before) == (len(b.left), len(b.words)),
    "which was lucky": lambda b: len(b.left) <= b.typical(b.guess),
    "which was unlucky": lambda b: len(b.left) >= b.typical(b.guess),
    "left out the & that you had found": lambda b, letters: all(
        b.is_dropped(c) and c not in b.guess for c in letters
    ),
    "moved the & that you had placed": lambda b, letters: all(
        b.is_dropped(c) and c in b.guess for c in letters
    ),
    "% keeps all that you had found": lambda b, word: (
        not any(
            map(
                Board(replace(b.game, guesses=(*b.earlier, word)), b.lists, b.number).is_dropped,
                b.game.answer,
            )
        )
    ),
    "couldn't tell any of the # words apart": lambda b, n: b.groups(b.guess) == [n],
    "given # of the # words the same": lambda b, n, of: (
        (n, of) == (b.groups(b.guess)[-1], len(b.words))
    ),
    "couldn't tell apart # words in the trap %": lambda b, n, shape: (
        n
        in Counter(
            colours(b.guess, w) for w in b.words if re.fullmatch(shape.replace("_", "."), w)
        ).values()
    ),
    "% was a trap of # words": lambda b, shape, n: (
        n == len(b.words) and all(re.fullmatch(shape.replace("_", "."), w) for w in b.words)
    ),
    "given the other # words the same": lambda b, n: b.groups(b.guess) == [1, n],
    "given # of the other # words the same": lambda b, n, of: (
        (n, of + 1) == (b.groups(b.guess)[-1], len(b.words))
    ),
    "a second @, which # of the # words had": lambda b, c, n, of: (
        b.guess.count(c) > 1 and (n, of) == (b.having(c, 2), len(b.words))
    ),
    "tried # new letters?, &": lambda b, n, letters: (
        letters == b.new(b.guess) and n == len(letters)
    ),
    "tried no new letter": lambda b: not b.new(b.guess),
    "spent a tile on a second @": lambda b, c: b.guess.count(c) > 1,
    "spent # of its # tiles on vowels": lambda b, n, of: (
        (n, of) == (sum(c in "aeiou" for c in b.guess), len(b.guess))
    ),
    "tried &, which few answers have": lambda b, letters: all(
        c in b.guess and 8 * b.having(c) < len(b.words) for c in letters
    ),
    "tried @, which # of the # words had": lambda b, c, n, of: (
        c in b.new(b.guess) and (n, of) == (b.having(c), len(b.words))
    ),
    "and @, which # had": lambda b, c, n: c in b.new(b.guess) and n == b.having(c),
    "tests? &": lambda b, letters: all(
        c in b.best and 0 < b.having(c) < len(b.words) for c in letters
    ),
    r"@ \(in #": lambda b, c, n: c in b.best and c not in b.guess and n == b.having(c),
    # A letter that is blamed is rarer than the one that is praised in its place.
    r"tried @, which .* tests @ \(": lambda b, c, d: b.having(c) < b.having(d),
    r".*(?:tried|and) @, which .* and @ \(": lambda b, c, d: b.having(c) < b.having(d),
    "they make the trap %": lambda b, shape: (
        len(b.left) > 2 and all(re.fullmatch(shape.replace("_", "."), w) for w in b.left)
    ),
    r"\((?:such as )?~\)": lambda b, words: (
        set(words) <= set(b.words) and len({colours(b.guess, w) for w in words}) == 1
    ),
    r"\(~\)": lambda b, words: words in b.word_groups(b.guess),
    "leaves at most # of the # together": lambda b, n, of: b.is_cut_to(n, of),
    "tells all # apart": lambda b, of: b.is_cut_to(1, of),
    r"apart # words in the trap .* at most #": lambda b, of, n: 3 * n <= 2 * of,
    "as many as # of the # words": lambda b, n, of: (
        (n, of) == (b.groups(b.guess)[-1], len(b.words))
    ),
    "leaves # at most": lambda b, n: n == b.groups(b.best)[-1] < b.groups(b.guess)[-1],
    r"put @ #\w\w, where # of the # words": lambda b, c, at, n, of: (
        b.guess[at - 1] == c and (n, of) == (b.having_at(c, at - 1), len(b.words))
    ),
    r"put @ .* puts it #\w\w, where # had it": lambda b, c, at, n: (
        b.best[at - 1] == c and n == b.having_at(c, at - 1)
    ),
    "most of the words left repeated": lambda b: 2 * sum(map(_repeats, b.words)) > len(b.words),
    "get # different colourings from the # words": lambda b, own, n: (
        (n, own) == (len(b.words), len(b.groups(b.guess)))
    ),
    "can get #": lambda b, n: n == len(b.groups(b.best)) > len(b.groups(b.guess)),
    "% tells all # words apart": lambda b, word, n: b.groups(word) == [1] * n,
    "% typically leaves # words?, not #": lambda b, word, n, more: (
        (n, more) == (b.typical(word), b.typical(b.guess))
    ),
}


def falsehoods(review: Review, game: GameRecord, tested: Counter[str]) -> Iterator[str]:
    """Yield each false thing in a review, and count in `tested` the claims that it made."""
    for number, row in enumerate(review.rows):
        board = Board(game, review.lists, number, row.best)
        failed = [*_false_figures(row, board), *false_claims(row.sentence, board, tested)]
        yield from (
            f"{game.guesses} {game.answer} row {number + 1}: {each}: {row.sentence}"
            for each in failed
        )
    rows, line = review.rows, review.best_line
    parts = review.par + review.hint_cost + review.give_up_cost
    rules = {
        "the rows' costs add up": isclose(
            review.taken, parts + sum(row.choice_cost + row.luck_cost for row in rows)
        ),
        "only giving up costs as such": (review.give_up_cost > 0) == game.gave_up,
        "the verdict counts the mistakes": _NUMBERS[sum(row.skill < 90 for row in rows)]
        == review.verdict.replace("You made no ", "none ").split()[0].lower(),
        "luck is called good only if it was": " lucky" not in review.verdict
        or (review.luck > 50 and sum(row.luck_cost for row in rows) < 0),
        "luck is called bad only if it was": "unlucky" not in review.verdict
        or (review.luck < 50 and sum(row.luck_cost for row in rows) > 0),
        "a certain win is no average": not re.search(
            "with 1 word.*average", review.give_up_sentence
        ),
        "only hints save as such": bool(game.hints) or not review.hint_cost,
        "best play is legal": not any(
            broken_clue(row.guess, line[:n], game.difficulty) for n, row in enumerate(line)
        ),
        "best play's colours are right": all(
            str(row.pattern) == colours(row.guess, game.answer) for row in line
        ),
    }
    yield from (
        f"{game.guesses} {game.answer}: {rule}" for rule, holds in rules.items() if not holds
    )


def _false_figures(row: RowReview, board: Board) -> list[str]:
    game, guess, best, lists = board.game, board.guess, board.best, board.lists
    earlier = [row_for(word, game.answer) for word in board.earlier]
    dropped = sum(map(board.is_dropped, set(game.answer)))
    is_accident = not board.fits(guess) and dropped < 2 and len(board.new(guess)) < len(guess) - 1
    blamed = re.findall(r"(?:tried|and) ([A-Z]), which", row.sentence)
    advised = re.findall(r"\b[A-Z]\b(?! letter)", row.mistake.advice(lists) if row.mistake else "")
    secret = {word.upper() for word in board.left if word != guess}
    rules = {
        "the words before are those that fit": sorted(row.candidates) == sorted(board.words),
        "the words left are those that fit": sorted(row.left) == sorted(board.left),
        "the answer is left": game.answer in row.left,
        "the best word is legal": not broken_clue(best, earlier, game.difficulty)
        and best in lists.allowed
        and best not in lists.withheld,
        "the only word is the best": len(board.words) > 1 or [best] == board.words,
        "a win is no slip": guess != game.answer or row.mistake not in _NEVER_FOR_A_WIN,
        "an accident is a forgotten clue": not (is_accident and row.mistake)
        or row.mistake == "forgotten-clue",
        "a forgotten clue breaks one": row.mistake != "forgotten-clue" or not board.fits(guess),
        "low skill is a mistake": (row.skill < 90) == bool(row.mistake),
        "a mistake names a better word": not row.mistake
        or (best != guess and best.upper() in row.sentence),
        "no letter is both blamed and advised": not set(blamed) & set(advised),
        "a certain win is no average": len(board.words) > 1 or "on average" not in row.sentence,
        "a drill's trap shows only greens": all(
            letter in ("_", played)
            for shape in re.findall(r"in the trap ([A-Z_]+)\.", row.spoiler_free_sentence)
            for letter, played in zip(shape.lower(), guess, strict=True)
        ),
        "praise is for the best": "as good as any" not in row.sentence or row.skill == 99,
        "the scores are in range": 0 <= row.skill <= 99
        and 0 <= row.luck <= 99
        and row.choice_cost >= 0,
        "a drill's grade spoils nothing": not secret
        & set(re.findall("[A-Z]+", row.spoiler_free_sentence)),
        "it is plain English": not re.search(
            r"\b(1|one) (words|games|groups)|None|-\d|next to nothing|  |,[,.]|the  ?that",
            row.sentence,
        ),
    }
    return [rule for rule, holds in rules.items() if not holds]


def false_claims(sentence: str, board: Board, tested: Counter[str]) -> Iterator[str]:
    """Yield each claim in a sentence that the board contradicts."""
    for claim, holds in CLAIMS.items():
        parsers = [_PARTS[char][1] for char in claim if char in _PARTS]
        for match in re.finditer("".join(_PARTS.get(char, [char])[0] for char in claim), sentence):
            tested[claim] += 1
            values = (parse(text) for parse, text in zip(parsers, match.groups(), strict=True))
            if not holds(board, *values):
                yield claim
