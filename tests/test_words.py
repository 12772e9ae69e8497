"""The shipped word data, read by path so that the files themselves are what is checked."""

import base64
import hashlib
import json
import re
from functools import cache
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
LENGTHS = [4, 5, 6, 7, 8]
every_length = pytest.mark.parametrize("length", LENGTHS)


def path_of(name, length, root=WORDS):
    return root / name if length == 5 else root / str(length) / name


@cache
def lines(name, length):
    return path_of(name, length).read_text(encoding="utf-8").splitlines()


@cache
def listed(name):
    """The words of every length in the lists of this name."""
    return {word for length in LENGTHS for word in lines(name, length)}


@cache
def scheduled(length):
    letters = base64.b64decode("".join(lines("schedule.txt", length))).decode()
    return re.findall(f".{{1,{length}}}", letters)


def in_play(length):
    return {*lines("answers.txt", length), *scheduled(length)}


def definitions(length):
    return [line.split("\t") for line in lines("definitions.tsv", length)]


def reviewed(name, length):
    text = path_of(name, length, WORDS / "recipe/reviewed").read_text(encoding="utf-8")
    return set(re.sub("#.*", "", text).split())


def sha256(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


MEANINGS = {word: meaning for length in LENGTHS for word, _, meaning, _ in definitions(length)}


@pytest.mark.parametrize(
    ("name", "lengths", "fewest", "most"),
    [
        ("allowed.txt", [4], 5_500, 7_000),
        ("allowed.txt", [5], 12_500, 16_000),
        ("allowed.txt", [6], 22_000, 26_000),
        ("allowed.txt", [7], 33_000, 38_000),
        ("allowed.txt", [8], 41_000, 46_000),
        ("answers.txt", [5], 2_200, 2_700),
        ("answers.txt", [4, 6, 7, 8], 1_000, 2_000),
        ("everyday.txt", [4], 1_800, 2_500),
        ("everyday.txt", [5, 6, 7, 8], 3_500, 5_500),
        ("offensive.txt", [4], 100, 200),
        ("offensive.txt", [5, 6, 7, 8], 200, 500),
    ],
)
def test_a_list_is_distinct_words_of_its_length_one_a_line(name, lengths, fewest, most):
    for length in lengths:
        assert re.fullmatch(rb"(?:[a-z]{%d}\n)+" % length, path_of(name, length).read_bytes())
        assert fewest <= len(set(lines(name, length))) == len(lines(name, length)) <= most


@every_length
@pytest.mark.parametrize("name", ["answers.txt", "everyday.txt", "offensive.txt"])
def test_a_list_drawn_from_the_allowed_words_is_alphabetical(name, length):
    assert sorted(set(lines(name, length)) & listed("allowed.txt")) == lines(name, length)


@every_length
@pytest.mark.parametrize("name", ["allowed.txt", "everyday.txt"])
def test_every_answer_and_scheduled_word_is_allowed_and_everyday(name, length):
    assert in_play(length) - listed(name) == set()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("salet soare roate tarse adieu raile reast qajaq", id="openers"),
        pytest.param("emoji mochi unsee covid ebike queso janky", id="recent"),
        pytest.param("wifi vlog selfie matcha podcast esports keychain", id="recent, not five"),
        pytest.param("krump outie nonna innie padel yoyos", id="missing from the sources"),
        pytest.param("books tried fibre odour gonna saith", id="never an answer"),
        pytest.param("cats colour walking strained", id="never an answer, not five"),
        pytest.param("july april monday english december", id="written with a capital"),
    ],
)
def test_real_words_are_allowed(words):
    assert set(words.split()) - listed("allowed.txt") == set()


def test_junk_is_not_allowed():
    junk = "aaaa aaaaa abcde xxxxx xviii wierd youre untill recieve seperate"
    assert set(junk.split()) & listed("allowed.txt") == set()


