"""Orders words by how well an ordinary player knows them."""

from wordfreq import zipf_frequency

from .files import reviewed_words
from .lists import ANSWER_SIZE
from .scowl import Scowl

# Frequencies ignore case, so JAMES (a crowbar) is counted with every James. SCOWL's size is of the
# lower-case word alone, and sets the highest Zipf value that is believed.
CEILINGS = {10: 8, 20: 5, 35: 4.2, 40: 3.8, 50: 3.5, 55: 3, 60: 3, 70: 2.5, 80: 2, 95: 1.5}
NAME_DISCOUNT = 0.8
COMMON_SIZE = 20
ADDED_SIZE = 70
UNLISTED_SIZE = 95
WELL_KNOWN_ZIPF = 2.3


def most_familiar_first(
    allowed: set[str], answers: set[str], offensive: set[str], scowl: Scowl, length: int
) -> list[str]:
    added = reviewed_words("allowed-add.txt", length)

    def rank(word: str) -> tuple[bool, int, str]:
        size = ADDED_SIZE if word in added else scowl.any_spelling.get(word, UNLISTED_SIZE)
        zipf: float = zipf_frequency(word, "en")
        if word in answers:
            # Review found it well known, whatever the sources say.
            size, zipf = min(size, ANSWER_SIZE), max(zipf, WELL_KNOWN_ZIPF)
        # Offensive words go last, so that no listing or suggestion leads with one.
        return word in offensive, -_score(zipf, size, is_name=word in scowl.names), word

    return sorted(allowed, key=rank)


def _score(zipf: float, size: int, *, is_name: bool) -> int:
    ceiling = CEILINGS[size] - (NAME_DISCOUNT if is_name and size > COMMON_SIZE else 0)
    # A tenth of the excess keeps capped words in order; the size orders words that were never seen.
    believed = min(zipf, ceiling) + max(zipf - ceiling, 0) / 10
    return round(1000 * (believed - size / 100))
