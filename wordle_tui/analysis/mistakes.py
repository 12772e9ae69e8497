"""The kinds of mistake, with a name and a piece of advice for each."""

from enum import StrEnum

from wordle_tui.analysis.letter_stats import letter_stats
from wordle_tui.lexicon import capitals
from wordle_tui.solver.lists import WordLists
from wordle_tui.text.phrases import and_list

# Up to this many words, a player can hold them all in mind and go for one.
FEW_WORDS = 8
# From this many, a position is wide open, and a guess is best spent on new letters.
MANY_WORDS = 20
_COMMON_LETTERS = 10


class Mistake(StrEnum):
    """A kind of mistake."""

    WEAK_OPENER = "weak-opener"
    FORGOTTEN_CLUE = "forgotten-clue"
    FIXED_SECOND_WORD = "fixed-second-word"
    """A single game can't show this, so only the coach reports it."""
    NEEDLESS_PROBE = "needless-probe"
    MISSED_REPEAT = "repeated-letter"
    UNLIKELY_WORD = "unlikely-word"
    WASTED_ROW = "wasted-row"
    DROPPED_LETTERS = "dropped-letters"
    TRAP = "trap"
    WRONG_CANDIDATE = "wrong-candidate"
    EARLY_DOUBLE = "early-double"
    FEW_NEW_LETTERS = "few-new-letters"
    RARE_LETTERS = "rare-letters"
    UNLIKELY_PLACE = "unlikely-place"
    WEAK_GUESS = "weak-guess"
    """A slow guess with no fault that a player could have seen."""
    GAVE_UP = "gave-up"

    @property
    def label(self) -> str:
        return _LABELS_AND_ADVICE[self][0]

    def advice(self, lists: WordLists) -> str:
        """Return how to avoid this mistake, with letters and figures from `lists`."""
        if self is Mistake.UNLIKELY_WORD and lists.variant.language.is_pack:
            return "The answer is one of the pack's words, so go for one of those."
        return _LABELS_AND_ADVICE[self][1].format(
            opener_letters=_describe_opener_letters(lists),
            repeats=f"{letter_stats(lists.answers).share(repeats_a_letter):.0%}",
            loss=lists.variant.loss_guesses,
        )


_LABELS_AND_ADVICE = {
    Mistake.WEAK_OPENER: (
        "Slower opener",
        "Open with common letters, all different: {opener_letters}.",
    ),
    Mistake.FORGOTTEN_CLUE: (
        "Forgotten clue",
        "Before you press Enter, check your word against each row above it.",
    ),
    Mistake.FIXED_SECOND_WORD: (
        "Fixed second word",
        "Let the first row's colours choose your second word.",
    ),
    Mistake.NEEDLESS_PROBE: (
        "Needless probe",
        "Before you probe, see whether a word that could win tells you enough. With two words "
        "left, or one row, always go for the win.",
    ),
    Mistake.MISSED_REPEAT: (
        "Missed repeated letter",
        "When little seems to fit, try a letter twice: {repeats} of the answers repeat one.",
    ),
    Mistake.UNLIKELY_WORD: (
        "Unlikely answer",
        "Go for the plainest word that fits. Answers are seldom rare words, or forms of a shorter "
        "word.",
    ),
    Mistake.WASTED_ROW: (
        "Wasted row",
        "Think of a few words that still fit, and make sure that your guess would tell them apart.",
    ),
    Mistake.DROPPED_LETTERS: (
        "Dropped known letters",
        "Keep the letters that you have found, unless you have better ones to test in their place.",
    ),
    Mistake.TRAP: (
        "Risking a trap",
        "When several words differ by a letter or two, look for a guess that tests those letters "
        "together before you try the words one by one.",
    ),
    Mistake.WRONG_CANDIDATE: (
        "Wrong one of a few",
        "With a few words left, list them, and play the one whose colours would tell the others "
        "apart.",
    ),
    Mistake.EARLY_DOUBLE: (
        "Double letter too early",
        "Unless many of the words left repeat a letter, a new letter tells you more than a second "
        "copy.",
    ),
    Mistake.FEW_NEW_LETTERS: (
        "Too few new letters",
        "A letter that you have tried has little more to tell. Of the words that you may play, "
        "choose one with many untried letters.",
    ),
    Mistake.RARE_LETTERS: (
        "Unlikely letters",
        "Think of a few words that still fit, and test the letters that keep turning up in them.",
    ),
    Mistake.UNLIKELY_PLACE: (
        "Letter in an unlikely place",
        "Put each letter where most of the words that fit would have it.",
    ),
    Mistake.WEAK_GUESS: (
        "Slower guess",
        "Think of several words that fit, and test the letters in which they differ.",
    ),
    Mistake.GAVE_UP: (
        "Giving up",
        "Giving up counts as {loss} guesses. When you are stuck, play untried letters or take a "
        "hint.",
    ),
}


def commonest_letters(lists: WordLists) -> list[str]:
    """Return the letters that the advice recommends for an opener."""
    return letter_stats(lists.answers).common_letters[:_COMMON_LETTERS]


def _describe_opener_letters(lists: WordLists) -> str:
    """Name as many common vowels as an answer typically has, and the common consonants."""
    vowels = lists.variant.alphabet.vowels
    typical = round(sum(map("".join(lists.answers).count, vowels)) / len(lists.answers))
    common = commonest_letters(lists)
    advised = [capitals(letter) for letter in common if letter in vowels][:typical]
    consonants = [capitals(letter) for letter in common if letter not in vowels]
    if not (advised and consonants):
        return f"the commonest are {and_list([capitals(letter) for letter in common])}"
    noun = "vowel" if len(advised) == 1 else "vowels"
    return f"the {noun} {and_list(advised)}, and consonants such as {and_list(consonants)}"


def repeats_a_letter(word: str) -> bool:
    return len(set(word)) < len(word)
