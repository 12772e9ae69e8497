import json
from datetime import date
from fractions import Fraction

import pytest

from tests.support.games import ANSWER, win_daily
from tests.support.sample_chat import WRITERS, season
from wordle_tui.errors import BadInputError
from wordle_tui.features.league.chats import parse_chats
from wordle_tui.features.league.store import LeagueStore

SEASON = season(date(2026, 3, 3), days=40)
GRID = "\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩"


def chat(*messages):
    return "".join(f"3/3/26, 7:05 - {message}\n" for message in messages)


@pytest.fixture
def add(wordle):
    return lambda text, *flags: wordle("league", "add", "-", *flags, stdin=text)


@pytest.fixture
def held(wordle):
    def results():
        rows = json.loads(wordle("league", "results", "--json").out)
        return [f"{row['name']} {row['puzzle']} {row['result']}" for row in rows]

    return results


def worked_by_hand(first, last):
    """The table, from what the simulation posted and none of the league's code."""
    games = [m for m in SEASON if m.outcome and first <= m.sent.date().isoformat() <= last]
    scores = {(m.name, m.puzzle): int(m.outcome.replace("X", "7")) for m in games}
    rows = {}
    for name in {m.name for m in games}:
        own = {puzzle: score for (who, puzzle), score in scores.items() if who == name}
        rivals = [[s for (w, p), s in scores.items() if p == n and w != name] for n in own]
        crowns = sum(bool(r) and s <= min(r) for s, r in zip(own.values(), rivals, strict=True))
        mean, won = Fraction(sum(own.values()), len(own)), sum(s < 7 for s in own.values())
        rows[name] = {"name": name, "played": len(own), "won": won, "mean": mean, "crowns": crowns}
    most = max(row["played"] for row in rows.values())
    means = {name: row["mean"] for name, row in rows.items() if row["played"] >= most / 2}
    ranks = {
        name: 1 + sum(other < mean for other in means.values()) for name, mean in means.items()
    }
    return {n: row | {"mean": float(row["mean"]), "rank": ranks.get(n)} for n, row in rows.items()}


def test_the_season_has_losses_and_a_player_with_no_rank():
    rows = worked_by_hand("2026-01-01", "2026-03-04").values()
    assert any(row["won"] < row["played"] for row in rows)
    assert [row["rank"] for row in rows].count(None) == 1


@pytest.mark.parametrize("form", WRITERS)
def test_a_season_gives_the_same_tables_in_every_format(wordle, tmp_path, form):
    (tmp_path / form).write_bytes(WRITERS[form](SEASON))
    results = sum(bool(message.outcome) for message in SEASON)
    assert wordle("league", "add", tmp_path / form).out.startswith(f"Added {results} results")
    before = wordle("export").out
    assert f"{results} were here already" in wordle("league", "add", tmp_path / form).out
    assert wordle("export").out == before
    for flags, first, last in [
        ("--all", "2026-01-01", "2026-03-04"),
        ("", "2026-03-01", "2026-03-04"),
        ("--month --back 1", "2026-02-01", "2026-02-28"),
        ("--week", "2026-03-02", "2026-03-04"),
        ("--week --back 2", "2026-02-16", "2026-02-22"),
    ]:
        table = json.loads(wordle("league", *flags.split(), "--json").out)
        assert all(row.pop("streak") >= 0 for row in table["players"])
        assert {row["name"]: row for row in table["players"]} == worked_by_hand(first, last)
        ranks = [row["rank"] or 99 for row in table["players"]]
        assert (table["series"], ranks) == ("nyt", sorted(ranks))


def test_adding_says_what_was_skipped_and_keeps_nothing_else_of_the_chat(add, home):
    outcome = add(
        chat("A: a secret\nWordle 9 3/6", "A: Wordle 9 2/6", "B: Wordle TUI archive 3 1/6")
    )
    assert outcome.out.splitlines() == [
        "Added 1 result for A.",
        "The results go in a new group, WhatsApp.",
        "Skipped 1 result from an archive, so not played on the day "
        "('Wordle TUI archive 3 1/6' from B).",
        "Skipped 1 result for a puzzle where another result of the player's stands "
        "('9 2/6' from A).",
        "If the wrong one stands, run wordle league set NAME PUZZLE RESULT, "
        "or press E in the league.",
        "If you post there too, run wordle league rename You NAME.",
    ]
    assert b"secret" not in (home / "stats.sqlite3").read_bytes()


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("Wordle 9 3/6", [], "Add --name"),
        ("Wordle 9 3/6", ["--name", " "], "can't be empty"),
        ("Wordle 9 3/6\nWordle 9 4/6", ["--name", "A"], "different results"),
        (chat("B: Wordle 9 3/6"), ["--name", "A"], "Drop --name"),
        ('{"messages": [', [], "not valid JSON"),
        ("Date,Player,Score\n2026-03-01,A,", [], "has no scores"),
        ("Sender,Text\nA,hello", [], "has no scores"),
        ('[{"game_data": {"boardState": []}}]', [], "Use wordle import"),
        ('{"format": "wordle-tui", "games": []}', [], "Use wordle import"),
    ],
)
def test_bad_input_changes_nothing(add, home, text, flags, cause):
    assert add(text, *flags).refused(2, cause)
    assert not (home / "stats.sqlite3").exists()


