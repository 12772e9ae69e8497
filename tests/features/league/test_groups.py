"""Groups, and the decisions laid over what was read, through the commands."""

import json

import pytest

from tests.support.games import win_daily
from wordle_tui.engine.series import Series
from wordle_tui.features.league.store import LeagueStore
from wordle_tui.play.friends import among_friends

GRID = "\n" + "⬛⬛🟨⬛🟩\n" * 4 + "🟩🟩🟩🟩🟩"


def whatsapp(**players):
    """Each player's outcomes start at puzzle 1,710. A dash is a day missed."""
    days = range(max(map(len, players.values())))
    return "".join(
        f"3/3/26, 7:05 - {name}: Wordle {1710 + day} {outcomes[day]}/6\n"
        for day in days
        for name, outcomes in players.items()
        if outcomes[day : day + 1].strip("-")
    )


def telegram(chat_id, *posts, title="Five"):
    messages = [{"from_id": id_, "from": name, "text": text} for id_, name, text in posts]
    return {"id": chat_id, "name": title, "type": "private_group", "messages": messages}


@pytest.fixture
def add(wordle, tmp_path):
    def add_file(content, *flags, title=""):
        path = tmp_path / (f"WhatsApp Chat with {title}.txt" if title else "chat.txt")
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        outcome = wordle("league", "add", path, *flags)
        assert outcome.status == 0, outcome
        return outcome.out

    return add_file


@pytest.fixture
def held(wordle):
    def outcomes_by_group_and_player():
        found = {}
        for row in json.loads(wordle("league", "results", "--json").out):
            players = found.setdefault(row["group"], {})
            players[row["name"]] = players.get(row["name"], "") + row["result"]
        return found

    return outcomes_by_group_and_player


@pytest.fixture
def move_to(wordle, monkeypatch, tmp_path):
    """Goes to another machine, and returns the export of the one that it leaves."""

    def move(machine):
        text = wordle("export").out
        monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / machine))
        return text

    return move


def test_a_group_counts_what_was_posted_and_not_your_own_history(wordle, add):
    add(whatsapp(Sam="22", Mum="44"), title="Home")
    wordle("log", "3/6", "--on", "300")
    assert wordle("league", "groups").out == "Home: 2 players, 4 results\n"


def test_each_chat_is_a_group_and_namesakes_stay_apart(wordle, add, held):
    assert "a new group, Home" in add(whatsapp(Me="33", Sam="22", Mum="44"), title="Home")
    add(whatsapp(Me="333", Sam="666"), title="Work")
    assert json.loads(wordle("league", "groups", "--json").out) == [
        {"name": "Work", "players": 2, "results": 6},
        {"name": "Home", "players": 3, "results": 6},
    ]
    assert "Mum" not in wordle("league", "--all", "--share").out
    assert json.loads(wordle("league", "--group", "home", "--json").out)["group"] == "Home"
    assert wordle("league", "rename", "mum", "Ma").out == "Mum is now Ma in Home.\n"
    wordle("league", "rename", "Sam", "Samuel")
    assert held() == {
        "Home": {"Me": "33", "Sam": "22", "Ma": "44"},
        "Work": {"Me": "333", "Samuel": "666"},
    }
    assert wordle("league", "day", "--group", "Pub").refused(2, "no group 'Pub'")


def test_a_player_of_two_older_groups_needs_the_group_named(wordle, add):
    for title, players in {"A": {"Sam": "2"}, "B": {"Sam": "3"}, "C": {"Jo": "44"}}.items():
        add(whatsapp(**players), title=title)
    assert wordle("league", "remove", "Sam").refused(2, "'B' and 'A'", "--group")


@pytest.mark.parametrize(
    ("players", "title", "groups"),
    [
        ({"A": "------3"}, "Home", 1),
        ({"A": "-453", "B": "-522", "C": "--66"}, "Renamed", 1),
        ({"A": "--53", "C": "--66"}, "", 1),
        ({"A": "-----3", "B": "-----4"}, "", 1),
        ({"A": "345", "D": "222"}, "", 2),
        ({"A": "345"}, "Private", 2),
        ({"A": "345", "B": "452", "D": "111"}, "", 2),
        ({"A": "111", "B": "111", "C": "111"}, "", 2),
    ],
)
def test_a_chat_is_known_by_its_title_or_its_results(add, held, players, title, groups):
    add(whatsapp(A="345", B="452", C="6-6"), title="Home")
    add(whatsapp(**players), title=title)
    assert len(held()) == groups


