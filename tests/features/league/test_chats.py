import json
from datetime import date, datetime
from zipfile import ZIP_BZIP2

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.reading import chats_in, read, results_of, zipped
from tests.support.sample_chat import WRITERS, Message, season
from wordle_tui.errors import BadInputError
from wordle_tui.features.league.chats import parse_chats, read_chats, sources
from wordle_tui.text.names import clean_name
from wordle_tui.text.share_reader import SkipReason

TODAY = date(2026, 3, 14)
SAMPLES = {name: write(season(TODAY, days=2)) for name, write in WRITERS.items()}


@pytest.mark.parametrize(
    "stamp",
    [
        "2/4/23, 10:35 PM - ",
        "2/4/23, 10:35\u202fPM - ",
        "23/06/2018, 01:55 p.m. - ",
        "13/3/26, 7:05\xa0a.\xa0m. - ",
        "03-06-2018, 01.55 PM - ",
        "2019-01-01 12:00 - ",
        "13.6.2018 klo 21.25.15 - ",
        "13.03.26, 7:05 nachm. - ",
        "13/03/2026 à 07:05 - ",
        "2026-03-13, 07 h 05 - ",
        "13.03.2026 г., 7:05 ч. - ",
        "2026/3/13 上午7:05 - ",
        "2026. 3. 13. 오전 7:05 - ",
        "07:05, 13/03/2026 - ",
        "13 Mar 2026, 07:05 – ",
        "١٣\u200f/٣\u200f/٢٠٢٦، ٧:٠٥ ص - ",
        "3/13/16, 7:05:41 AM: ",
        "\u200e[3/6/18 1:55:00 p. m.] ",
        "[2018/06/13, 21:25:15] ",
        "[2026/03/13 午後9:25:15] ",
        "[2026年3月13日 下午9:25:15] ",
        "[7:05 AM, 3/13/2026] ",
        "[13/03, 07:05] ",
        "20/12/2026, 1:05 in the afternoon - ",
        "03-03-26 08:00:12 ",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_whatsapp_is_read_in_any_language(stamp, newline):
    lines = [f"{stamp}A joined", f"{stamp}A: hello", f"{stamp}B - work: late", "Wordle 9 3/6"]
    assert read(newline.join(lines)) == ([("B - work", 9, "3")], [])


@pytest.mark.parametrize(
    ("messages", "results", "causes"),
    [
        (["\u202a+1 202\xa0555\u202c: Wordle 9 3/6"], [("+1 202 555", 9, "3")], []),
        (["~\u202fB: Wordle 9 3/6"], [("B", 9, "3")], []),
        (["B: Wordle 9 3/6", "~\u202fB: Wordle 9 4/6"], [("B", 9, "3"), ("B", 9, "4")], []),
        (["B: mine: Wordle 9 3/6"], [("B", 9, "3")], []),
        (["B: done by 7:05\nWordle 9 3/6"], [("B", 9, "3")], []),
        (["B: Wordle 9 3/6\nWordle 10 X/6"], [("B", 9, "3"), ("B", 10, "X")], []),
        (["B: Wordle 9\n\n3/6"], [("B", 9, "3")], []),
        (["B: 🟩🟩🟩🟩🟩"], [], [SkipReason.NO_HEADING]),
        (["B: Wordle 9 3/6\nand my sister\nWordle 9 4/6"], [], [SkipReason.SEVERAL] * 2),
        (["B: see\n[3/3, 7:05] C: Wordle 9 3/6"], [], [SkipReason.COPIED]),
        (["B: see\n[3/3, 7:05] C: a riddle, 3/4\nWordle 9 3/6"], [], [SkipReason.COPIED]),
        (["B: hi\nThe 3rd, at 7:05 - C: Wordle 9 3/6"], [], [SkipReason.COPIED]),
        (['B named the group "Best: \nWordle 9 1/6"'], [], [SkipReason.NO_SENDER]),
        (["Work: B: Wordle 9 3/6", "Work: C: Wordle 8 3/6"], [], [SkipReason.NO_SENDER] * 2),
    ],
)
def test_whatsapp_gives_a_result_only_to_whoever_played_it(messages, results, causes):
    text = "".join(f"3/3/26, 7:05 - {message}\n" for message in ["A: hello", *messages])
    assert read(text) == (results, causes)


def test_telegram_goes_by_account_and_skips_what_others_wrote():
    def message(account, name, text, **fields):
        return {"from": name, "from_id": account, "text": text, **fields}

    messages = [
        message("user1", "Old name", "Wordle 8 2/6"),
        message("user1", "A", ["Wordle ", {"type": "phone", "text": "1 009"}, " 3/6"]),
        message("user2", "A", "Wordle 8 4/6"),
        message("user3", None, "Wordle 8 5/6"),
        message("user1", "A", "Wordle 7 1/6", forwarded_from=None),
        message("user1", "A", [{"type": "blockquote", "text": "so\nWordle 7 1/6"}]),
        message("channel4", "The group", "Wordle 7 1/6"),
        {"type": "service", "actor": "A", "text": "Wordle 7 1/6"},
    ]
    results = [("A", 8, "2"), ("A", 1009, "3"), ("A", 8, "4"), ("user3", 8, "5")]
    expected = (
        results,
        [SkipReason.FORWARDED, SkipReason.QUOTED, SkipReason.BOT, SkipReason.NO_SENDER],
    )
    assert read({"messages": messages}) == expected
    assert read({"chats": {"list": [{"messages": messages}]}}) == expected
    assert read(zipped({"export/result.json": {"messages": messages}, "a.txt": ""})) == expected


def summary(text, is_bot=True, timestamp="2021-06-29T00:30:00+09:00"):
    people = {"1": "A", "2": "A B", "3": "C @ home", "4": "Twin", "5": "Twin", "6": "d_e"}
    mentions = [{"id": id_, "name": f"user{id_}", "nickname": name} for id_, name in people.items()]
    author = {"id": "9", "name": "Wordle", "isBot": is_bot}
    message = {"author": author, "content": text, "timestamp": timestamp, "mentions": mentions}
    return {"messages": [message]}


@pytest.mark.parametrize(
    ("players", "names", "causes"),
    [
        ("@A B @A", ["A B", "A"], []),
        ("<@2> <@!1>", ["A B", "A"], []),
        ("@C @ home @A", ["C @ home", "A"], []),
        ("@d\\_e @user1", ["d_e", "A"], []),
        ("@A Stranger <@77>", ["A Stranger", "77"], []),
        ("<@4> <@5>", ["Twin", "Twin"], []),
        ("@Twin @Unknown", [], [SkipReason.NO_SENDER] * 2),
    ],
)
def test_a_discord_summary_is_of_the_day_before(players, names, causes):
    chat = summary(f"🔥 Here are yesterday's results:\n👑 3/6: {players}")
    assert read(chat) == ([(name, 9, "3") for name in names], causes)


@pytest.mark.parametrize(
    ("chat", "causes"),
    [
        (summary("Here are yesterday's results:\n3/6: @A", is_bot=False), []),
        (summary("Here are yesterday's results:\n3/6: @A", timestamp="soon"), [SkipReason.UNDATED]),
        (summary("Here are last week's results:\n3/6: @A"), [SkipReason.UNDATED]),
        (summary("Wordle 9 3/6"), [SkipReason.BOT]),
    ],
)
def test_discord_takes_nothing_else_from_a_bot_or_its_imitator(chat, causes):
    assert read(chat) == ([], causes)


def test_slack_is_read_in_order_of_posting():
    def message(user, ts, text, **fields):
        return {"user": user, "ts": f"177252840{ts}.0001", "text": text, **fields}

    files = {
        "export/users.json": [{"id": "U1", "profile": {"display_name": "", "real_name": "A"}}],
        "export/wordle/2026-03-04.json": [message("U1", 5, "Wordle 9 1/6")],
        "export/wordle/2026-03-03.json": [
            message("U1", 1, "Wordle 9 3/6"),
            message("U2", 2, "Wordle 9 4/6", user_profile={"real_name": "Guest"}),
            message("U1", 3, "&gt; Wordle 8 4/6"),
            message("U1", 4, "", attachments=[{"text": "Wordle 8 4/6"}]),
        ],
        "__MACOSX/export/wordle/._2026-03-03.json": "\0",
    }
    results = [("A", 9, "3"), ("Guest", 9, "4"), ("A", 9, "1")]
    assert read(zipped(files)) == (results, [SkipReason.QUOTED, SkipReason.FORWARDED])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A — Today at 8:00 AM\nWordle 9 3/6", "looks like a chat"),
        ("A\n  7:05 AM\nWordle 9 3/6", "looks like a chat"),
        ("A 7:05\nWordle 9 3/6\nB 7:09\nWordle 10 3/6", "looks like a chat"),
        ("A, [03.03.26 07:05]\nWordle 9 3/6", "looks like a chat"),
        ("[3/3/2026 7:05 AM] a_user\nWordle 9 3/6", "looks like a chat"),
        ("A:\nWordle 9 3/6\nB:\nWordle 10 3/6", "looks like a chat"),
        ("Wordle 9 3/6\nWordle 9 4/6", "different results for puzzle 9"),
        ("<!DOCTYPE html><p>Wordle 9 3/6", "HTML"),
        ('[{"user": "U1", "text": "Wordle 9 3/6"}]', "not a whole chat"),
        ('{"messages": [{"content": "Wordle 9 3/6"}]}', "not a whole chat"),
        ("hello", "neither a chat nor a share text"),
    ],
)
def test_text_whose_senders_are_unsure_is_refused_with_a_form_that_works(text, cause):
    with pytest.raises(BadInputError, match=f"{cause}.*DiscordChatExporter as JSON"):
        parse_chats(text)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SAMPLES["telegram.json"][:-9], "not valid JSON at line"),
        (SAMPLES["slack.zip"][:-30], "damaged or cut short"),
        (zipped({"photo.jpg": ""}), "holds no chat"),
        (zipped({"_chat.txt": ""}, ZIP_BZIP2), "unusual compression"),
        (zipped({"messages.html": "<p>"}), "can't be read from HTML"),
        (zipped({"xl/workbook.xml": ""}), "Save the sheet as CSV"),
        (summary(""), "has messages but no text"),
        (b"[" * 100_000, "nested too deeply"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadInputError, match=cause):
        read(data)


