"""The first view of the statistics screen."""

from datetime import date
from functools import partial

from rich.text import Text
from textual.containers import Container, Horizontal, VerticalScroll
from textual.geometry import Size

from wordle_tui.drawing.charts import bar_pitch, distribution, line_chart, summary_figures
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import Figure, centred, figure_width, heading, large_figures, note
from wordle_tui.engine.statistics import trend, trend_window
from wordle_tui.engine.variant import Variant
from wordle_tui.features.stats import heat_map
from wordle_tui.play import clock
from wordle_tui.play.statistics import Statistics
from wordle_tui.storage.records import CarryOver
from wordle_tui.text.phrases import format_date
from wordle_tui.ui.page import MIN_WIDE_COLUMNS
from wordle_tui.ui.widgets.text import Card, FittedText

_MOST_FIGURES, _CARD_MARGINS = 5, 5
_NARROW_MAP_HEIGHT = 10
# The minimum height of the screen's bars, the figures, the charts and the heat map's heading.
_RESERVED_HEIGHT = 2 + 5 + 9 + 2


class Overview(VerticalScroll, can_focus=False):
    """The headline figures, the guess distribution, the trend and the year's heat map."""

    DEFAULT_CSS = """
    Overview {
        scrollbar-size-vertical: 1;
        scrollbar-background: $background;
    }
    Overview #figures {
        height: 5;
    }
    Overview #charts {
        layout: horizontal;
        height: 1fr;
        min-height: 9;
    }
    .-tall Overview #figures {
        height: 6;
    }
    .-large Overview #figures {
        height: 9;
    }
    .-narrow Overview #figures {
        height: 3;
    }
    .-narrow Overview #charts {
        layout: vertical;
        min-height: 18;
    }
    """
    SCOPED_CSS = False

    def __init__(self) -> None:
        self._sheets = [FittedText() for _ in range(_MOST_FIGURES)]
        self._cards = [Card(sheet) for sheet in self._sheets]
        self._bars, self._trend, self._year = FittedText(), FittedText(), FittedText()
        self._bars_card = Card(self._bars, title="Guesses")
        self._trend_card = Card(self._trend, title="Mean guesses")
        self._year_card = Card(self._year, title="The last twelve months")
        super().__init__(
            Horizontal(*self._cards, id="figures"),
            Container(self._bars_card, self._trend_card, id="charts"),
            self._year_card,
        )

    def show(
        self, statistics: Statistics, variant: Variant, last: date, look: Look, window: Size
    ) -> None:
        """Draw every card. The heat map's year ends on `last`."""
        results, summary, streaks = statistics
        headline_figures = list(summary_figures(summary, streaks, look).values())
        # The figures share one card if there is no room for one each.
        widths = [figure_width(figure) + _CARD_MARGINS for figure in headline_figures]
        separate_cards = window.width >= max(MIN_WIDE_COLUMNS, sum(widths) + 1)
        groups = [[figure] for figure in headline_figures] if separate_cards else [headline_figures]
        for index, (card, sheet) in enumerate(zip(self._cards, self._sheets, strict=True)):
            card.display = index < len(groups)
            if card.display:
                card.styles.width = f"{widths[index] - 1}fr"
                sheet.show(partial(_draw_figures, groups[index], look))
        self._bars.show(partial(_draw_bars, statistics, look))

        wins = [result.rows for result in results if result.won]
        means, size = trend(wins), trend_window(len(wins))
        self._trend_card.heading.show(
            heading(f"Mean of the last {size} wins" if means else "Trend")
        )
        self._trend.show(partial(_draw_trend, means, look))

        width, spare = window.width - 7, window.height - _RESERVED_HEIGHT
        map_height = heat_map.heat_map_height(
            look, width, spare if window.width >= MIN_WIDE_COLUMNS else _NARROW_MAP_HEIGHT
        )
        self._year_card.styles.height = 2 + map_height + (spare > map_height + 2)
        title = (
            "The last twelve months"
            if last == clock.today()
            else f"The year to {format_date(last)}"
        )
        legend = heat_map.heat_legend(variant, look) if window.width >= MIN_WIDE_COLUMNS else Text()
        legend.pad_left(width - len(title) - legend.cell_len)
        self._year_card.heading.show(heading(title) + legend)
        outcomes = heat_map.outcomes_by_day(results, variant)
        self._year.show(partial(heat_map.heat_map, outcomes, variant, last, look))

    def show_carry_over(self, carried: CarryOver | None, look: Look) -> None:
        """Note the carried-over games in the heading of the guess distribution.

        The figures and the bars include them. The trend and the heat map can't: they have no dates.
        """
        part = f"  {carried.summary.played:,} carried over" if carried else ""
        self._bars_card.heading.show(heading("Guesses") + note(part, look))


def _draw_figures(figures: list[Figure], look: Look, width: int, height: int) -> Text:
    return large_figures(figures, look, width, scale=min(2, height // 4))


def _draw_bars(statistics: Statistics, look: Look, width: int, height: int) -> Text:
    pitch = bar_pitch(statistics.summary, height)
    return centred(distribution(statistics.summary, look, width, pitch=pitch), 0, height)


def _draw_trend(means: list[float], look: Look, width: int, height: int) -> Text:
    if not means:
        return centred(note("A line appears after a few wins.", look), width, height)
    return line_chart(means, 0.2, look, width, height - (height > 8))