@pytest.mark.parametrize(
    ("first", "second", "groups"),
    [
        ({"Ana": "34", "Ben": "5"}, {"Ana Ruiz": "34", "Ben": "5"}, 1),
        ({"Ana": "3", "Ben": "4"}, {"Ana": "6", "Cy": "3"}, 2),
    ],
)
def test_a_few_results_tell_a_new_name_from_another_chat(add, held, first, second, groups):
    for players in (first, second):
        add(whatsapp(**players), title="Family")
    assert len(held()) == groups


FAMILY = {"Me": "345", "Mum": "452", "Dad": "6X6"}


@pytest.mark.parametrize(
    ("players", "groups"),
    [
        ({"Boss": "222"}, 2),
        ({"Me": "345", "Boss": "222"}, 2),
        ({"Me": "-----3", "Boss": "-----2", "Jo": "-----4"}, 2),
        ({"Me": "-----3", "Mum": "-----2", "Gran": "-----4"}, 1),
        ({"Gran": "-----4"}, 1),
        ({"Me": "345", "Mum": "452", "Pa": "6X6"}, 1),
    ],
)
@pytest.mark.parametrize("way", ["in turn", "at once", "on two machines"])
def test_chats_with_one_title_are_two_if_their_people_differ(
    wordle, held, move_to, tmp_path, players, groups, way
):
    files = [tmp_path / f"WhatsApp Chat with Wordle ({n}).txt" for n in (1, 2)]
    for file, chat in zip(files, (FAMILY, players), strict=True):
        file.write_text(whatsapp(**chat))
    wordle("league", "add", *(files if way == "at once" else files[:1]))
    export = move_to("there") if way == "on two machines" else None
    wordle("league", "add", files[1])
    if export:
        wordle("import", "-", stdin=export)
    assert len(held()) == groups
    before = held()
    for file in files:
        assert wordle("league", "add", file).out.startswith("Added 0 results")
    assert held() == before


@pytest.mark.parametrize("title", ["Wordle", ""])
@pytest.mark.parametrize(
    "work",
    [{"Boss": "2"}, {"Me": "345"}, {"Me": "111", "Mum": "111"}, {"Me": "---3", "Mum": "---4"}],
)
def test_only_an_id_or_results_take_a_chat_out_of_its_group(add, held, title, work):
    add(whatsapp(**FAMILY), "--group", "Family", title=title)
    add(whatsapp(**work), "--group", "Work", title=title)
    add(whatsapp(**FAMILY | {"Dad": "6X6--3"}), title=title)
    assert held() == {
        "Family": FAMILY | {"Dad": "6X63"},
        "Work": {name: outcomes.strip("-") for name, outcomes in work.items()},
    }


def test_a_chat_that_leaves_its_group_says_so(add, held):
    add(whatsapp(**FAMILY), title="Home")
    assert "was in Home until now" in add(whatsapp(**FAMILY), "--group", "Kin", title="Home")
    assert held() == {"Kin": FAMILY}


@pytest.mark.parametrize(("flags", "group"), [([], "Home"), (["--group", "Kin"], "Kin")])
@pytest.mark.parametrize(
    ("name", "players"), [("sam", {"Sam": "23"}), ("Jo", {"Sam": "2", "Jo": "3"})]
)
def test_pasted_text_joins_the_chat_that_comes_with_it(
    wordle, add, held, tmp_path, flags, group, name, players
):
    add(whatsapp(Sam="6666", Al="5555"), title="Work")
    (chat := tmp_path / "WhatsApp Chat with Home.txt").write_text(whatsapp(Sam="2"))
    wordle("league", "add", "-", chat, "--name", name, *flags, stdin="Wordle 1711 3/6")
    assert held() == {"Work": {"Sam": "6666", "Al": "5555"}, group: players}