def test_the_limit_is_on_the_chats_text_and_not_its_media(monkeypatch):
    monkeypatch.setattr(sources, "_MAX_BYTES", 1000)
    chat, long = "3/3/26, 7:05 - A: Wordle 9 3/6\n", " " * 1001
    media = {"WhatsApp-Chat mit B.txt": chat, "sent.txt": long, "film.mp4": long}
    assert read(zipped(media)) == ([("A", 9, "3")], [])
    for data in (chat + long, zipped({"_chat.txt": chat + long})):
        with pytest.raises(BadInputError, match="over the limit of 64 MB"):
            read(data)


# A WhatsApp line can't hold every name, and a summary can't hold an @. A remark with a / in it
# could be a result of its own.
names = st.text(st.characters(exclude_characters=':：@~"“”„«»\\'), max_size=12).map(
    lambda text: clean_name(f"Dr {text}")  # In a sheet, a bare 7 or X is a score.
)
remarks = st.text(st.characters(exclude_categories=["Cs", "Cc"], exclude_characters='>"“„«「?/'))
posts = st.tuples(st.integers(0, 3), st.integers(200, 1700), st.sampled_from("123456X"), remarks)


@settings(max_examples=8)
@pytest.mark.parametrize("form", WRITERS)
@given(
    st.lists(names, min_size=4, max_size=4, unique_by=str.casefold),
    st.lists(posts, min_size=1, unique_by=lambda post: post[:2]),
)
def test_every_result_goes_to_its_sender_whatever_the_names_and_remarks(form, players, posted):
    sent = datetime.fromisoformat("2026-03-03T07:05")
    messages = [
        Message(sent, players[who], f"Wordle {n:,} {outcome}/6\n{remark}", n, outcome)
        for who, n, outcome, remark in posted
    ]
    results, _ = read(WRITERS[form](messages))
    assert sorted(results) == sorted((m.name, m.puzzle, m.outcome) for m in messages)