@pytest.mark.parametrize(
    "words",
    [
        "able frog kiwi lens seed ring went",
        "abide crane house cynic knoll essay dolly focus glass speed women began emoji",
        "planet walrus zigzag hatred spring bought",
        "kitchen giraffe octopus hundred morning",
        "umbrella aardvark enormous dumpling children",
    ],
    ids=LENGTHS,
)
def test_well_known_words_are_answers(words):
    assert set(words.split()) - listed("answers.txt") == set()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("cats books euros goods comes taxis menus things animals", id="forms in -s"),
        pytest.param("used asked tried armed based freed wanted happened", id="past tenses"),
        pytest.param("making looking thinking", id="forms in -ing"),
        pytest.param("john hogan maria james texas peter google morocco shanghai", id="names"),
        pytest.param("thru wanna gonna gotta kinda dunno alright", id="slang spellings"),
        pytest.param("hath saith shalt spake thine whilst wherein brethren", id="archaic"),
        pytest.param("quid fibre metre odour mould tonne petrol theatre", id="British"),
        pytest.param("dyke bitch gypsy squaw whore hooker bastard", id="slurs"),
        pytest.param("porn horny porno semen kinky erotic erection", id="sexual terms"),
        pytest.param("kill cancer suicide genocide", id="unwelcome"),
    ],
)
def test_unfair_words_are_not_answers(words):
    assert set(words.split()) & listed("answers.txt") == set()


@every_length
def test_an_answer_that_looks_inflected_has_been_reviewed(length):
    suspects = {word for word in lines("answers.txt", length) if re.search("([^s]s|ed)$", word)}
    assert suspects - reviewed("answers-add.txt", length) == set()


@every_length
def test_few_answers_end_in_ing(length):
    answers = lines("answers.txt", length)
    assert sum(word.endswith("ing") for word in answers) / len(answers) < 0.02


@pytest.mark.parametrize(
    ("familiar", "rarer"),
    [
        ("frog", "zouk"),
        ("about", "crane"),
        ("crane", "soare"),
        ("otter", "james"),
        ("waltz", "texas"),
        ("walrus", "london"),
        ("giraffe", "england"),
        ("umbrella", "abattoir"),
    ],
)
def test_familiar_words_come_before_rare_words_and_names(familiar, rarer):
    allowed = lines("allowed.txt", len(familiar))
    assert allowed.index(familiar) < allowed.index(rarer)


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("cats books tacos menus wives oboes togas apples kittens", id="plurals"),
        pytest.param("used fried tried asked baked mooed jumped strained", id="past tenses"),
        pytest.param("making walking bigger happiest", id="other forms"),
        pytest.param("apps cafes celeb tapas yikes hoodie barista platypus", id="rare in SCOWL"),
    ],
)
def test_words_that_a_player_knows_are_everyday_words(words):
    assert set(words.split()) - listed("everyday.txt") == set()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("pagle arled snift clegs damar poynt kutis soare", id="obscure"),
        pytest.param("zouk raceme demesne peduncle", id="obscure, not five"),
        pytest.param("ghazi tulsi dobby", id="often written, but little known"),
        pytest.param("john james texas peter wales april oxford morocco thatcher", id="names"),
        pytest.param("thru gonna wanna saith quoth thence hitherto", id="slang and archaic"),
        pytest.param("slave lynch enema feces herpes suicide lynching", id="unwelcome as advice"),
    ],
)
def test_words_unfit_to_recommend_are_not_everyday_words(words):
    assert set(words.split()) & listed("everyday.txt") == set()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("kike bitch gypsy squaw whore faggot wetback retarded", id="slurs"),
        pytest.param("shit shits turds porno boobs orgasm bastard bollocks", id="coarse or sexual"),
        pytest.param("wogs arsed dyked jewed sexts gypped wanking shittier", id="inflections"),
        pytest.param("badass asshole dickhead bullshit", id="compounds"),
        pytest.param("gippo lezza poove crapy darkey pouftah gollywog", id="variant spellings"),
        pytest.param("chav pikey minge lubra reffo munts moers kaffir", id="outside America"),
        pytest.param("moffie poepol woofter shicksa tarbrush didicois", id="rare"),
    ],
)
def test_slurs_and_coarse_words_are_offensive(words):
    assert set(words.split()) - listed("offensive.txt") == set()


def test_every_word_built_on_the_coarsest_stems_is_offensive():
    stems = re.compile("fuck|cunt|^nigg(a|er)|^wank(s|e|i|y)|^whor(e|i)|^faggot|bitch")
    assert set(filter(stems.search, listed("allowed.txt"))) - listed("offensive.txt") == set()


def test_no_everyday_word_is_offensive():
    assert listed("everyday.txt") & listed("offensive.txt") == set()


