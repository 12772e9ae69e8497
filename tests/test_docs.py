import doctest
import re
import shlex
import textwrap
from pathlib import Path

import click
import pytest

from wordle_tui.cli.group import RootGroup
from wordle_tui.main import COMMANDS
from wordle_tui.storage.export_file import parse_export

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    pattern = re.compile(rf"^ *```{language}\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
    return [
        pytest.param(textwrap.dedent(block), id=page.name)
        for page in PAGES
        for block in pattern.findall(page.read_text(encoding="utf-8"))
    ]


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_examples_run(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "example", None, 0)
    result = doctest.DocTestRunner().run(example)
    assert result.failed == 0
    assert result.attempted > 0


@pytest.mark.parametrize("block", blocks("console"))
def test_command_examples_print_what_the_docs_show(wordle, block, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    # As on a very busy machine. How many lines of progress there are is no part of an example.
    monkeypatch.setattr("wordle_tui.cli.printer._SECONDS_BETWEEN_PROGRESS_LINES", 0)
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        line, _, shown = example.partition("\n")
        if written := re.fullmatch(r"printf '(.*)' > (\S+)", line):
            Path(written[2]).write_text(written[1].replace(r"\n", "\n"), encoding="utf-8")
            continue
        typed, arguments = re.fullmatch(r"(?:printf '(.*)' \| )?wordle (.*)", line).groups("")
        outcome = wordle(*shlex.split(arguments), stdin=typed.replace(r"\n", "\n"))
        err = re.sub(r"(?m)^[0-9,]+ of [0-9,]+ answers done\n", "", outcome.err)
        assert doctest.OutputChecker().check_output(shown, outcome.out + err, doctest.ELLIPSIS), (
            outcome
        )


@pytest.mark.parametrize("block", blocks("json"))
def test_the_export_example_imports(block):
    assert parse_export(block).games[0].won


def commands_and_flags(command, name="wordle"):
    context = click.Context(command)
    yield name
    for option in command.get_params(context):
        if isinstance(option, click.Option):
            yield from option.opts
    if isinstance(command, click.Group):
        for each in command.list_commands(context):
            yield from commands_and_flags(command.get_command(context, each), f"{name} {each}")


def test_the_commands_page_names_every_command_and_flag():
    page = (ROOT / "docs/commands.md").read_text("utf-8")
    names = commands_and_flags(RootGroup(COMMANDS, print))
    assert {name for name in names if not re.search(rf"[`\[ ]{name}(?![\w-])", page)} == set()


def test_the_readme_animation_is_an_animated_gif_under_a_megabyte():
    gif = (ROOT / "docs/screenshots/game.gif").read_bytes()
    # Each frame begins with a graphic control extension.
    frames = re.findall(rb"\x21\xf9\x04.{4}\x00(?:\x2c|\x21)", gif, re.DOTALL)
    assert gif[:6] == b"GIF89a"
    assert len(frames) > 1
    assert len(gif) < 1_000_000


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        text = (page.parent / (target or page.name)).read_text("utf-8", errors="replace")
        headings = re.findall(r"^#+ (.*)", text.lower(), re.MULTILINE)
        assert not anchor or anchor in [
            re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings
        ]