@pytest.mark.parametrize("result", ["2", "none"])
@pytest.mark.parametrize(
    "sources", ["logged", "Home", "Work", "logged Home Work", "logged alone"], ids=str
)
def test_a_correction_settles_your_one_result_however_it_came(wordle, add, window, sources, result):
    def yours():
        in_tables = {
            tuple(share.outcome for name, share in league.results if name == league.you)
            for league in LeagueStore(window()).leagues()
        }
        assert in_tables == {tuple(game.outcome for game in window().times.games().values())}
        return in_tables.pop()

    if "logged" in sources:
        wordle("log", "crane", "sloth", "adieu", "audio", "abide", "--on", 1710)
    for title, friend in [] if "alone" in sources else [("Work", "Boss"), ("Home", "Mum")]:
        post = f"3/3/26, 7:05 - You: Wordle 1710 5/6{GRID}\n" if title in sources else ""
        add(post + whatsapp(**{friend: "33"}), title=title)
    assert "in place of 5/6" in wordle("league", "set", "you", 1710, result).out
    assert yours() == (() if result == "none" else (result,))
    assert "already" in wordle("league", "set", "you", 1710, result).out
    assert wordle("undo").out.startswith("Undid correcting your result")
    assert yours() == ("5",)


def test_the_latest_correction_of_yours_stands_whichever_command_made_it(wordle, add, held):
    add(f"3/3/26, 7:05 - You: Wordle 1710 5/6{GRID}\n", title="Home")
    for outcome, command in zip("2346", ["log", "set"] * 2, strict=True):
        if command == "log":
            wordle("log", outcome, "--on", 1710, "--replace")
        else:
            wordle("league", "set", "You", 1710, outcome)
        assert held() == {"Home": {"You": outcome}}


def test_you_are_you_to_every_command_whatever_your_name(wordle, add, held):
    wordle("settings", "name", "Alex")
    add(whatsapp(Alex="3", Jo="4"), title="Home")
    add("Wordle 1711 2/6", "--name", "you")
    assert held() == {"Home": {"Alex": "32", "Jo": "4"}}
    assert "Times: Alex" in wordle("league", "player", "you").out


@pytest.mark.parametrize("given_name", [None, "Annie", "you"])
def test_a_renamed_contact_is_still_one_player(wordle, add, held, given_name):
    add(whatsapp(Ana="23456", Ben="33333"), title="Home")
    if given_name:
        wordle("league", "rename", *(["You", "Ana"] if given_name == "you" else ["Ana", "Annie"]))
    name = {None: "Ruiz", "Annie": "Annie", "you": "Ana"}[given_name]
    report = add(chat := whatsapp(Ruiz="234561", Ben="33333", Cy="33333"), title="Home")
    assert report.startswith("Added 6 results")
    assert f"Ruiz has the results of {name if given_name else 'Ana'}" in report
    assert held() == {"Home": {name: "234561", "Ben": "33333", "Cy": "33333"}}
    wordle("league", "split", name)
    add(chat, title="Home")
    assert "234561" in held()["Home"].values()
    assert "23456" in held()["Home"].values()


@pytest.mark.parametrize(("grid", "players"), [("", 3), (GRID, 2)])
def test_one_result_shows_a_renamed_contact_only_with_its_grid(add, held, grid, players):
    for name in ("Ana", "Ruiz"):
        add(f"3/3/26, 7:05 - {name}: Wordle 1710 5/6{grid}\n" + whatsapp(Ben="3"), title="Home")
    assert len(held()["Home"]) == players


@pytest.mark.parametrize("by_adding", [True, False])
def test_you_stay_one_player_as_groups_are_merged_and_parted(wordle, add, held, window, by_adding):
    def you_by_group():
        return {each.group: each.you for each in LeagueStore(window()).leagues()}

    add(home := whatsapp(Dana="34", Sam="22"), title="Home")
    add(whatsapp(DR="-45", Sam="--6"), title="Work")
    wordle("league", "rename", "You", "Sam")
    assert "in Work" in wordle("league", "rename", "You", "DR").out
    wordle("league", "rename", "You", "Dana")
    if by_adding:
        message = add(home, "--group", "Work", title="Home")
    else:
        message = LeagueStore(window()).rename_group("Home", "Work")
    assert "Both chats have Sam." in message
    assert (held(), you_by_group()) == ({"Work": {"DR": "345", "Sam": "226"}}, {"Work": "DR"})
    add(home, "--group", "Home", title="Home")
    assert you_by_group() == {"Work": "DR", "Home": "DR"}
    assert held()["Home"] == {"DR": "345", "Sam": "22"}


