"""A small history with every kind of record, played through the game's own code."""

import json
import random
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, timedelta
from io import BytesIO
from itertools import islice
from pathlib import Path
from zoneinfo import ZoneInfo

import time_machine

from tests.support.sample_chat import android, discord_app, season, telegram
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.hints import HintKind
from wordle_tui.engine.language import ENGLISH, LANGUAGES
from wordle_tui.engine.pack import UKRAINIAN, Pack, language_of
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.engine.variant import (
    CLASSIC,
    Variant,
    main_variant,
    one_board_variants,
    shipped_variants,
    variants_of,
)
from wordle_tui.features.coach.drill import Drill
from wordle_tui.features.coach.drill_queue import drill_queue
from wordle_tui.features.league.chats import parse_chats
from wordle_tui.features.league.store import LeagueStore
from wordle_tui.features.packs.changes import add_pack, remove_pack
from wordle_tui.features.times import times_log
from wordle_tui.features.times.importing import read_imports, save_imports
from wordle_tui.play import clock, puzzles
from wordle_tui.play.carry_over import remove_carry_over, save_carry_over
from wordle_tui.play.history import History
from wordle_tui.play.session import GameSession
from wordle_tui.play.times import times_puzzle
from wordle_tui.play.undo import undo_last_change
from wordle_tui.storage import export_file, preferences
from wordle_tui.storage.contents import Contents
from wordle_tui.storage.files import DataFolder
from wordle_tui.storage.stats_file import StatsFile

FIXTURES = Path(__file__).parents[1] / "storage" / "fixtures"

_FIRST_MORNING = datetime(2026, 3, 3, 8, tzinfo=ZoneInfo("Europe/Paris"))
_SETTINGS = {
    "difficulty": "hard", "theme": "light", "high-contrast": "on", "symbols": "on",
    "large-letters": "off", "animations": "off", "advice": "any-word", "keyboard": "dvorak",
    "name": "Zoë", "language": "es",
}  # fmt: skip
# A chat in which a contact and a stranger have the same name.
_NAMESAKES = """\
3/3/26, 9:00 AM - Sam: Wordle 1,718 2/6
3/3/26, 9:01 AM - ~\u202fSam: Wordle 1,718 6/6
3/3/26, 9:02 AM - Mum: Wordle 1,718 4/6
3/3/26, 9:03 AM - Zo: Wordle 1,700 5/6
"""
# What only another release can make: a league from before groups, and a variant unknown here.
_FROM_OTHER_RELEASES = {
    "games": [{"id": "a1", "variant": "klingon", "mode": "duel", "guesses": ["Qapla'"]}],
    "drills": [{
        "played": "2026-03-01T10:00:00+01:00", "difficulty": "normal", "clues": "QAPLA=BBBBB",
        "kind": "trap", "passed": True, "variant": "klingon",
    }],
    "league": [{
        "series": "nyt", "puzzle": 1600, "result": "3", "hard": None, "grid": "",
        "sender": "Al", "account": "", "stamp": 1,
    }],
    "league_names": [{"sender": "Al", "player": "Alice", "stamp": 2}],
}  # fmt: skip


def history_in(home: Path, *, keep_unsaved: bool = False) -> History:
    return History(StatsFile(DataFolder(home)), keep_unsaved=keep_unsaved)


def misses(variant: Variant, count: int) -> list[str]:
    """Return `count` allowed words that are never an answer."""
    lexicon = variant.lexicon
    answers = {*lexicon.answers, *lexicon.schedule}
    return list(islice((word for word in lexicon.allowed if word not in answers), count))


def add_variety(history: History) -> None:
    """Add packs, English games, Times games and two groups. Leave today's dailies unfinished."""
    _add_packs(history)
    for variant in variants_of(ENGLISH):
        _play(history, puzzles.daily(history, variant), misses(variant, 1))
        _win(history, puzzles.practice(history, 1, variant))
    _log_games(history)
    _add_family(history)
    _add_friends(history)


def _play(
    history: History,
    record: GameRecord,
    guesses: Iterable[str],
    difficulty: Difficulty | None = None,
) -> GameSession:
    session = GameSession(history, record, difficulty)
    for guess in guesses:
        session.guess(guess)
    return session


def _win(history: History, record: GameRecord, difficulty: Difficulty | None = None) -> None:
    _play(history, record, [*misses(record.variant, 1), *record.answers], difficulty)


def _log_games(history: History) -> None:
    today = times_puzzle()
    games = [
        TimesGame.from_words(today - 1, ["crane", "abide"], "abide", hard=True),
        TimesGame.from_words(today - 2, misses(CLASSIC, CLASSIC.rows), "sloth"),
        *(TimesGame.from_words(today - age, ["tight"], "tight") for age in (3, 4)),
        TimesGame(today - 5, "2", grid="BBYBG GGGGG", archive=True),
        TimesGame(today - 6, "4"),
    ]
    for game in games:
        times_log.log_game(history, game)
    replacement = TimesGame.from_words(today - 3, ["light", "tight"], "tight")
    times_log.log_game(history, replacement, replace=True)
    times_log.delete_game(history, today - 4)


def _add_family(history: History) -> None:
    family = LeagueStore(history)
    family.add(*parse_chats(_NAMESAKES), group="Home")
    family.rename_group("Home", "Family")
    family.identify("Zo", "Family")
    family.rename("Mum", "Sam", "Family")
    family.split("Sam", "Family")


