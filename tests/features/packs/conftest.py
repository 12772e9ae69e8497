import pytest


@pytest.fixture
def word_file(tmp_path):
    """Writes a list, and gives its path."""

    def write(text, name="words.txt", encoding="utf-8"):
        (path := tmp_path / name).write_bytes(text.encode(encoding))
        return path

    return write


@pytest.fixture
def add(wordle, word_file):
    """Adds a pack of the words in a text, one a line."""

    def add_pack(name, words, *flags):
        return wordle("pack", "add", name, word_file("\n".join(words.split())), *flags)

    return add_pack
