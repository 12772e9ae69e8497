"""Packs through the command line: adding, playing, removing, undoing and moving them."""

import json
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import permutations

import pytest

from wordle_tui.engine.daily import puzzle_answer
from wordle_tui.engine.language import ENGLISH, LANGUAGES
from wordle_tui.engine.pack import language_of
from wordle_tui.engine.variant import main_variant
from wordle_tui.features.packs.reading import read_pack
from wordle_tui.lexicon import capitals
from wordle_tui.play import puzzles
from wordle_tui.play.languages import VariantChoice
from wordle_tui.solver.optimal import plan
from wordle_tui.text.share_reader import PasteType, classify_paste

BIOLOGY = "cell enzyme membrane nucleus organ plant spore"
UKRAINIAN = "вода їжак книга місто сонце школа яблуко"


@pytest.fixture
def answer(window):
    def of(name, puzzle=63):
        history = window()
        return puzzles.by_number(
            history, puzzle, VariantChoice(pack=name).variant_in(history)
        ).answer

    return of


def listed(wordle):
    return {each["name"]: each["words"] for each in json.loads(wordle("pack", "--json").out)}


def test_adding_says_what_was_taken_and_skipped_and_which_guesses_count(add, wordle):
    assert add("bio", "cell DNA enzyme x-ray").out.splitlines() == [
        "Added the pack bio: 2 words of four or six letters.",
        "Skipped 2 entries:",
        "  1 not only letters: 'x-ray' (line 4).",
        "  1 under four letters: 'DNA' (line 2).",
        "Guesses are the pack's words and English words.",
        "Play it with: wordle --pack bio",
    ]
    assert json.loads(wordle("pack", "--json").out) == [{"name": "bio", "words": 2}]


def test_the_daily_ignores_the_lists_order_letter_case_and_name(add, answer):
    add("one", BIOLOGY)
    add("two", " ".join(BIOLOGY.upper().split()[::-1]))
    assert [answer("one", n) for n in range(1, 9)] == [answer("two", n) for n in range(1, 9)]


@pytest.mark.parametrize(
    "words",
    [
        "árbol niño café ventana cañón cigüeña",
        "papa papá caña cana cañá perro",
        "Büro Größe Käse Haus Maße Masse",
        "œuf cœur côte côté cote manœuvre",
        "ışık iştah ıştah kısa kişi",
        "λόγος νερό ήλιος σπίτι",
    ],
)
def test_the_daily_is_the_same_word_in_every_language(word_file, words):
    def dailies(text, language):
        variant = main_variant(language_of(read_pack("x", word_file(text), language).pack))
        answers = (puzzle_answer(puzzle, variant) for puzzle in range(1, 15))
        return [(answer, variant.alphabet) for answer in answers]

    text = "\n".join(words.split())
    written = [answer for answer, _ in dailies(text, ENGLISH)]
    # ß has no capital, and Turkish has its own for i.
    shouted = capitals(text.replace("i", "İ") if "ı" in text else text).replace("ı", "I")
    for language in LANGUAGES.values():
        for each in (text, "\n".join(shouted.split()[::-1])):
            for word, (answer, alphabet) in zip(written, dailies(each, language), strict=True):
                assert answer == alphabet.fold(word)


@pytest.mark.parametrize(
    ("code", "words", "copies"),
    [
        ("es", "árbol papá caña cana pingüino nube", "arbol papa pinguino"),
        ("de", "Käse Straße schön schon Fuß Haus", "Kaese STRASSE FUSS"),
        ("fr", "côte élève œuvre pomme", "côté ELEVE oeuvre"),
        ("en", "ёлка елка воин войн мама", "ЁЛКА е\u0308лка ма\u0301ма"),
    ],
)
def test_another_spelling_of_the_same_tiles_changes_no_day(word_file, code, words, copies):
    def schedule(text):
        pack = read_pack("x", word_file("\n".join(text.split())), LANGUAGES[code]).pack
        variant = main_variant(language_of(pack))
        return [puzzle_answer(puzzle, variant) for puzzle in range(1, 15)]

    answers = schedule(f"{copies} {words}")
    assert answers == schedule(words)
    assert len(set(answers[: len(words.split())])) == len(words.split())


@pytest.mark.parametrize(("code", "count"), [("es", 2), ("en", 3)])
def test_show_lists_words_that_share_a_day_as_the_pack_counts_them(add, wordle, code, count):
    add("p", "papa papá nube", "--language", code)
    shown = [each["word"] for each in json.loads(wordle("pack", "show", "p", "--json").out)]
    assert len(shown) == len(set(shown)) == count