def _add_friends(history: History) -> None:
    friends, today = LeagueStore(history), clock.today()
    summaries = discord_app(season(today - timedelta(days=2), days=1))
    friends.add(*parse_chats(android(season(today, days=2)).decode()))
    friends.add(*parse_chats(f"Wordle TUI {clock.todays_puzzle() - 1} X/6"), name="Night Owl 🦉")
    friends.add(*parse_chats(summaries.decode()), group=friends.league().group)
    friends.rename("Early Bird", "Lark")
    friends.set_result("Lark", "yesterday", "2")
    friends.remove("Café - [work]")


def _add_every_ending(history: History) -> None:
    for variant in variants_of(ENGLISH):
        _play(history, puzzles.by_number(history, 12, variant), misses(variant, variant.rows))
    for variant in one_board_variants(ENGLISH):
        _win(history, puzzles.challenge(history, variant.lexicon.answers[0]), Difficulty.ULTRA)
    _play(history, puzzles.by_number(history, 13), []).give_up()
    _play(history, puzzles.practice(history, 2), ["crane"], Difficulty.HARD).give_up()
    for record in (
        puzzles.by_number(history, 14),
        puzzles.challenge(history, "planet"),
        puzzles.practice(history, 3),
        puzzles.practice(history, 3, shipped_variants()["2-board"]),
    ):
        session = _play(history, record, misses(record.variant, 1))
        for kind in session.offered_hints.values():
            session.take_hint(kind)
    _play(history, puzzles.by_number(history, 15), []).take_hint(HintKind.LETTER)


def _add_languages(history: History) -> None:
    for language in (each for each in LANGUAGES.values() if each != ENGLISH):
        for variant in variants_of(language):
            _win(history, puzzles.daily(history, variant))
        variant = main_variant(language)
        # An answer with a letter beyond A to Z, where the language has one.
        answer = min(variant.lexicon.answers, key=str.isascii)
        _win(history, puzzles.challenge(history, answer, language), Difficulty.HARD)
        _play(history, puzzles.by_number(history, 12, variant), misses(variant, 1)).give_up()
        _play(history, puzzles.practice(history, 1, variant), []).take_hint(HintKind.LETTER)


def _add_drills(history: History, variant: Variant) -> None:
    rng = random.Random(1)
    exercise, guess = next(drill_queue(history, [], "trap", rng, variant)), misses(variant, 1)[0]
    for _ in ("missed", "passed"):
        drill = Drill(history, exercise, rng)
        drill.guess(guess)
        drill.save_result(grade := drill.grade())
        guess = grade.review.best


def _add_packs(history: History) -> None:
    birds = Pack("Birds", ("heron", "wren"), ("", ""), ("wades", ""), guesses=("rook",))
    add_pack(history, birds)
    variant = main_variant(language_of(birds))
    _play(history, game := puzzles.daily(history, variant), game.answers)
    _play(history, puzzles.practice(history, 1, variant), []).take_hint(HintKind.LETTER)
    add_pack(history, replace(birds, words=("robin", "swallow")), replacing=True)
    ukrainian = Pack("Мова", ("вода", "їжак"), ("", ""), ("", ""), letters=UKRAINIAN.letters)
    add_pack(history, ukrainian)
    _play(
        history, game := puzzles.daily(history, main_variant(language_of(ukrainian))), game.answers
    )
    remove_pack(history, "Мова")
    add_pack(history, Pack("Clase", ("arbol", "niño"), ("árbol", ""), ("tree", "child"), "es"))


def _import(history: History, text: str) -> None:
    save_imports(history, read_imports([BytesIO(text.encode())]))


def _export_of(lists: dict[str, object]) -> str:
    return json.dumps({"format": export_file.FORMAT, "version": export_file.VERSION} | lists)


def _add_imports_and_undos(history: History) -> None:
    _import(history, _export_of(_FROM_OTHER_RELEASES))
    _import(history, "Date,Score\n2026-01-10,3\n2026-01-11,X\n")
    save_carry_over(history, [Mode.NYT], "0,2,8,6,2,1,1", "0", "9", "2026-01-10")
    LeagueStore(history).add(*parse_chats(telegram(season(date(2026, 2, 1), days=1)).decode()))
    times_log.log_game(history, TimesGame(1500, "1"))
    undo_last_change(history)
    rename = {"sender": "Al", "player": "Alfred", "stamp": 3}
    _import(history, _export_of({"games": [], "league_names": [rename]}))
    undo_last_change(history)


def play_full_history(history: History, elsewhere: History) -> None:
    """Fill `history` with every kind of record, some merged in from `elsewhere`."""
    with time_machine.travel(_FIRST_MORNING, tick=False) as time:
        for variant in variants_of(ENGLISH):
            _win(history, puzzles.daily(history, variant))
        save_carry_over(history, [Mode.DAILY], "0,3,11,14,7,3,2", "5", "17")
        save_carry_over(history, [Mode.NYT], "1,0,0,0,0,0,0")
        remove_carry_over(history, [Mode.NYT])
        time.shift(timedelta(hours=1))
        _play(elsewhere, puzzles.daily(elsewhere), misses(CLASSIC, CLASSIC.rows))
        history.records.merge(Contents(elsewhere.games.all_games()))
        time.shift(timedelta(days=1))
        add_variety(history)
        time.shift(timedelta(hours=1))
        _add_every_ending(history)
        _add_languages(history)
        for variant in (CLASSIC, main_variant(LANGUAGES["es"])):
            _add_drills(history, variant)
        for key, text in _SETTINGS.items():
            history.preferences.change(key, text)
        _add_imports_and_undos(history)
    history.preferences.mark_welcomed()
    history.store.file.write(preferences.add_notice, "No backup was taken.")