@pytest.mark.parametrize("command", ["import -", "league add -", "league add - --name A"])
@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("Amount", "4 3 12"),
        ("Amount", "4 8 9"),
        ("Amount", "4.00 2.50 $30"),
        ("Amount", "4 tbc tbc"),
        ("Score", "85 4 92"),
    ],
)
def test_a_column_of_other_figures_is_not_read_as_scores(wordle, command, name, cells):
    rows = [f"2026-03-0{day},Bus,{cell}" for day, cell in enumerate(cells.split(), start=1)]
    sheet = "\n".join([f"Date,Item,{name}", *rows])
    assert wordle(*command.split(), stdin=sheet).refused(2, "sheet")


def test_a_chat_with_no_results_says_so(add):
    assert "has no share text" in add(chat("A: hello", "B: hi")).out


def test_a_screen_cannot_give_a_chat_to_one_name_either(window):
    for text, name in [(chat("B: Wordle 9 3/6"), "A"), ("Wordle 9 3/6", None)]:
        with pytest.raises(BadInputError, match="name"):
            LeagueStore(window()).add(parse_chats(text)[0], name=name)


def test_a_rename_joins_two_players_and_later_imports_follow_it(wordle, add, held):
    add(chat("A: Wordle 9 3/6", "B: Wordle 9 4/6", "B: Wordle 10 5/6"))
    assert "now one player" in wordle("league", "rename", "b", "A").out
    wordle("league", "rename", "A", "Z")
    add(chat("B: Wordle 10 5/6", "B: Wordle 11 2/6"))
    add("Wordle 12 1/6", "--name", "z")
    assert held() == ["Z 9 3", "Z 10 5", "Z 11 2", "Z 12 1"]


def test_two_players_can_swap_names(wordle, add, held):
    add(chat("A: Wordle 9 3/6", "B: Wordle 9 4/6"))
    for old, new in ["AC", "BA", "CB"]:
        wordle("league", "rename", old, new)
    add(chat("A: Wordle 9 3/6", "A: Wordle 10 3/6"))
    add("Wordle 10 4/6", "--name", "A")
    assert held() == ["A 9 4", "B 9 3", "A 10 4", "B 10 3"]


def test_removing_and_adding_again_undoes_a_mistaken_join(wordle, add, held):
    both = chat("A: Wordle 9 3/6", "B: Wordle 9 4/6", "C: Wordle 9 5/6")
    add(both)
    wordle("league", "rename", "B", "A")
    wordle("league", "remove", "A")
    assert held() == ["C 9 5"]
    assert wordle("league", "remove", "A").refused(2, "no player 'A'")
    add(both)
    assert held() == ["A 9 3", "B 9 4", "C 9 5"]


def test_an_account_keeps_its_results_from_one_export_to_the_next(add, held):
    def export(*posts):
        messages = [{"from_id": id_, "from": name, "text": text} for id_, name, text in posts]
        return json.dumps({"id": 1, "messages": messages})

    add(export(("user1", "A", "Wordle 9 3/6")))
    later = add(export(("user2", "A", "Wordle 10 6/6"), ("user1", "New", "Wordle 10 2/6")))
    assert "Numbered A (2)" in later.out
    assert held() == ["A 9 3", "A 10 2", "A (2) 10 6"]


def test_your_own_games_stand_under_your_name_in_the_chat(wordle, window, add, held):
    win_daily(window(), "fuzzy")
    wordle("archive", "12", stdin=":giveup\ny\n")
    add(chat("Me 🙂: Wordle TUI 63 1/6", "Me 🙂: Wordle TUI 62 5/6"))
    assert held() == ["Me 🙂 62 5", "Me 🙂 63 1", "You 63 2"]
    assert wordle("league", "remove", "You").refused(2, "is you")
    wordle("settings", "name", "Me 🙂")
    assert held() == ["Me 🙂 62 5", "Me 🙂 63 2"]
    wordle("league", "rename", "Me 🙂", "[b]I")
    assert held() == ["[b]I 62 5", "[b]I 63 2"]


def test_a_friends_grid_shows_once_you_finish_the_puzzle(wordle, add):
    add(f"Wordle TUI 63 2/6{GRID}", "--name", "A")
    assert "hidden" in (before := wordle("league", "day").out)
    wordle(stdin=ANSWER)
    after = wordle("league", "day").out
    assert "(·)" not in before
    assert "(·)" in after
    assert "hidden" not in after
    assert "You lead 1-0" in wordle("league", "player", "a").out


@pytest.mark.parametrize(
    "flags", ["--week --all", "--all --back 1", "--share --json", "--json results", "player Z"]
)
def test_options_that_make_no_sense_are_refused(wordle, flags):
    assert wordle("league", *flags.split()).refused(2)