@pytest.mark.parametrize(
    ("words", "guesses", "assumption"),
    [
        (BIOLOGY, "planet,enzyme", "the pack's only six-letter word."),
        (BIOLOGY, "plant", "the pack's 3 five-letter words, each as likely as any other."),
        (BIOLOGY, "planet", "the pack's only six-letter word, with PLANET added, each"),
        ("plant spore", "plant", "the pack's list of 2 answers, each as likely as any other."),
    ],
)
def test_a_review_says_which_of_the_words_it_assumes(add, wordle, words, guesses, assumption):
    add("p", words)
    review = json.loads(wordle("review", "--pack", "p", "--guesses", guesses, "--json").out)
    assert review["assumption"].startswith(f"Assumes {assumption}")


def test_words_of_every_length_make_one_streak(add, answer, wordle, clock):
    add("bio", BIOLOGY)
    words = []
    for day in range(4, 8):
        clock(f"2026-03-0{day}T09:00")
        words.append(answer("bio", 59 + day))
        assert f"Wordle TUI pack bio {59 + day} 1/6" in wordle("--pack", "bio", stdin=words[-1]).out
    assert len(set(map(len, words))) > 1
    stats = json.loads(wordle("stats", "--pack", "BIO", "--json").out)
    assert (stats["played"], stats["current_streak"]) == (4, 4)
    assert json.loads(wordle("stats", "--json").out)["played"] == 0


@pytest.mark.parametrize(
    ("words", "language", "guesses", "accepted", "refused"),
    [
        ("qqqqq wwwww", "en", "", "crane", "zzzzz"),
        ("qqqqq wwwww", "es", "", "árbol", "which"),
        ("qqqqqq wwwwww", "es", "", "zzzzzz", "жжжжжж"),
        ("qqqqq wwwww", "en", "zzzzz", "zzzzz", "crane"),
        ("книга місто", "en", "", "ґґґґґ", "crane"),
    ],
)
def test_which_guesses_are_accepted(
    add, wordle, word_file, words, language, guesses, accepted, refused
):
    flags = ["--guesses", word_file(guesses, "guesses.txt")] if guesses else []
    add("p", words, "--language", language, *flags)
    for guess, count in ((refused, 0), (accepted, 1)):
        wordle("--pack", "p", stdin=guess)
        assert json.loads(wordle("status", "--pack", "p", "--json").out)["guesses"] == count


def test_hints_the_solver_and_the_review_work_where_any_letters_are_accepted(add, answer, wordle):
    add("uk", UKRAINIAN)
    word = answer("uk")
    played = wordle("--pack", "uk", stdin=f"{'ф' * len(word)}\n:hint 4\nyes\n{word}")
    assert word.upper() in next(line for line in played.out.splitlines() if "Hint:" in line)
    review = json.loads(wordle("review", "--pack", "uk", "--json").out)
    assert [row["guess"] for row in review["rows"]] == ["ф" * len(word), word]
    solved = json.loads(wordle("solve", "--pack", "uk", "ккккк=BGBBB", "--json").out)
    assert solved["candidates"] == ["школа"]


def test_a_pack_too_large_to_search_gets_an_estimate(add, wordle, monkeypatch):
    add("uk", "книга місто сонце школа ґанок листя птахи річка")
    arguments = ("review", "--pack", "uk", "--guesses", "ффффф книга", "--json")
    searched = json.loads(wordle(*arguments).out)
    monkeypatch.setattr(plan, "root_node", None)
    monkeypatch.setattr(plan, "_MAX_PACK_CELLS", 0)
    estimated = json.loads(wordle(*arguments).out)
    assert searched["par"] <= estimated["par"] < searched["par"] + 0.5
    assert estimated["choice_cost"] > 0.5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--pack nope", "no pack 'nope'"),
        ("pack remove nope", "no pack 'nope'"),
        ("--pack bio --language es", "only one"),
        ("--pack bio --boards 2", "one board"),
        ("--pack bio --length 6", "as wide as its answer"),
        ("stats --pack bio --mode nyt", "--pack"),
        ("challenge --pack bio cell", "--pack"),
        ("coach --pack bio", "--pack"),
        ("--pack bio drill", "--pack"),
    ],
)
def test_flags_that_do_not_fit_a_pack_are_refused(add, wordle, arguments, cause):
    add("bio", BIOLOGY)
    assert wordle(*arguments.split()).refused(2, cause)


def test_undo_reverses_a_removal_a_replacement_and_an_addition(add, wordle):
    add("bio", BIOLOGY)
    assert add("BIO", "cell organ").refused(2, "--replace")
    assert "wordle undo" in add("BIO", "cell organ", "--replace").out
    assert "unchanged" in add("bio", "organ cell", "--replace").out
    assert "wordle undo" in wordle("pack", "remove", "bio").out
    for change, packs in (("removing", {"bio": 2}), ("replacing", {"bio": 7}), ("adding", {})):
        assert wordle("undo").out == f"Undid {change} the pack bio.\n"
        assert listed(wordle) == packs


