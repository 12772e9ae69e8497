"""`wordle pack` and its subcommands."""

from pathlib import Path

import click

from wordle_tui.cli.history import history_for_command
from wordle_tui.cli.options import FILE, json_option, pack_flag
from wordle_tui.cli.streams import print_json, print_out
from wordle_tui.engine.language import ENGLISH, LANGUAGES, PACK_PREFIX
from wordle_tui.features.packs import sentences
from wordle_tui.features.packs.changes import add_pack, remove_pack, stored_pack
from wordle_tui.features.packs.detection import likely_language
from wordle_tui.features.packs.reading import read_pack
from wordle_tui.features.packs.schedule import coming_words
from wordle_tui.play.languages import shipped_language_in_use
from wordle_tui.play.packs import listed_packs, no_such_pack
from wordle_tui.play.undo import UNDO_ADVICE
from wordle_tui.text.names import bidi_safe


@click.group(
    "pack",
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]...",
    epilog="Example: wordle pack add biology words.txt",
)
@json_option
@click.pass_context
def pack_group(context: click.Context, as_json: bool) -> None:
    """List your word packs, or add, show or remove one.

    A pack is your own list of answers. Play it with wordle --pack NAME.
    """
    if context.invoked_subcommand:
        if as_json:
            raise click.UsageError("Here --json is for the list of packs. Move it or drop it.")
        return
    with history_for_command() as history:
        packs = listed_packs(history.store).values()
    if as_json:
        print_json([{"name": pack.name, "words": len(pack.words)} for pack in packs])
        return
    lines = [f"{bidi_safe(pack.name)}: {sentences.contents(pack)}" for pack in packs]
    print_out("\n".join(lines) or "You have no packs. Add one with wordle pack add NAME FILE.")


@pack_group.command(epilog="Example: wordle pack add animales animales.csv --language es")
@click.argument("name")
@click.argument("file", type=FILE)
@click.option(
    "--language",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    metavar="CODE",
    help=f"The language whose letters and guesses it uses: {', '.join(LANGUAGES)}.",
)
@click.option(
    "--guesses", type=FILE, metavar="FILE", help="Accept these guesses, not the language's."
)
@click.option("--replace", is_flag=True, help="Replace the pack of this name. Its games are kept.")
def add(name: str, file: Path, language: str | None, guesses: Path | None, replace: bool) -> None:
    """Make a pack from a list of words.

    FILE has a word a line, or is a table in which a column headed meaning gives the meanings. Words
    have four to eight letters, and may differ in length.
    """
    with history_for_command() as history:
        old = stored_pack(history, name) if replace else None
        code = language or (old.language if old else ENGLISH.code)
        reading = read_pack(name, file, LANGUAGES[code], guesses)
        usual = shipped_language_in_use(history)
        likely = None if language else likely_language(reading.pack)
        if likely == usual and usual.code != code and not old:
            reading = read_pack(name, file, usual, guesses)
        saved, replaced = add_pack(history, reading.pack, replacing=replace)
        print_out("\n".join(sentences.report(reading, saved, replaced)))
        if not (likely or language or old or guesses) and usual != ENGLISH:
            likely = usual
        if likely and likely.code != saved.language:
            flags = f"--language {likely.code} --replace"
            print_out(f"If its words are {likely.name}, add it again with {flags}.")
        if replaced and replaced != saved:
            print_out(f"Its games are kept, and {UNDO_ADVICE}")
        print_out(f"Play it with: wordle {pack_flag(saved.name)}")


@pack_group.command(epilog="Example: wordle pack show biology")
@click.argument("name")
@json_option
def show(name: str, as_json: bool) -> None:
    """List a pack's words by the day on which each is next the daily. This gives them away."""
    with history_for_command() as history:
        if (pack := stored_pack(history, name)) is None:
            raise no_such_pack(name)
    coming = coming_words(pack)
    if as_json:
        print_json(
            [
                {"date": day.isoformat(), "word": word, "meaning": meaning or None}
                for day, word, _, meaning in coming
            ]
        )
    else:
        print_out("\n".join(map(sentences.schedule_line, coming)))


@pack_group.command(epilog="Example: wordle pack remove biology")
@click.argument("name")
def remove(name: str) -> None:
    """Take a pack off the menu. Its games are kept, and still open."""
    with history_for_command() as history:
        pack = remove_pack(history, name)
        print_out(f"{sentences.removal(pack)} {UNDO_ADVICE}")
        if history.settings.language == PACK_PREFIX + pack.name:
            now = LANGUAGES[pack.language].name
            print_out(f"You now play in {now}. To change that, run wordle settings language CODE.")
