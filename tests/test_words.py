"""The shipped word data, read by path so that the files themselves are what is checked."""

import base64
import hashlib
import json
import re
from pathlib import Path

import pytest

from words.recipe import schedule

WORDS = Path(__file__).parent.parent / "words"
PARTS_OF_SPEECH = {
    "adjective",
    "adverb",
    "conjunction",
    "determiner",
    "interjection",
    "noun",
    "preposition",
    "pronoun",
    "verb",
}


def lines(name):
    return (WORDS / name).read_text(encoding="utf-8").splitlines()


def reviewed(name):
    kept = (line for line in lines(f"recipe/reviewed/{name}") if not line.startswith("#"))
    return {word for line in kept for word in line.split()}


def sha256(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


ALLOWED = lines("allowed.txt")
ANSWERS = lines("answers.txt")
EVERYDAY = lines("everyday.txt")
OFFENSIVE = lines("offensive.txt")
SCHEDULE = re.findall(".{1,5}", base64.b64decode("".join(lines("schedule.txt"))).decode())
DEFINITIONS = [line.split("\t") for line in lines("definitions.tsv")]
MEANINGS = {word: meaning for word, _, meaning, _ in DEFINITIONS}


@pytest.mark.parametrize(
    ("name", "fewest", "most"),
    [
        ("allowed.txt", 12_500, 16_000),
        ("answers.txt", 2_200, 2_700),
        ("everyday.txt", 3_500, 5_000),
        ("offensive.txt", 200, 400),
    ],
)
def test_a_list_is_distinct_five_letter_words_one_a_line(name, fewest, most):
    assert re.fullmatch(rb"(?:[a-z]{5}\n)+", (WORDS / name).read_bytes())
    assert fewest <= len(set(lines(name))) == len(lines(name)) <= most


@pytest.mark.parametrize("name", ["answers.txt", "everyday.txt", "offensive.txt"])
def test_a_list_drawn_from_the_allowed_words_is_alphabetical(name):
    assert sorted(set(lines(name)) & set(ALLOWED)) == lines(name)


def test_every_answer_and_scheduled_word_is_allowed():
    assert {*ANSWERS, *SCHEDULE} - set(ALLOWED) == set()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("salet soare roate tarse adieu raile reast qajaq", id="openers"),
        pytest.param("emoji mochi unsee covid ebike queso janky", id="recent"),
        pytest.param("krump outie nonna innie padel yoyos", id="missing from the sources"),
        pytest.param("books tried fibre odour gonna saith", id="never an answer"),
    ],
)
def test_real_words_are_allowed(words):
    assert set(words.split()) - set(ALLOWED) == set()


def test_junk_is_not_allowed():
    assert {"aaaaa", "abcde", "xxxxx", "xviii", "wierd", "youre"} & set(ALLOWED) == set()


def test_well_known_words_are_answers():
    words = "abide crane house cynic knoll essay dolly focus glass speed women began emoji"
    assert set(words.split()) - set(ANSWERS) == set()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("books euros goods comes taxis menus", id="forms in -s"),
        pytest.param("asked tried armed based freed", id="regular past tenses"),
        pytest.param("hogan maria james texas peter", id="names"),
        pytest.param("wanna gonna gotta kinda dunno", id="slang spellings"),
        pytest.param("saith shalt spake thine", id="archaic"),
        pytest.param("fibre metre odour mould tonne", id="British spellings"),
        pytest.param("bitch gypsy squaw whore", id="slurs"),
        pytest.param("horny porno semen kinky", id="sexual terms"),
    ],
)
def test_unfair_words_are_not_answers(words):
    assert set(words.split()) & set(ANSWERS) == set()


def test_an_answer_that_looks_inflected_has_been_reviewed():
    suspects = {word for word in ANSWERS if re.search("([^s]s|ed)$", word)}
    assert suspects - reviewed("answers-add.txt") == set()


@pytest.mark.parametrize(
    ("familiar", "rarer"),
    [("about", "crane"), ("crane", "soare"), ("otter", "james"), ("waltz", "texas")],
)
def test_familiar_words_come_before_rare_words_and_names(familiar, rarer):
    assert ALLOWED.index(familiar) < ALLOWED.index(rarer)


def test_every_answer_and_scheduled_word_is_an_everyday_word():
    assert {*ANSWERS, *SCHEDULE} - set(EVERYDAY) == set()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("books tacos menus wives oboes togas", id="plurals"),
        pytest.param("fried tried asked baked mooed", id="past tenses"),
        pytest.param("cafes celeb tapas yikes", id="rare in SCOWL"),
    ],
)
def test_words_that_a_player_knows_are_everyday_words(words):
    assert set(words.split()) - set(EVERYDAY) == set()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("pagle arled snift clegs damar poynt kutis soare", id="obscure"),
        pytest.param("ghazi tulsi dobby", id="often written, but little known"),
        pytest.param("james texas peter wales april", id="names"),
        pytest.param("gonna wanna saith quoth", id="slang spellings and archaic"),
        pytest.param("slave lynch enema feces", id="unwelcome as advice"),
    ],
)
def test_words_unfit_to_recommend_are_not_everyday_words(words):
    assert set(words.split()) & set(EVERYDAY) == set()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("bitch gypsy squaw whore", id="slurs"),
        pytest.param("shits turds porno boobs", id="coarse and sexual"),
        pytest.param("arsed dyked jewed sexts", id="inflections"),
        pytest.param("gippo lezza poove crapy", id="variant spellings"),
        pytest.param("pikey minge lubra reffo munts moers", id="outside America"),
    ],
)
def test_slurs_and_coarse_words_are_offensive(words):
    assert set(words.split()) - set(OFFENSIVE) == set()


