"""The word data of the languages other than English, and the rules that build it."""

import hashlib
import json
import re
from dataclasses import replace

import pytest

from wordle_tui.lexicon import Definition, FolderLexicon
from words.recipe.files import RecipeError
from words.recipe.languages import build, hunspell, lists, review
from words.recipe.languages.candidates import Candidates
from words.recipe.languages.language import LANGUAGES, SCHEDULES_ARE_FROZEN

# Each schedule's SHA-256, once frozen. Do not update one: players' dates would get other answers.
FROZEN_SCHEDULES = {
    "es": "0ef3e153ec74878ac81a952e386835627fe0f3fc5fe238dc634ac20c2a3e9b2b",
    "fr": "0f7de2799da672c897ea2330fea5261e82df7960667bd873c0fc2767c2b1ed17",
    "de": "7a196d81c76dfa20387c944fff4497dbe54687673a0b67f6568773be9b35bd78",
    "pt": "7fddae84c05bf25276af4cd49c636544bf149f6ad23f6afe9823cf086537cbc4",
    "nl": "f93baf17e875e2b83b08b255d798aec7eaff1b1780e15aff9436f8a140aafa63",
}


@pytest.fixture(scope="module", params=LANGUAGES)
def language(request):
    return LANGUAGES[request.param]


@pytest.fixture(scope="module")
def lexicon(language):
    return FolderLexicon(5, language.output_folder, language.alphabet)


@pytest.fixture
def reviewed(lexicon):
    if not lexicon.answers:
        pytest.skip(f"{lexicon.folder.name} has no answers until it is reviewed")
    return lexicon


def lines(language, name):
    return (language.output_folder / name).read_text(encoding="utf-8").splitlines()


def test_the_data_was_rebuilt_after_the_last_change(language):
    recorded = json.loads((language.output_folder / "manifest.json").read_bytes())
    assert build.manifest(language) == recorded, "run `make words`"


def test_the_allowed_words_are_distinct_and_fill_a_row(lexicon):
    row = re.compile(f"[{lexicon.alphabet.letters}]{{5}}")
    assert [word for word in lexicon.allowed if not row.fullmatch(word)] == []
    assert len(set(lexicon.allowed)) == len(lexicon.allowed) > 5_000


def test_answers_are_everyday_words_which_are_allowed_and_not_offensive(lexicon):
    assert set(lexicon.answers) <= lexicon.everyday <= set(lexicon.allowed) - lexicon.offensive


def test_offensive_words_are_ranked_last(lexicon):
    assert (
        set(lexicon.allowed[len(lexicon.allowed) - len(lexicon.offensive) :]) == lexicon.offensive
    )


def test_inflected_forms_are_allowed(language, lexicon):
    forms = {
        "es": "casas niños comió dimos fuese veían rojas",
        "fr": "chats aimée étais irons vîmes œufs",
        "de": "gehst ginge Autos Tages rotem Öfen süß",
        "pt": "casas ações falou foram comeu atire reduz",
        "nl": "loopt boten grote wordt kopje waren",
    }[language.code]
    assert [form for form in forms.split() if not lexicon.allows(lexicon.alphabet.fold(form))] == []


def test_the_best_known_games_answers_are_accepted(reference, language, lexicon):
    text = (reference / f"languages/{language.code}.txt").read_text(encoding="utf-8")
    theirs = set(map(lexicon.alphabet.fold, text.split()))
    # Only counts reach the assertion, so a failure cannot leak words into our lists.
    accepted, total = sum(map(lexicon.allows, theirs)), len(theirs)
    print(f"{language.code}: {accepted} of {total} accepted, {accepted / total:.1%}")
    if accepted / total < 0.99 and not lexicon.answers:
        pytest.skip(f"{language.code} accepts {accepted / total:.1%} before it is reviewed")
    assert accepted / total >= 0.99


def test_a_reviewed_language_has_enough_words(reviewed):
    assert len(reviewed.answers) >= 1_000
    assert len(reviewed.everyday) >= len(reviewed.answers) + 500
    assert len(reviewed.offensive) >= 20


def test_a_schedule_has_each_answer_once(reviewed):
    assert len(set(reviewed.schedule)) == len(reviewed.schedule)
    assert SCHEDULES_ARE_FROZEN or set(reviewed.schedule) == set(reviewed.answers)


def test_every_answer_has_its_spelling_and_a_short_plain_meaning(language, reviewed):
    rows = [line.split("\t") for line in lines(language, "definitions.tsv")]
    assert [word for word, *_ in rows] == sorted({*reviewed.answers, *reviewed.schedule})
    assert [word for word, *_, spelling in rows if reviewed.alphabet.fold(spelling) != word] == []
    shape = re.compile(r"[\w(][\w ,;'()-]{0,70}[\w)]")
    assert [word for word, _, meaning, *_ in rows if not shape.fullmatch(meaning)] == []
    assert reviewed.definition(rows[0][0]).spelling == rows[0][-1]


