"""The rules in pictures, for the first run and the help screen."""

from rich.text import Text

from wordle_tui.drawing.canvas import Canvas
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.palette import Paint
from wordle_tui.drawing.parts import first_to_fit, heading, lines, note, sections
from wordle_tui.drawing.tiles import LARGE, MEDIUM, SMALL, TileSize, draw_tile, sizes_for
from wordle_tui.engine.feedback import Mark
from wordle_tui.engine.language import ENGLISH, Language
from wordle_tui.engine.variant import CLASSIC, Variant, number_word
from wordle_tui.lexicon import capitals
from wordle_tui.text.phrases import SPELLING_RULES

CREDITS = (
    "Meanings are from Princeton University's WordNet 3.0, or model-written. The word lists draw "
    "on SCOWL, word-list and wordfreq, and those of other languages on Lexique, OpenTaal, VERO, "
    "Wiktionary and more. This game is unofficial, and its daily word is its own."
)

# The place of the marked letter, its mark, and what that means.
_EXAMPLES = (
    (0, Mark.GREEN, "is in the word, in this place."),
    (1, Mark.YELLOW, "is in the word, in another place."),
    (3, Mark.GRAY, "is not in the word."),
)
# A word for each of those, by language code.
_EXAMPLE_WORDS = {
    "en": ("weary", "pilot", "vague"),
    "es": ("gatos", "niñas", "libro"),
    "fr": ("chats", "livre", "monde"),
    "de": ("tiere", "buero", "milch"),
    "pt": ("gatos", "livro", "mundo"),
    "nl": ("boten", "ijzer", "fiets"),
}


def example_words(language: Language) -> tuple[str, ...]:
    """Return the words that show the rules. The second shows any special spelling, as Ñ."""
    return _EXAMPLE_WORDS.get(language.code, _EXAMPLE_WORDS[ENGLISH.code])


def how_to_play(variant: Variant, look: Look, width: int, height: int) -> Text:
    """Draw the rules, with the largest example tiles that fit."""
    sizes = [size for size in (LARGE, MEDIUM, SMALL) if size in sizes_for(look)]
    layouts = [(size, True) for size in sizes if size.across(CLASSIC.length) <= width]
    versions = (_rules(variant, look, *layout) for layout in (*layouts, (SMALL, False)))
    return first_to_fit(versions, width, height)


def _rules(variant: Variant, look: Look, size: TileSize, spaced: bool) -> Text:
    examples = []
    for word, (marked, mark, meaning) in zip(
        example_words(variant.language), _EXAMPLES, strict=True
    ):
        caption = Text.assemble(heading(capitals(word[marked])), f" {meaning}")
        examples.append(lines(_example_row(word, marked, mark, size, look), caption))
    words = "the word" if variant.boards == 1 else f"the {number_word(variant.boards)} words"
    goal = (
        f"Find {words} in {number_word(variant.rows)} guesses. "
        f"Type {number_word(variant.length)} letters, then press Enter."
    )
    daily = "There is a new word each midnight. It is not the New York Times's word."
    if spelling := SPELLING_RULES.get(variant.language.code):
        daily = f"{spelling} There is a new word each midnight."
    keys = note("Tab opens the menu. ^ means Ctrl.", look)
    return sections(heading("How to play"), goal, *examples, lines(daily, keys), spaced=spaced)


def _example_row(word: str, marked: int, mark: Mark, size: TileSize, look: Look) -> Text:
    """Draw a word with one letter marked. The others are faint, so that a gray one stands out."""
    palette = look.palette
    canvas = Canvas(size.across(len(word)), size.lines(1), palette.surface)
    for place, letter in enumerate(word):
        shown = mark if place == marked else None
        paint = Paint(palette.background, palette.muted) if shown is None else look.paint(shown)
        draw_tile(canvas, place * size.step_x, size.top, size, (letter, shown), paint, look)
    return canvas.text()