def damage_pack(home):
    for path in (home / "stats.sqlite3", *(home / "backups").glob("*.bak")):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("UPDATE packs SET words = replace(words, 'книга', 'книги')")


@pytest.mark.parametrize("fate", ["replaced", "removed", "undone", "damaged"])
def test_a_packs_games_open_whatever_becomes_of_it(add, answer, wordle, home, fate):
    add("p", UKRAINIAN)
    won, begun = answer("p"), answer("p", 5)
    wordle("--pack", "p", stdin=f"{'ф' * len(won)}\n{won}")
    wordle("archive", 5, "--pack", "p", stdin="ф" * len(begun))
    review, share = wordle("review", "--last").out, wordle("share", "--last").out
    {
        "replaced": lambda: add("p", "membrane nucleus", "--replace"),
        "removed": lambda: wordle("pack", "remove", "p"),
        "undone": lambda: wordle("undo"),
        "damaged": lambda: damage_pack(home),
    }[fate]()
    assert wordle("share", "--pack", "p").out == share
    reviewed = wordle("review", "--pack", "p").out
    assert reviewed == review if fate in ("replaced", "removed") else won.upper() in reviewed
    assert "archive 5 2/6" in wordle("archive", 5, "--pack", "p", stdin=begun).out
    assert len(json.loads(wordle("export").out)["games"]) == 2
    if fate != "replaced":
        assert wordle("practice", "--pack", "p").refused(2, "removed")


def test_a_damaged_pack_comes_back_from_the_backup(add, wordle, home):
    add("p", UKRAINIAN)
    with closing(sqlite3.connect(home / "stats.sqlite3")) as db, db:
        db.execute("UPDATE packs SET words = replace(words, 'книга', 'книги')")
    for number in (1, 2):  # Each game takes a backup, and none may copy the damage.
        wordle("archive", number, stdin=":giveup\nyes")
    assert "книга" in wordle("words", "--pack", "p").out


def test_packs_and_their_games_merge_in_any_order(
    add, answer, wordle, clock, tmp_path, monkeypatch
):
    def use(machine):
        monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / machine))

    add("p", UKRAINIAN)
    add("gone", BIOLOGY)
    wordle("--pack", "p", stdin="ф" * len(secret := answer("p")))
    exports = [wordle("export").out]
    assert secret not in str(json.loads(exports[0])["games"])
    clock("2026-03-04T10:00")
    wordle("pack", "remove", "gone")
    exports.append(wordle("export").out)
    use("other")
    add("p", "cell organ")
    exports.append(wordle("export").out)
    merged = set()
    for number, order in enumerate(permutations(exports)):
        use(f"machine{number}")
        assert [wordle("import", "-", stdin=each).status for each in order] == [0, 0, 0]
        merged.add(wordle("export").out)
    assert len(merged) == 1
    assert listed(wordle) == {"p": 2}
    assert "pack p 63 2/6" in wordle("--pack", "p", stdin=secret).out


def test_an_import_says_when_it_takes_a_pack_away(add, wordle, clock, tmp_path, monkeypatch):
    clock("2026-03-04T10:00")
    add("bio", BIOLOGY)
    same = wordle("export").out
    wordle("pack", "remove", "bio")
    removed = wordle("export").out
    monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / "other"))
    clock("2026-03-04T09:00")
    add("bio", BIOLOGY)
    assert "Took away" not in wordle("import", "-", stdin=same).out
    assert "Took away 1 pack" in wordle("import", "-", stdin=removed).out
    wordle("undo")
    assert listed(wordle) == {"bio": 7}


def test_an_export_whose_pack_was_edited_is_refused(add, wordle):
    add("bio", BIOLOGY)
    edited = wordle("export").out.replace("plant", "plank")
    assert wordle("import", "-", stdin=edited).refused(2, "pack 1", "has changed")


@pytest.mark.parametrize(
    "name", ["[bold red]x[/]", "'); DROP TABLE games;--", "$(echo hi) `x`", "Wordle 1,718 3/6"]
)
def test_a_name_and_a_meaning_stay_text(wordle, word_file, answer, name):
    file = word_file("word,meaning\ncell,[b]a\x1b[2J{0}%s\nwall,[b]a\x1b[2J{0}%s")
    suggested = wordle("pack", "add", name, file).out.partition("Play it with: ")[2]
    assert shlex.split(suggested) == ["wordle", "--pack", name]
    played = wordle("--pack", name, stdin=answer(name)).out
    assert "Meaning: [b]a\ufffd[2J{0}%s" in played
    share = wordle("share", "--pack", name).out
    assert share.startswith(f"Wordle TUI pack {name} 63 1/6\n")
    assert classify_paste(share) is PasteType.OTHER
    assert listed(wordle) == {name: 2}