def test_the_schedules_never_change():
    assert SCHEDULES_ARE_FROZEN
    assert {
        code: hashlib.sha256((language.output_folder / "schedule.txt").read_bytes()).hexdigest()
        for code, language in LANGUAGES.items()
    } == FROZEN_SCHEDULES


def test_the_credits_name_every_source_and_link_every_licence(language):
    credits = "\n".join(lines(language, "CREDITS.md"))
    for source in language.sources:
        assert re.search(f"{source.name}[^|]* {source.version}", credits)
    licences = {path.name for path in (language.output_folder / "licenses").iterdir()}
    assert set(re.findall(r"\(licenses/(.+?)\)", credits)) == licences


def test_the_mpl_words_are_not_in_wordfreqs_order():
    portuguese = LANGUAGES["pt"]
    offensive = set(lines(portuguese, "offensive.txt"))
    allowed = [word for word in lines(portuguese, "allowed.txt") if word not in offensive]
    assert allowed == sorted(allowed)
    familiar = lines(portuguese, "familiar.txt")
    assert familiar.index("muito") < familiar.index("lebre")


def test_a_portuguese_word_has_at_most_one_accented_spelling():
    portuguese = LANGUAGES["pt"]
    spellings = lines(portuguese, "spellings.txt")
    words = set(map(portuguese.alphabet.fold, spellings))
    assert len(words) == len(spellings)
    assert words <= set(lines(portuguese, "allowed.txt")) - set(spellings)
    assert {"então", "irmão", "fácil"} <= set(spellings)


@pytest.mark.parametrize(
    ("is_frozen", "expected"), [(False, {"señor"}), (True, {"cañon", "arbol"})]
)
def test_a_schedule_follows_the_answers_until_it_is_frozen(tmp_path, is_frozen, expected):
    assert build.write_schedule(set(), tmp_path, is_frozen=is_frozen) == set()
    build.write_schedule({"cañon", "arbol"}, tmp_path, is_frozen=is_frozen)
    assert build.write_schedule({"señor"}, tmp_path, is_frozen=is_frozen) == expected


def listing(words):
    return {word: word for word in words.split()}


def meanings(words):
    return {word: Definition("noun", "a thing", "model", word) for word in words.split()}


CANDIDATES = Candidates(
    spellings=listing("perro gatos mesas playa torre nieve"),
    frequent={},
    answers=listing("perro playa torre"),
    everyday=listing("gatos mesas"),
    missing={},
)
REVIEW = review.Review({}, {}, {}, {}, {}, {}, meanings("perro playa"))


@pytest.mark.parametrize(
    ("changes", "answers", "everyday"),
    [
        ({}, "perro playa", "perro playa gatos mesas"),
        ({"offensive": listing("perro gatos")}, "playa", "playa mesas"),
        ({"everyday_exclude": listing("perro gatos")}, "playa", "playa mesas"),
        (
            {"answers_exclude": listing("perro playa gatos"), "everyday_add": listing("playa")},
            "",
            "playa mesas",
        ),
        (
            {"meanings": meanings("nieve"), "answers_add": listing("nieve")},
            "nieve",
            "nieve gatos mesas",
        ),
    ],
)
def test_an_answer_needs_a_meaning_and_no_veto(changes, answers, everyday):
    chosen = lists.choose(CANDIDATES, replace(REVIEW, **changes), is_mpl=False)
    assert (chosen.answers, chosen.everyday) == (set(answers.split()), set(everyday.split()))


def test_an_mpl_dictionary_makes_no_word_everyday():
    assert lists.choose(CANDIDATES, REVIEW, is_mpl=True).everyday == {"perro", "playa"}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"meanings": meanings("nieve")}, "answers-add.txt: nieve"),
        ({"answers_add": listing("nieve")}, "no meaning: nieve"),
        ({"everyday_add": listing("fuego")}, "allowed-add.txt: fuego"),
    ],
)
def test_an_inconsistent_review_is_refused(changes, message):
    with pytest.raises(RecipeError, match=message):
        lists.choose(CANDIDATES, replace(REVIEW, **changes), is_mpl=False)


def test_hunspell_affixes_apply_alone_and_together_where_their_conditions_hold(tmp_path):
    (tmp_path / "index.dic").write_text("4\ngato/S\nmar/S\ntirar/VP\nver/P\n")
    (tmp_path / "index.aff").write_text(
        "SFX S Y 2\nSFX S 0 s [aeo]\nSFX S 0 es r\nSFX S 0 as l\n"
        "SFX V Y 1\nSFX V ar e ar\nPFX P Y 2\nPFX P 0 a t\nPFX P 0 re v\n"
    )
    assert hunspell.forms(tmp_path, 5) == {"gatos", "mares", "tirar", "atire", "rever"}