def assert_read_or_refused(data):
    try:
        chats, message = chats_in(data), "read"
    except BadInputError as error:
        chats, message = [], str(error)
    assert message.isprintable()
    for chat in chats:
        for sender, share in chat.results:
            share.check()
            assert any(sender) or not chat.app


@settings(max_examples=20)
@pytest.mark.parametrize("form", WRITERS)
@given(st.randoms(use_true_random=True), st.binary(max_size=4))
def test_a_damaged_chat_is_read_or_refused(form, chance, junk):
    place = chance.randrange(len(data := SAMPLES[form]))
    assert_read_or_refused(data[:place] + junk + data[place + len(junk) :])


KEYS = [
    "text",
    "from",
    "from_id",
    "author",
    "content",
    "mentions",
    "id",
    "isBot",
    "user",
    "profile",
    "sender_name",
    "interaction",
]
leaves = st.sampled_from([None, True, 7, 1.5, "", " ", "\ud800\x1b", "Wordle 9 3/6", []])
values = st.recursive(
    leaves, lambda inner: st.dictionaries(st.sampled_from(KEYS), inner), max_leaves=6
)


@settings(max_examples=40)
@given(st.lists(st.dictionaries(st.sampled_from(KEYS), values), max_size=3))
def test_json_of_any_shape_is_read_or_refused(messages):
    assert_read_or_refused({"messages": messages})
    assert_read_or_refused(zipped({"users.json": messages, "a/2026-03-03.json": messages}))


