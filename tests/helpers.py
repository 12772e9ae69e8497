import csv
from datetime import date

from hypothesis import strategies as st

from wordle_tui import Row, daily_answer, score
from wordle_tui.play import puzzles
from wordle_tui.play.play import Play

TODAY = date(2026, 3, 4)
ANSWER = daily_answer(TODAY)
MISSES = ["fuzzy", "jiffy", "vivid", "mummy", "kayak", "puppy"]

# A small alphabet makes repeated letters the usual case.
crowded_words = st.text("abcd", min_size=5, max_size=5)
any_words = st.text("abcdefghijklmnopqrstuvwxyz", min_size=5, max_size=5)
words_of_any_length = st.text("abcdefghijklmnopqrstuvwxyz", min_size=4, max_size=8)


def row(guess, answer):
    return Row(guess, score(guess, answer))


def table(path):
    return list(csv.DictReader(path.read_text().splitlines(), delimiter="\t"))


def played(history, record, *guesses):
    play = Play(history, record)
    for guess in guesses:
        play.guess(guess)
    return play


def daily(history, *guesses):
    return played(history, puzzles.daily(history), *guesses)


def win_daily(history, *misses):
    record = puzzles.daily(history)
    return played(history, record, *misses, record.answer)
