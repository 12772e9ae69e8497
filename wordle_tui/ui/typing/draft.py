"""The row being typed."""

from typing import NamedTuple, Self

from wordle_tui.play.session import BLANK


class Draft(NamedTuple):
    """A partly typed guess, which may have blanks. `cursor` is the next letter's place."""

    length: int
    letters: str = ""
    cursor: int = 0

    @property
    def complete(self) -> bool:
        return len(self.letters) == self.length and BLANK not in self.letters

    def typed(self, letter: str) -> Self:
        """Return the draft with `letter` at the cursor, or in the first blank if past the end."""
        place = self.cursor if self.cursor < self.length else self.letters.find(BLANK)
        if place < 0:
            return self
        letters = self.letters[:place].ljust(place, BLANK) + letter + self.letters[place + 1 :]
        # After filling a blank, the cursor skips to the next blank.
        filling = self.letters[place : place + 1] == BLANK and letter != BLANK
        following = letters.find(BLANK, place + 1) if filling else place + 1
        return self._replace(letters=letters, cursor=len(letters) if following < 0 else following)

    def erased(self) -> Self:
        """Return the draft without the letter under the cursor, or else the one before it."""
        on_letter = self.letters[self.cursor : self.cursor + 1].isalpha()
        place = self.cursor if on_letter else max(0, min(self.cursor, len(self.letters)) - 1)
        after = self.letters[place + 1 :]
        rest = BLANK + after if after else ""
        return self._replace(letters=self.letters[:place] + rest, cursor=place)

    def moved_to(self, place: int) -> Self:
        return self._replace(cursor=max(0, min(place, max(self.length - 1, len(self.letters)))))

    def with_letters(self, letters: str) -> Self:
        letters = letters[: self.length]
        return self._replace(letters=letters, cursor=len(letters))