@pytest.mark.parametrize("form", WRITERS)
def test_a_simulated_chat_gives_every_result(form):
    messages = season(TODAY, days=4)
    expected = sorted((m.name, m.puzzle, m.outcome) for m in messages if m.outcome)
    assert sorted(read(WRITERS[form](messages))[0]) == expected


@pytest.mark.parametrize("form", ["whatsapp-android.txt", "messenger.json"])
def test_the_parts_of_a_chat_make_one_in_order(tmp_path, form):
    messages = season(TODAY, days=4)
    paths = [tmp_path / f"WhatsApp Chat with Five{end}.txt" for end in (" (1)", "")]
    for path, part in zip(paths, (messages[12:], messages[:12]), strict=True):
        path.write_bytes(WRITERS[form](part))
    (chat,) = read_chats(paths)
    assert results_of(chat) == [(m.name, m.puzzle, m.outcome) for m in messages if m.outcome]
    assert (chat.id, chat.title) == (("1", "") if form == "messenger.json" else ("", "Five"))


def test_a_folder_gives_a_chat_for_each_discord_channel(tmp_path):
    def export(channel, *days):
        messages = [
            {
                "id": n,
                "timestamp": n,
                "author": {"id": "1", "name": "A"},
                "content": f"Wordle {n} 3/6",
            }
            for n in days
        ]
        place = {"guild": {"name": "Home"}, "channel": {"id": channel, "name": f"room{channel}"}}
        return json.dumps({**place, "messages": messages})

    files = {"a.json": export(1, 8, 9), "b.json": export(1, 7, 8), "c.json": export(2, 5)}
    for name, text in {**files, "notes.txt": "buy milk"}.items():
        (tmp_path / name).write_text(text)
    assert [
        (chat.id, chat.title, [puzzle for _, puzzle, _ in results_of(chat)])
        for chat in read_chats([tmp_path])
    ] == [("1", "Home #room1", [7, 8, 9]), ("2", "Home #room2", [5])]


def test_a_telegram_account_gives_each_chat_and_says_what_it_lacks():
    def chat(id_, type_, account):
        message = {"from": "A", "from_id": account, "text": "Wordle 9 3/6"}
        return {"id": id_, "name": f"Chat {id_}", "type": type_, "messages": [message]}

    chats = [chat(5, "private_group", "user1"), chat(2, "personal_chat", "user2")]
    group, private = chats_in({"personal_information": {"user_id": 1}, "chats": {"list": chats}})
    assert (group.id, group.title, group.own_account, private.id) == ("5", "Chat 5", "user1", "2")
    assert "only your own messages" in group.notices[0]
    assert not private.notices