def test_no_everyday_word_is_offensive():
    assert set(EVERYDAY) & set(OFFENSIVE) == set()


def test_offensive_words_are_ranked_last():
    assert sorted(ALLOWED[-len(OFFENSIVE) :]) == OFFENSIVE


def test_the_schedule_never_changes():
    # Do not update this hash: players' dates would get other answers.
    pinned = "21d07ef9f5fcfcd6c1bd6c5beeccc0acb4ab845bf2164804dba154f628ede848"
    assert sha256(WORDS / "schedule.txt") == pinned


def test_the_recipe_never_rewrites_a_schedule(tmp_path, monkeypatch):
    monkeypatch.setattr(schedule, "SCHEDULE", tmp_path / "schedule.txt")
    schedule.freeze({"abide", "crane"})
    schedule.freeze({"abide", "crane", "slate"})
    assert schedule.scheduled() == {"abide", "crane"}


def test_the_schedule_repeats_no_word():
    assert len(set(SCHEDULE)) == len(SCHEDULE) == 2_483


def test_a_glance_at_the_schedule_spoils_nothing():
    text = (WORDS / "schedule.txt").read_text(encoding="utf-8")
    assert [word for word in SCHEDULE if word in text] == []


def test_every_answer_and_scheduled_word_has_one_definition_in_order():
    assert [word for word, *_ in DEFINITIONS] == sorted({*ANSWERS, *SCHEDULE})


def test_a_definition_names_its_part_of_speech_and_its_source():
    assert {part_of_speech for _, part_of_speech, _, _ in DEFINITIONS} <= PARTS_OF_SPEECH
    assert {source for *_, source in DEFINITIONS} == {"wordnet", "model"}


def test_a_meaning_is_one_short_plain_line_with_no_full_stop():
    shape = re.compile(r"[A-Za-z0-9][A-Za-z0-9 ,;'-]{0,70}[A-Za-z0-9]")
    assert [word for word, meaning in MEANINGS.items() if not shape.fullmatch(meaning)] == []


def test_a_meaning_does_not_use_its_own_word():
    assert [
        word for word, meaning in MEANINGS.items() if re.search(rf"\b{word}(s|e?d|ing)?\b", meaning)
    ] == []


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("screw", "fastener"),
        ("tiger", "cat"),
        ("whale", "mammal"),
        ("shrew", "mammal"),
        ("burnt", "fire"),
        ("swamp", "muddy"),
        ("alarm", "danger"),
        ("smash", "break"),
    ],
)
def test_a_meaning_is_the_everyday_one(word, expected):
    assert expected in MEANINGS[word].split()


@pytest.mark.parametrize(
    "wording", ["pertaining to", "characterized by", "of or relating", "abounding", "nonrigid"]
)
def test_a_meaning_is_in_plain_words(wording):
    assert [word for word, meaning in MEANINGS.items() if wording in meaning] == []


@pytest.mark.parametrize(
    ("section", "patterns"),
    [
        ("recipe", ["recipe/*.py", "recipe/requirements.txt"]),
        ("inputs", ["recipe/reviewed/*.txt"]),
        ("outputs", ["*.txt", "*.tsv"]),
    ],
)
def test_the_data_was_rebuilt_after_the_last_change(section, patterns):
    recorded = json.loads((WORDS / "manifest.json").read_text(encoding="utf-8"))[section]
    paths = [path for pattern in patterns for path in WORDS.glob(pattern)]
    actual = {path.relative_to(WORDS).as_posix(): sha256(path) for path in paths}
    assert actual == recorded, "run `make words`"


def test_the_credits_link_every_licence():
    linked = re.findall(r"\(licenses/(.+?)\)", (WORDS / "CREDITS.md").read_text(encoding="utf-8"))
    assert set(linked) == {path.name for path in (WORDS / "licenses").iterdir()}


@pytest.mark.parametrize(
    ("ours", "name", "share_of_theirs", "share_of_ours"),
    [
        (ALLOWED, "allowed-12972.txt", 0.98, 0.95),
        (ALLOWED, "allowed-14855.txt", 0.86, 0.96),
        (ANSWERS, "answers-2315.txt", 0.94, 0.87),
        (ANSWERS, "answers-3158.txt", 0.77, 0.99),
    ],
    ids=["original allowed", "wider allowed", "original answers", "wider answers"],
)
def test_the_lists_overlap_the_published_ones(
    reference, ours, name, share_of_theirs, share_of_ours
):
    theirs = set((reference / name).read_text(encoding="utf-8").split())
    # Only counts reach the assertions, so a failure cannot leak words into our lists.
    shared = len(theirs.intersection(ours))
    of_theirs, of_ours = shared / len(theirs), shared / len(ours)
    print(f"{name}: {shared:,} shared, {of_theirs:.1%} of it, {of_ours:.1%} of ours")
    assert of_theirs >= share_of_theirs
    assert of_ours >= share_of_ours
