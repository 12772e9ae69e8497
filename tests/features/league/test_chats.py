import json
from datetime import date, datetime
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.sample_chat import WRITERS, Message, season
from wordle_tui.errors import BadInputError
from wordle_tui.features.league.chats import parse_chats, read_chats, sources
from wordle_tui.features.league.roster import Roster
from wordle_tui.text.names import clean_name
from wordle_tui.text.share_reader import SkipReason

TODAY = date(2026, 3, 14)
NOW = datetime.fromisoformat("2026-03-14T09:00Z")
SAMPLES = {name: write(season(TODAY, days=2)) for name, write in WRITERS.items()}


def read(source):
    """Each name, puzzle and outcome that would be added, and the causes of what is skipped."""
    data = json.dumps(source) if isinstance(source, dict) else source
    chat, *_ = read_chats([BytesIO(data.encode() if isinstance(data, str) else data)])
    added = Roster([], []).add(chat, "Me" if chat.needs_name else None, NOW)
    results = [(p.sender, p.share.puzzle, p.share.outcome) for p in added.results]
    return results, [each.cause for each in added.skipped]


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(data := BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content if isinstance(content, str) else json.dumps(content))
    return data.getvalue()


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
        (["B: Wordle 9 3/6", "~\u202fB: Wordle 9 4/6"], [("B", 9, "3"), ("B (2)", 9, "4")], []),
        (["B: mine: Wordle 9 3/6"], [("B", 9, "3")], []),
        (["B: done by 7:05\nWordle 9 3/6"], [("B", 9, "3")], []),
        (["B: Wordle 9 3/6\nWordle 10 X/6"], [("B", 9, "3"), ("B", 10, "X")], []),
        (["B: Wordle 9 3/6", "B: Wordle 9 1/6"], [("B", 9, "3")], [SkipReason.SECOND]),
        (["B: Wordle 9 3/6\nand my sister\nWordle 9 4/6"], [], [SkipReason.SEVERAL] * 2),
        (["B: see\n[3/3, 7:05] C: Wordle 9 3/6"], [], [SkipReason.COPIED]),
        (["B: see\n[3/3, 7:05] C: a riddle, 3/4\nWordle 9 3/6"], [], [SkipReason.COPIED]),
        (["B: hi\nThe 3rd, at 7:05 - C: Wordle 9 3/6"], [], [SkipReason.COPIED]),
        (['B named the group "Best: \nWordle 9 1/6"'], [], [SkipReason.NO_SENDER]),
        (["Work: B: Wordle 9 3/6", "Work: C: Wordle 8 3/6"], [], [SkipReason.NO_SENDER] * 2),
        (["B: Wordle 9,999 1/6"], [], [SkipReason.FUTURE]),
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
    results = [("A", 8, "2"), ("A", 1009, "3"), ("A (2)", 8, "4"), ("user3", 8, "5")]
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
        ("<@4> <@5>", ["Twin", "Twin (2)"], []),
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


def test_slack_takes_the_earliest_result():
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
    causes = [SkipReason.QUOTED, SkipReason.FORWARDED, SkipReason.SECOND]
    assert read(zipped(files)) == ([("A", 9, "3"), ("Guest", 9, "4")], causes)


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
        ('AuthorID,Author,Date,Content\n1,a,2,"Wordle 9 3/6"', "CSV"),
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
names = st.text(st.characters(exclude_characters=':：@~"“”„«»\\'), max_size=12).map(clean_name)
remarks = st.text(st.characters(exclude_categories=["Cs", "Cc"], exclude_characters='>"“„«「?/'))
posts = st.tuples(st.integers(0, 3), st.integers(200, 1700), st.sampled_from("123456X"), remarks)


@settings(max_examples=25)
@pytest.mark.parametrize("form", WRITERS)
@given(
    st.lists(names.filter(bool), min_size=4, max_size=4, unique=True),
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
        results, _ = read(data)
    except BadInputError as error:
        results = [(str(error)[:1], 0, "X")]
    assert all(name and clean_name(name) == name for name, _, _ in results)


@settings(max_examples=60)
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