def test_telegrams_escape_for_a_control_character_is_read():
    text = r'{"messages": [{"from": "A\\x", "text": "\x1B\nWordle 9 3/6"}]}'
    assert read(text) == ([("A\\x", 9, "3")], [])


def test_slacks_busy_channels_do_not_count_against_the_limit(monkeypatch):
    monkeypatch.setattr(sources, "_MAX_BYTES", 1000)
    files = {f"talk/2026-03-0{n}.json": [{"text": "a candle " * 100}] for n in range(1, 5)}
    files |= {f"{name}/2026-03-01.json": [{"user": "U1", "text": "Wordle 9 3/6"}] for name in "ab"}
    files["channels.json"] = [{"id": "C1", "name": "a"}]
    chats = chats_in(zipped(files))
    assert [(chat.id, chat.title) for chat in chats] == [("C1", "#a"), ("", "#b")]


def app_post(timestamp, content, **fields):
    author = {"id": "9", "name": "Wordle", "isBot": True}
    return {"author": author, "timestamp": f"2021-06-{timestamp}", "content": content, **fields}


def streak_post(timestamp, streak, line="3/6: <@1>"):
    text = f"**Your group is on a {streak} day streak!** Here are yesterday's results:\n{line}"
    return app_post(timestamp, text)


ALL_LOST = "Nobody got yesterday's Wordle... but today is a new day @A 🌞"


@pytest.mark.parametrize(
    ("posts", "puzzles"),
    [
        ([("21T08:00", 3), ("21T23:20", 4), ("23T08:00", 5)], [1, 2, 3]),
        # The usual time is before midnight, and one morning shows that a player is ahead.
        ([("21T23:00", 3), ("22T23:10", 4), ("24T07:00", 5)], [2, 3, 4]),
        ([("21T15:00-05:00", 3), ("22T15:00-05:00", 4), ("24T07:00-05:00", 5)], [2, 3, 4]),
        # Nobody can be ahead: one summary came before the next day had begun anywhere.
        ([("21T20:00", 3), ("22T09:00", 4), ("23T19:00", 5)], [1, 2, 3]),
        ([("22T01:00+12:00", 3), ("23T01:00+12:00", 4), ("23T21:00+12:00", 5)], [1, 2, 3]),
        ([("21T08:00-07:00", 3), ("22T09:00-07:00", 4)], [1, 2]),
        # A short streak is dated by the one after it, or by the habit of a longer one.
        ([("21T20:00", 3), ("22T08:00", 1)], [1, 2]),
        ([*((f"2{n}T08:00", n) for n in range(1, 8)), ("30T20:00", 1)], [*range(1, 8), 10]),
        ([("21T08:00", 3), ("24T08:00", 6)], [1, 4]),
        ([("21T08:00", 1), ("25T08:00", 2), ("27T08:00", 1)], [1, 5, 7]),
    ],
)
def test_the_streak_dates_a_discord_summary_when_the_clock_misleads(posts, puzzles):
    results, _ = read({"messages": [streak_post(*post) for post in posts]})
    assert [puzzle for _, puzzle, _ in results] == puzzles


@pytest.mark.parametrize("time", ["23:00+01:00", "16:05+00:00", "15:00-05:00", "11:00-08:00"])
def test_summaries_that_may_be_for_either_of_two_days_are_reported_and_not_counted(time):
    document = {"messages": [streak_post(f"2{n}T{time}", n) for n in (2, 3, 4)]}
    assert read(document) == ([], [SkipReason.UNDATED] * 3)
    assert "Post your share text" in chats_in(document)[0].notices[0]


def test_a_morning_summary_is_not_trusted_once_another_has_come_a_day_later():
    times = ["21T07:00-08:00", "22T07:00-08:00", "24T06:00-08:00"]
    posts = [streak_post(time, streak) for streak, time in enumerate(times, start=3)]
    assert read({"messages": posts}) == ([], [SkipReason.UNDATED] * 3)