def test_a_change_says_what_may_be_a_mistake(wordle, add):
    add(home := whatsapp(Sam="22", Mum="44"), title="Home")
    add(whatsapp(Sam="666", Jo="555", Al="-5"), title="Work")
    assert "The Sam in Home is another player" in wordle("league", "set", "Sam", 1710, 1).out
    assert "another" not in wordle("league", "remove", "Sam", "--group", "Home").out
    assert "Brought back Sam, whom you had removed" in add(home, title="Home")
    assert "differ" not in wordle("league", "rename", "Al", "Jo").out
    assert "differ on 3 puzzles" in wordle("league", "rename", "Sam", "Jo").out
    wordle("log", "3", "--on", 1710)
    assert "differ on 1 puzzle" in wordle("league", "rename", "You", "Mum").out


def test_a_correction_goes_to_the_series_that_was_played_that_day(wordle, add):
    add(whatsapp(Ana="3") + "3/4/26, 7:05 - Ana: Wordle TUI 63 2/6\n", title="Home")
    assert "Times 1,710" in wordle("league", "set", "Ana", "2026-02-23", 5).out
    assert "Wordle TUI 62" in wordle("league", "set", "Ana", "yesterday", 5).out


def test_a_whole_account_gives_each_chat_a_group_and_knows_you(wordle, add, held, window):
    me, contact = ("user1", "Me", "Wordle 1,718 4/6"), ("user3", "Ex", "Wordle 1,718 1/6")
    chats = [telegram(1, me, ("user2", "Jo", "Wordle 1,719 3/6")), telegram(2, contact, title="Ex")]
    account = {"personal_information": {"user_id": 1}, "chats": {"list": chats}}
    assert "you are Me" in add(account)
    assert "Ex" not in wordle("league", "--share").out
    assert held()["Five"] == {"Me": "4", "Jo": "3"}
    assert {puzzle: share.outcome for puzzle, share in window().times.posted().items()} == {
        1718: "4"
    }
    assert [share.outcome for share in among_friends(window(), Series.NYT, 1718)] == ["1"]


def test_two_chats_make_one_group_and_their_namesakes_can_be_split(wordle, add, held):
    add(whatsapp(Sam="22"), title="Home")
    add(whatsapp(Sam="-66"), "--group", "home", title="Work")
    add(whatsapp(Sam="-666"), title="Work")
    assert held() == {"Home": {"Sam": "2266"}}
    assert "now Sam and Sam (2)" in wordle("league", "split", "Sam").out
    assert held() == {"Home": {"Sam": "22", "Sam (2)": "666"}}
    add(whatsapp(Sam="-666"), "--group", "Office", title="Work")
    assert set(held()) == {"Home", "Office"}


def test_a_contact_and_a_stranger_with_one_name_stay_apart(add, held):
    add(whatsapp(**{"Sam": "22", "~Sam": "66"}), title="Home")
    assert held() == {"Home": {"Sam": "22", "Sam (2)": "66"}}


@pytest.mark.parametrize("mend", ["undo", "split", "remove and add again"])
def test_a_wrong_join_loses_nothing(wordle, add, held, mend):
    add(chat := whatsapp(Sam="234", Jo="555"), title="Home")
    add("Wordle 1710 6/6\nWordle 1711 6/6", "--name", "Mum")
    before = held()
    wordle("league", "rename", "Sam", "Mum")
    assert held() == {"Home": {"Jo": "555", "Mum": "234"}}
    if mend == "undo":
        assert wordle("undo").out == "Undid joining Sam to Mum in Home.\n"
    elif mend == "split":
        wordle("league", "split", "Mum")
    else:
        assert "wordle undo" in wordle("league", "remove", "Mum").out
        add(chat, title="Home")
    assert held() == before
    assert wordle("league", "split", "Mum").refused(2, "not joined")