def test_a_pack_can_be_the_language_in_use_until_it_is_removed(add, wordle):
    add("bio", BIOLOGY)
    assert wordle("settings", "language", "pack nope").refused(2, "no pack")
    wordle("settings", "language", "pack BIO")
    assert wordle("status").out.startswith("Wordle pack bio 63")
    assert wordle("status", "--boards", 2).out.startswith("Wordle 2-board 63")
    assert wordle("challenge", "abide").out == wordle("challenge", "abide", "--language", "en").out
    wordle("pack", "remove", "bio")
    assert wordle("status").out.startswith("Wordle 63")


def test_a_crash_report_hides_a_packs_daily(add, answer, wordle, monkeypatch):
    add("uk", UKRAINIAN)
    secret = answer("uk", 64 - 2)

    def crash(*_):
        raise KeyError(f"lost {secret}")

    monkeypatch.setattr("wordle_tui.play.today.daily", crash)
    assert "lost #####" in wordle("status").err


def test_english_loads_nothing_of_a_stored_pack(add, answer, wordle):
    add("bio", BIOLOGY)
    wordle("--pack", "bio", stdin=answer("bio"))
    code = (
        "import sys; from wordle_tui.main import run; run(['status']); run(['--plain']);"
        "sys.exit(' '.join(m for m in sys.modules if 'wordle' in m and 'pack' in m) or 0)"
    )
    done = subprocess.run([sys.executable, "-c", code], input="", capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_dotless_i_never_looks_like_the_dotted_one(add, answer, wordle):
    add("tr", "kısa kıta")
    played = wordle("--pack", "tr", "--hard", stdin=f"iıii\nkiii\n{answer('tr')}")
    assert "IıII: I gray, ı green" in played.out
    assert "must be ı" in played.out + played.err
    assert "Kı" in wordle("review", "--pack", "tr").out.splitlines()[0]


def test_line_mode_says_how_long_todays_word_is(add, answer, wordle):
    add("bio", "cell enzyme")
    for puzzle in (1, 2):
        length = {"cell": "four", "enzyme": "six"}[answer("bio", puzzle)]
        assert f", {length} letters, " in wordle("archive", puzzle, "--pack", "bio", stdin="").out


def test_a_new_list_keeps_the_packs_language(add, wordle):
    assert "add it again with --language es --replace" in add("clase", "árbol niño").out
    add("clase", "árbol niño", "--language", "es", "--replace")
    assert "and Spanish words" in add("clase", "cañón perro", "--replace").out


def test_a_list_takes_the_language_in_use_only_if_its_words_are_in_it(add, wordle):
    wordle("settings", "language", "es")
    assert "2 Spanish words" in add("clase", "árbol niño").out
    assert "Spanish" not in add("bio", BIOLOGY).out
    assert "If its words are Spanish" in add("unclear", "casa mesa").out


def test_replacing_says_when_the_dailies_change(add):
    add("p", "árbol bosqe nube")
    assert "dailies" not in add("p", "árbol bosqe nube", "--replace", "--language", "es").out
    replaced = add("p", "árbol bosque nube", "--replace").out
    assert "It gains 'bosque' and loses 'bosqe', so its dailies change." in replaced


def test_show_gives_each_word_with_its_next_day(wordle, word_file, answer, clock):
    wordle("pack", "add", "p", word_file("árbol - tree\nnube - cloud\nniño"), "--language", "es")
    shown = json.loads(wordle("pack", "show", "p", "--json").out)
    clock("2026-03-06T09:00")
    assert [(each["date"], each["word"]) for each in shown] == [
        (f"2026-03-0{day}", answer("p", 59 + day)) for day in (4, 5, 6)
    ]
    assert " Mar  árbol: tree" in wordle("pack", "show", "p").out
    assert wordle("pack", "show", "nope").refused(2, "no pack")


def test_a_pack_in_use_gives_way_to_its_own_language(add, wordle):
    add("clase", "árbol niño", "--language", "es")
    wordle("settings", "language", "pack clase")
    assert wordle("play", wordle("challenge", "árbol").out.strip(), stdin="").out.startswith("Span")
    assert wordle("status", "--boards", "4").out.startswith("Wordle es 4-board")
    assert wordle("status", "--length", "6").out.startswith("Wordle 6-letter")
    assert "You now play in Spanish" in wordle("pack", "remove", "clase").out
    assert wordle("status").out.startswith("Wordle es 63")