@every_length
def test_offensive_words_are_ranked_last(length):
    offensive = lines("offensive.txt", length)
    assert sorted(lines("allowed.txt", length)[-len(offensive) :]) == offensive


# Do not update these hashes: players' dates would get other answers.
@pytest.mark.parametrize(
    ("length", "pinned"),
    [
        (4, "89d8f818df4657f850ccbbf076d4edd314ee17f3a57f884365e62e1c3ed67a1e"),
        (5, "21d07ef9f5fcfcd6c1bd6c5beeccc0acb4ab845bf2164804dba154f628ede848"),
        (6, "4c9ce0442bb3772d2ba8c45e0bf27f016059212132608233fd8021aadee4e872"),
        (7, "7873f4025fd3afc411605ef649390d09c67738ca6bdbd46a86049f0f1504056c"),
        (8, "41207c327dc925a3ca1c9f8db2ad39e561756d4cb1007e27d7d382715923fccc"),
    ],
    ids=LENGTHS,
)
def test_a_schedule_never_changes(length, pinned):
    assert sha256(path_of("schedule.txt", length)) == pinned


def test_the_recipe_never_rewrites_a_schedule(tmp_path):
    path = tmp_path / "schedule.txt"
    schedule.freeze({"planet", "walrus"}, path)
    schedule.freeze({"planet", "walrus", "zigzag"}, path)
    assert schedule.scheduled(path, 6) == {"planet", "walrus"}


@pytest.mark.parametrize(
    ("length", "days"), [(4, 1_232), (5, 2_483), (6, 1_137), (7, 1_163), (8, 1_234)]
)
def test_a_schedule_repeats_no_word(length, days):
    assert len(set(scheduled(length))) == len(scheduled(length)) == days


@every_length
def test_a_glance_at_a_schedule_spoils_nothing(length):
    text = path_of("schedule.txt", length).read_text(encoding="utf-8")
    assert [word for word in scheduled(length) if word in text] == []


@every_length
def test_every_answer_and_scheduled_word_has_one_definition_in_order(length):
    assert [word for word, *_ in definitions(length)] == sorted(in_play(length))


@every_length
def test_a_definition_names_its_part_of_speech_and_its_source(length):
    assert {part_of_speech for _, part_of_speech, _, _ in definitions(length)} <= PARTS_OF_SPEECH
    assert {source for *_, source in definitions(length)} == {"wordnet", "model"}


def test_a_meaning_is_one_short_plain_line_with_no_full_stop():
    shape = re.compile(r"[A-Za-z0-9][A-Za-z0-9 ,;'-]{0,70}[A-Za-z0-9]")
    assert [word for word, meaning in MEANINGS.items() if not shape.fullmatch(meaning)] == []


def test_a_meaning_does_not_use_its_own_word():
    assert [
        word
        for word, meaning in MEANINGS.items()
        if word in meaning and re.search(rf"\b{word}(s|e?d|ing)?\b", meaning)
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
        ("frog", "amphibian"),
        ("taco", "tortilla"),
        ("shrimp", "shellfish"),
        ("cracker", "wafer"),
        ("tornado", "wind"),
        ("knockout", "boxing"),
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
        ("inputs", ["recipe/reviewed/*.txt", "recipe/reviewed/[0-9]/*.txt"]),
        ("outputs", ["*.txt", "*.tsv", "[0-9]/*"]),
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
        ("allowed.txt", "allowed-12972.txt", 0.98, 0.95),
        ("allowed.txt", "allowed-14855.txt", 0.86, 0.96),
        ("answers.txt", "answers-2315.txt", 0.94, 0.87),
        ("answers.txt", "answers-3158.txt", 0.77, 0.99),
    ],
    ids=["original allowed", "wider allowed", "original answers", "wider answers"],
)
def test_the_lists_overlap_the_published_ones(
    reference, ours, name, share_of_theirs, share_of_ours
):
    theirs = set((reference / name).read_text(encoding="utf-8").split())
    # Only counts reach the assertions, so a failure cannot leak words into our lists.
    shared = len(theirs.intersection(lines(ours, 5)))
    of_theirs, of_ours = shared / len(theirs), shared / len(lines(ours, 5))
    print(f"{name}: {shared:,} shared, {of_theirs:.1%} of it, {of_ours:.1%} of ours")
    assert of_theirs >= share_of_theirs
    assert of_ours >= share_of_ours