def test_an_import_says_that_it_carries_a_removal(wordle, add, held, move_to):
    add(whatsapp(Sam="234", Jo="555"), title="Home")
    first = wordle("export").out
    wordle("league", "remove", "Sam")
    second = move_to("there")
    wordle("import", "-", stdin=first)
    assert "Took away 3 league results" in wordle("import", "-", stdin=second).out
    wordle("undo")
    assert held() == {"Home": {"Sam": "234", "Jo": "555"}}


def test_namesakes_from_two_machines_keep_their_own_results(wordle, add, held, move_to, clock):
    one, other = ("user1", "Sam"), ("user2", "Sam")
    add(telegram(1, (*one, "Wordle 9 2/6"), (*other, "Wordle 9 6/6")))
    text = move_to("there")
    clock("2026-03-04 10:00")
    add(telegram(1, (*other, "Wordle 19 5/6"), (*one, "Wordle 19 1/6")))
    wordle("import", "-", stdin=text)
    assert held() == {"Five": {"Sam": "21", "Sam (2)": "65"}}


def test_overlapping_stretches_from_two_machines_make_one_group(wordle, add, held, move_to):
    add(whatsapp(A="345", B="45"))
    wordle("league", "rename", "A", "Z")
    text = move_to("there")
    add(whatsapp(A="-453", B="-521"))
    wordle("import", "-", stdin=text)
    assert held() == {"WhatsApp": {"Z": "3453", "B": "4521"}}


def test_a_grid_beats_a_joke_and_a_correction_beats_both(wordle, add, held):
    chat = f"3/3/26, 7:05 - A: Wordle 1,718 1/6\n3/3/26, 7:06 - A: Wordle 1,718 5/6{GRID}\n"
    add(chat, title="Home")
    assert held() == {"Home": {"A": "5"}}
    assert "in place of 5/6. wordle undo" in wordle("league", "set", "a", "3", "March", "x").out
    wordle("league", "set", "A", "today", "2")
    assert "your correction stands" in add(chat, title="Home")
    assert held() == {"Home": {"A": "X2"}}
    wordle("league", "set", "A", 1718, "none")
    assert held() == {"Home": {"A": "2"}}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("A 1718 7", "1 to 6, X or none"),
        ("Z 1718 3", "no player 'Z'"),
        ("A 9999 3", "in the future"),
        ("A soon 3", "'soon'"),
        ("You today 3 --series daily", "always counts"),
    ],
)
def test_a_correction_that_cannot_be_made_says_why(wordle, add, window, arguments, cause):
    add(whatsapp(A="3"))
    win_daily(window())
    assert wordle("league", "set", *arguments.split()).refused(2, cause)


def test_renaming_yourself_changes_the_name_setting_until_it_is_undone(wordle, add, window):
    add(whatsapp(Alex="3"), title="Home")
    wordle("league", "rename", "You", "Alex")
    assert window().settings.name == "Alex"
    wordle("undo")
    assert window().settings.name == "You"


def test_a_name_taken_in_one_group_claims_no_namesake_in_another(wordle, add, held, window):
    win_daily(window())
    add(whatsapp(Alex="3"), title="Home")
    wordle("league", "rename", "You", "Alex")
    add(whatsapp(Alex="5", Jo="2"), title="Work")
    add(whatsapp(Mum="4"), title="Mum")
    assert [share.outcome for share in window().times.posted().values()] == ["3"]
    assert (set(held()["Work"]), set(held()["Mum"])) == ({"Alex", "Jo", "You"}, {"Alex", "Mum"})


def test_your_posts_are_found_in_a_copy_of_the_chat_that_had_another_title(wordle, add, move_to):
    add(whatsapp(Alex="345", Jo="222"), title="Home")
    wordle("league", "rename", "You", "Alex")
    export = move_to("there")
    add(whatsapp(Alex="3456", Jo="2222"), title="House")
    wordle("import", "-", stdin=export)
    assert json.loads(wordle("stats", "--mode", "nyt", "--json").out)["played"] == 4