def test_players_own_share_texts_correct_a_clock_that_is_always_a_day_out():
    own = [{"author": {"id": "1"}, "content": f"Wordle {n} {n}/6"} for n in (2, 3, 4)]
    posts = [streak_post(f"{19 + n}T23:00", n, f"{n}/6: <@1>") for n in (2, 3, 4)]
    results, _ = read({"messages": own + posts})
    assert results[3:] == results[:3]


NEW_YORK_MORNINGS = [streak_post(f"2{n}T08:05-05:00", n, f"{n}/6: <@1>") for n in (2, 3, 4)]


def test_a_dating_that_only_the_clock_suggests_is_reported():
    (chat,) = chats_in({"messages": NEW_YORK_MORNINGS})
    assert "3 days were dated by your clock, the last as puzzle 4 (23 June 2021)" in chat.notices[0]
    early = streak_post("25T04:00-05:00", 5)
    assert chats_in({"messages": [*NEW_YORK_MORNINGS, early]})[0].notices == []


def test_one_share_text_against_the_clock_stops_it_being_trusted():
    own = {"author": {"id": "1"}, "content": "Wordle 4 3/6"}
    assert read({"messages": [own, *NEW_YORK_MORNINGS]})[1] == [SkipReason.UNDATED] * 3


def test_a_player_known_to_be_ahead_in_one_streak_may_be_so_in_the_next():
    own = [{"author": {"id": "1"}, "content": f"Wordle {n + 1} {n}/6"} for n in (2, 3, 4)]
    later = streak_post("29T08:05-05:00", 1)
    assert read({"messages": [*own, *NEW_YORK_MORNINGS, later]})[1] == [SkipReason.UNDATED]


def test_everyone_mentioned_lost_when_nobody_got_it():
    posts = [streak_post("21T08:00", 3, "3/6: @A"), app_post("21T23:00", ALL_LOST)]
    assert read({"messages": posts}) == ([("A", 1, "3"), ("A", 2, "X")], [])


def test_discords_app_ties_an_old_nickname_to_its_account():
    user = {"id": "1", "name": "a", "nickname": "New"}
    posts = [
        app_post("20T08:00", "Old was playing", interaction={"name": "play", "user": user}),
        app_post("20T09:00", "", interaction={"name": "share", "user": user}),
        streak_post("21T08:00", 1, "3/6: @Old"),
    ]
    assert read({"messages": posts}) == ([("New", 1, "3")], [SkipReason.NOT_EXPORTED])


def test_an_imessage_export_counts_a_reply_once_and_knows_its_owner():
    time = "Mar 03, 2026  7:05:00 AM"
    (chat,) = chats_in(
        f"{time} (Read by you after 2 minutes)\nA\nWordle 9 3/6\nTapbacks:\nLoved by Me\n"
        f"    {time}\n    Me\n    Wordle 9 4/6\n\n{time}\nMe\nWordle 9 4/6\n\n"
        f"{time}\nB\nLoved “Wordle 9 4/6”\n"
    )
    assert results_of(chat) == [("A", 9, "3"), ("Me", 9, "4")]
    assert [each.cause for each in chat.skipped] == [SkipReason.QUOTED]
    assert chat.own_account == chat.results[1].sender.account


def test_messengers_encrypted_chats_are_read():
    messages = [{"senderName": n, "text": "Wordle 9 3/6"} for n in ("Zoë", "Facebook user")]
    assert read({"messages": messages}) == ([("Zoë", 9, "3")], [SkipReason.NO_SENDER])


@pytest.mark.parametrize(("names", "encoding"), [("Анна Иван", "cp1251"), ("José Zoë", "cp1252")])
def test_names_in_a_windows_encoding_are_kept(names, encoding):
    text = "".join(f"03.03.2026, 07:05 - {name}: Wordle 9 3/6\n" for name in names.split())
    assert [name for name, _, _ in read(text.encode(encoding))[0]] == names.split()
