"""The player's stored packs, and the words that go with each game of one.

Nothing imports this until a pack is asked for, so other games pay nothing for it.
"""

from dataclasses import replace
from math import inf

from wordle_tui.engine.language import ENGLISH, LANGUAGES, PACK_PREFIX, Language
from wordle_tui.engine.pack import Pack, alphabet_for, language_of
from wordle_tui.engine.record import GameRecord
from wordle_tui.engine.variant import Variant, main_variant
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.play.store import Store
from wordle_tui.storage import games, rows
from wordle_tui.storage.records import PackRecord
from wordle_tui.storage.tables import PACKS
from wordle_tui.text.names import clean_name, match_name


def listed_packs(store: Store) -> dict[str, Pack]:
    """Return the packs that can be played, by name, in alphabetical order."""
    records = store.read(rows.read_records, PACKS)
    packs = [record.pack for record in records if not record.is_removal]
    return {pack.name: pack for pack in sorted(packs, key=lambda pack: pack.name.casefold())}


def pack_languages(store: Store) -> list[Language]:
    """Return the language of each pack that can be played."""
    return [language_of(pack) for pack in listed_packs(store).values()]


def listed_language(store: Store, name: str) -> Language | None:
    """Return the language of the pack with exactly this name, unless it has been removed."""
    pack = listed_packs(store).get(name)
    return language_of(pack) if pack else None


def language_added_in(store: Store, name: str) -> Language:
    """Return the shipped language of a pack, even a removed one, or English if it is lost."""
    if pack := listed_packs(store).get(name):
        return LANGUAGES[pack.language]
    editions = _editions(store, name)
    return LANGUAGES[editions[-1].pack.language] if editions else ENGLISH


def removed_names(store: Store) -> list[str]:
    """Return the names of the packs that have games, but are no longer listed."""
    played = (variant.language for variant in store.read(games.stored_variants))
    names = {language.name for language in played if language.is_pack}
    return sorted(names.difference(listed_packs(store)), key=str.casefold)


def find_pack(store: Store, typed_name: str) -> Language:
    """Return the language of the pack that a name means, or raise `BadInputError`.

    A removed pack is found too if it has games, so that they still open.
    """
    listed = listed_packs(store)
    if name := match_name(clean_name(typed_name), listed):
        return language_of(listed[name])
    if store.read_error:
        raise store.read_error
    if name := match_name(clean_name(typed_name), removed_names(store)):
        editions = _editions(store, name)
        return language_of(editions[-1].pack if editions else _pack_from_games(store, name))
    raise no_such_pack(typed_name)


def no_such_pack(typed_name: str) -> BadInputError:
    return BadInputError(f"There is no pack {quoted(typed_name)}. wordle pack lists yours.")


def for_new_game(store: Store, variant: Variant) -> Variant:
    """Return a pack's variant with the words it has now. Raise `BadInputError` if it has gone."""
    if language := listed_language(store, variant.language.name):
        return main_variant(language)
    if store.read_error:  # A locked file reads as empty, and play must go on.
        return variant
    raise BadInputError(
        f"The pack {quoted(variant.language.name)} has been removed, so only its past games open. "
        "Add it again to play another."
    )


def with_words(store: Store, game: GameRecord) -> GameRecord:
    """Return a stored game of a pack in that pack's language, as it was when the game ended.

    If no edition of the pack has its answer any more, it gets the words of the pack's games.
    """
    name, letters = game.variant.language.name, "".join(game.guesses)
    fitting = [
        record
        for record in _editions(store, name)
        if game.answer in record.pack and record.pack.alphabet.spells(letters)
    ]
    ended = game.finished.timestamp() * 1e6 if game.finished else inf
    by_then = [record for record in fitting if record.timestamp <= ended] or fitting[:1]
    pack = by_then[-1].pack if by_then else _pack_from_games(store, name, game)
    return replace(game, variant=Variant(language_of(pack), len(game.answer)))


def _editions(store: Store, name: str) -> list[PackRecord]:
    """Return every list that a pack has had and that was not undone, oldest first."""
    records = store.read(rows.all_records, PACKS)
    editions = (each for each in records if each.pack.name == name and not each.is_removal)
    return sorted(editions)


def _pack_from_games(store: Store, name: str, *others: GameRecord) -> Pack:
    """Return a stand-in for a pack that is lost: the answers of its games, with any guess."""
    played = [*others, *store.read(games.games_of, PACK_PREFIX + name)]
    words = tuple(sorted({game.answer for game in played}))
    letters = set("".join(word for game in played for word in (game.answer, *game.guesses)))
    alphabet = alphabet_for(letters).letters
    blanks = ("",) * len(words)
    # Its other games may have had letters that this alphabet would fold away.
    return Pack(
        name, words, blanks, blanks, letters=alphabet + "".join(sorted(letters - set(alphabet)))
    )