def test_a_rename_that_joins_nobody_says_so(wordle, add):
    add(whatsapp(Mum="3"), title="Home")
    add(whatsapp(Alex="3", Sam="4"), title="Work")
    assert "The Mum in Home is another player" in wordle("league", "rename", "Sam", "Mum").out
    assert "Nobody in its chat has that name" in wordle("league", "rename", "You", "Alx").out
    assert wordle("league", "rename", "Work", "Job", "--group", "Work").refused(2, "is a group")


def test_the_name_setting_renames_you_after_a_rename(wordle, add, held, window):
    win_daily(window())
    add(whatsapp(Jo="3"), title="Home")
    wordle("league", "rename", "You", "Alex")
    wordle("settings", "name", "Lex")
    assert set(held()["Home"]) == {"Jo", "Lex"}


@pytest.mark.parametrize("command", ["league rename You Alex", "settings name Alex"])
def test_who_you_are_travels_with_an_export(wordle, add, held, window, move_to, command):
    win_daily(window())
    add(
        "3/4/26, 7:05 - Alex: Wordle TUI 63 1/6\n3/4/26, 7:05 - Jo: Wordle TUI 63 2/6", title="Home"
    )
    wordle(*command.split())
    wordle("import", "-", stdin=move_to("there"))
    assert held() == {"Home": {"Alex": "1", "Jo": "2"}}
    wordle("league", "split", "Alex")
    assert held() == {"Home": {"You": "1", "Alex": "1", "Jo": "2"}}


def test_saying_again_who_you_are_joins_no_two_friends(wordle, add, held, window):
    add(whatsapp(Alex="3", Jo="4"), title="Home")
    for name in ("Alex", "Jo"):
        wordle("league", "rename", "You", name)
    assert held() == {"Home": {"Alex": "3", "Jo": "4"}}
    assert LeagueStore(window()).league().you == "Jo"


def test_a_terminal_is_asked_which_player_you_are(wordle, window, monkeypatch, tmp_path):
    (path := tmp_path / "chat.txt").write_text(whatsapp(Alex="3", Jo="4"))
    monkeypatch.setattr("wordle_tui.features.league.commands.is_terminal", lambda _: True)
    assert "You are Jo" in wordle("league", "add", path, stdin="2\n").out
    assert "Which" not in wordle("league", "add", path).out
    assert window().times.posted()[1710].outcome == "4"


def test_a_shared_table_is_the_groups_even_after_your_own_daily(wordle, add, window):
    add(whatsapp(Jo="-------4"))
    win_daily(window())
    assert "Jo · 4.00" in wordle("league", "--share").out


def test_results_that_differ_only_in_hard_mode_are_one(wordle, held):
    result = {"series": "nyt", "puzzle": 9, "result": "3", "grid": "", "sender": "A", "account": ""}
    league = [result | {"stamp": 1, "hard": hard} for hard in (None, False, True)]
    export = {"format": "wordle-tui", "version": 2, "games": [], "league": league}
    wordle("import", "-", stdin=json.dumps(export))
    assert held() == {"Friends": {"A": "3"}}
    assert wordle("league", "remove", "A").status == 0


def test_the_chats_of_version_2_are_one_group_until_one_is_given_its_own(wordle, add, held):
    add(home := whatsapp(Me="33", Mum="44"), title="Home")
    add(work := whatsapp(Me="33", Boss="55"), title="Work")
    league = json.loads(wordle("export").out)["league"]
    for _ in range(2):
        wordle("undo")
    league = [{key: row[key] for key in row.keys() - {"chat", "change"}} for row in league]
    export = {"format": "wordle-tui", "version": 2, "games": [], "league": league}
    wordle("import", "-", stdin=json.dumps(export))
    for chat, title in [(home, "Home"), (work, "Work")]:
        assert add(chat, title=title).startswith("Added 0 results")
    add(whatsapp(Me="33", Stranger="11"), title="Pub")
    assert set(held()) == {"Friends", "Pub"}
    add(work, "--group", "Work", title="Work")
    assert held()["Work"] == {"Me": "33", "Boss": "55"}
    assert set(held()["Friends"]) == {"Me", "Mum", "Boss"}
