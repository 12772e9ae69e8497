"""The first view of the statistics screen."""

from datetime import date, timedelta
from functools import partial

from rich.text import Text
from textual.containers import Container, Horizontal, VerticalScroll

from wordle_tui.drawing.charts import bar_pitch, distribution, line_chart, summary_figures
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import Figure, centred, figure_width, heading, large_figures, note
from wordle_tui.engine.statistics import Result, trend, trend_window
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
# A map of a shorter history would be all but empty.
_MIN_MAP_SPAN = timedelta(weeks=2)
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
    }
    .-narrow Overview.-has-trend #charts {
        min-height: 18;
    }
    """
    SCOPED_CSS = False

    def __init__(self) -> None:
        self._figures = [FittedText() for _ in range(_MOST_FIGURES)]
        self._figure_cards = [Card(figure) for figure in self._figures]
        self._bars, self._trend, self._year = FittedText(), FittedText(), FittedText()
        self._bars_card = Card(self._bars, title="Guesses")
        self._trend_card = Card(self._trend, title="Mean guesses")
        self._year_card = Card(self._year, title="The last twelve months")
        super().__init__(
            Horizontal(*self._figure_cards, id="figures"),
            Container(self._bars_card, self._trend_card, id="charts"),
            self._year_card,
        )

    def show(
        self,
        statistics: Statistics,
        carried: CarryOver | None,
        variant: Variant,
        last: date,
        look: Look,
    ) -> None:
        """Draw the cards that have something to show. The heat map's year ends on `last`.

        The figures and the bars include what was `carried` over. The rest can't: it has no dates.
        """
        self._show_figures(statistics, look)
        remark = f"  {carried.summary.played:,} carried over" if carried else ""
        self._bars_card.heading.show(heading("Guesses") + note(remark, look))
        self._bars.show(partial(_draw_bars, statistics, look))
        self._show_trend(statistics.results, look)
        self._show_year(statistics.results, variant, last, look)

    def _show_figures(self, statistics: Statistics, look: Look) -> None:
        """Give each figure a card, or put them all on one if there is no room for that."""
        figures = list(summary_figures(statistics.summary, statistics.streaks, look).values())
        widths = [figure_width(figure) + _CARD_MARGINS for figure in figures]
        has_room = self.app.size.width >= max(MIN_WIDE_COLUMNS, sum(widths) + 1)
        groups = [[figure] for figure in figures] if has_room else [figures]
        for index, card in enumerate(self._figure_cards):
            card.display = index < len(groups)
            if card.display:
                card.styles.width = f"{widths[index] - 1}fr"
                self._figures[index].show(partial(_draw_figures, groups[index], look))

    def _show_trend(self, results: list[Result], look: Look) -> None:
        wins = [result.rows for result in results if result.won]
        means = trend(wins)
        self._trend_card.display = bool(means)
        self.set_class(bool(means), "-has-trend")
        if means:
            title = f"Mean of the last {trend_window(len(wins))} wins"
            self._trend_card.heading.show(heading(title))
            self._trend.show(partial(_draw_trend, means, look))

    def _show_year(self, results: list[Result], variant: Variant, last: date, look: Look) -> None:
        today, window = clock.today(), self.app.size
        self._year_card.display = any(today - result.day >= _MIN_MAP_SPAN for result in results)
        is_wide = window.width >= MIN_WIDE_COLUMNS
        width, spare = window.width - 7, window.height - _RESERVED_HEIGHT
        map_height = heat_map.heat_map_height(look, width, spare if is_wide else _NARROW_MAP_HEIGHT)
        self._year_card.styles.height = 2 + map_height + (spare > map_height)
        title = "The last twelve months" if last == today else f"The year to {format_date(last)}"
        legend = heat_map.heat_legend(variant, look) if is_wide else Text()
        legend.pad_left(width - len(title) - legend.cell_len)
        self._year_card.heading.show(heading(title) + legend)
        outcomes = heat_map.outcomes_by_day(results, variant)
        self._year.show(partial(heat_map.heat_map, outcomes, variant, last, look))


def _draw_figures(figures: list[Figure], look: Look, width: int, height: int) -> Text:
    return large_figures(figures, look, width, scale=min(2, height // 4))


def _draw_bars(statistics: Statistics, look: Look, width: int, height: int) -> Text:
    summary, marked = statistics.summary, statistics.latest_outcome
    bars = distribution(
        summary, look, width, marked, pitch=bar_pitch(summary, height), in_words=True
    )
    return centred(bars, 0, height)


def _draw_trend(means: list[float], look: Look, width: int, height: int) -> Text:
    return line_chart(means, 0.2, look, width, height - (height > 8))
