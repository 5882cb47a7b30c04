"""What a file would give, and what each of its columns is taken for, before anything is stored."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.decks import Deck
from game.content.importing.decoding import Spellings
from game.content.importing.tables import Part, Table
from game.i18n import N_, _
from game.storage.folder import Tone
from game.ui.app import App
from game.ui.engine.canvas import Canvas, row
from game.ui.engine.intents import Intent
from game.ui.importing.columns import STRIP, Columns
from game.ui.importing.findings import draw_findings, draw_message, draw_progress
from game.ui.importing.reading import Found, Reading
from game.ui.importing.spelling import draw_spelling_question, spelling_buttons
from game.ui.widgets.buttons import Button, Entry, Stepper
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.focus import Widget
from game.ui.widgets.pager import Pager

# Most files are read sooner, and a bar that only flashed by would be a bother.
_PROGRESS_AFTER = 0.3
_MOST_COLUMNS = 1000


class Importing(Dialog):
    def __init__(
        self, app: App, path: Path, added: Callable[[str], None] = lambda name: None
    ) -> None:
        """`added` gets the deck's name, once it is stored and this has closed."""
        super().__init__(app, N_("Your own cards"), 1820, 900)
        self._path, self._added = path, added
        self.deck: Deck | None = None
        self._parts: list[Part] = []
        self._tables: list[int] = []
        """The places in `_parts` of those whose columns can be chosen. The first is in view."""
        self._wants_columns = False
        self._spellings: Spellings = {}
        self._columns, self._pager = Columns(app, self._choose_role, self._lay_out), Pager(1)
        self._reading: Reading | None = Reading(app.worker, path)
        self._storing: Future[str | None] | None = None
        self._busy_for = 0.0
        self.show([self._cancel_button()])

    def update(self, seconds: float) -> None:
        self.restful = not (self._reading or self._storing)
        self._busy_for = 0 if self.restful else self._busy_for + seconds
        if self._reading and (found := self._reading.found):
            self._reading = None
            if isinstance(found, Found):
                self._show_found(found)
            else:
                self._spellings = found
                self._ask_for_spelling()
        elif self._shows_progress and len(self.focus.widgets) > 1:
            self.show([self._cancel_button()])
        if self._storing and self._storing.done():
            name = self._storing.result()
            self.close()
            if name:
                self._added(name)

    def handle(self, intent: Intent) -> None:
        if not self._storing:
            super().handle(intent)

    def close(self) -> None:
        if self._reading:
            self._reading.stop()
        # The buttons hold this scene, and it would hold a large deck for the rest of the evening.
        self.deck, self._parts, self._tables, self._reading = None, [], [], None
        super().close()

    def draw_widgets(self, canvas: Canvas) -> None:
        if not self._storing:
            super().draw_widgets(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        canvas.icon("file-sheet", (134, 190), 60)
        canvas.text(self._path.name, (178, 160, 680, 60), 38, align="midleft")
        if self._shows_progress:
            draw_progress(canvas, self._reading.share if self._reading else None, self._busy_for)
        elif self.deck:
            self._draw_deck(canvas, self.deck)
        elif not self._reading:
            draw_spelling_question(canvas)

    def _draw_deck(self, canvas: Canvas, deck: Deck) -> None:
        top = STRIP.bottom + 22 if self._table else STRIP.top - 4
        problems = [text.removeprefix(f"{self._path}: ") for text in self._pager.of(deck.problems)]
        if deck.cards or len(deck.problems) > 1:
            counts = len(deck.cards), len(deck.problems)
            draw_findings(canvas, top, counts, self._pager.of(deck.cards), problems)
            return
        heading, text = _("This file gives no cards"), f"{problems[0][0].upper()}{problems[0][1:]}."
        if table := self._table:
            heading = _("Which column is which?") if len(table.roles) > 1 else heading
            text += " " + _("You can press a column, and say what is in it.")
        draw_message(canvas, FRect(100, top, 1720, 856 - top), heading, text)

    @property
    def _shows_progress(self) -> bool:
        return bool(self._reading or self._storing) and self._busy_for > _PROGRESS_AFTER

    @property
    def _table(self) -> Table | None:
        """The one whose columns are in view. A list of words shows them only if asked."""
        table = self._table_at(self._tables[0]) if self._tables else None
        return None if table and table.is_word_list and not self._wants_columns else table

    def _table_at(self, place: int) -> Table:
        table = self._parts[place]
        assert isinstance(table, Table)
        return table

    def _show_found(self, found: Found) -> None:
        first_time, (self._parts, self.deck) = not self.deck, found
        if first_time:
            self._tables = [n for n, part in enumerate(self._parts) if _has_columns(part)]
            self._tables.sort(key=lambda n: self._table_at(n).instead is not None)
        self._turn_to_first_page()
        self._lay_out(afresh=first_time)

    def _turn_to_first_page(self) -> None:
        sides = 1 if self.deck and self.deck.problems else 2
        self._pager = Pager(sides * (3 if self._table else 5))

    def _lay_out(self, afresh: bool = False) -> None:
        deck = self.deck
        assert deck
        spelling = Entry(N_("Change spelling"), self._ask_for_spelling, "again")
        entries = [
            *([Entry(N_("Add to my decks"), self._add, "plus")] if deck.cards else []),
            *self._pager.more(max(len(deck.cards), len(deck.problems))),
            *([spelling] if self._spellings else []),
            Entry(N_("Cancel"), self.close, "cross"),
        ]
        size = (520 if len(entries) < 4 else 412), 80
        boxes = row(len(entries), (960, self.box.bottom - 66), size, gap=24)
        buttons, above = list(map(Entry.button, entries, boxes)), self._table_widgets()
        widgets, was = [*buttons, *above], self.focus.current
        if afresh or len(self.focus.widgets) == 1:
            self.show(widgets, above[0] if above and not deck.cards else None)
        else:
            self.show_near(widgets, was)

    def _table_widgets(self) -> list[Widget]:
        corner = FRect(1360, 162, 460, 60)
        if not (table := self._table):
            choose = Button(corner, N_("Choose columns"), self._show_columns, "sliders", 34)
            return [choose] if self._tables else []
        text = _("Start at row {number}")
        starts = {start: text.format(number=table.rows[start].number) for start in table.starts}
        widgets: list[Widget] = [*self._columns.buttons(table)]
        if len(starts) > 1:
            widgets.append(Stepper(corner, N_("First row"), starts, self._start, self._start_at))
        if len(self._tables) > 1:
            name = _("Sheet: {name}").format(name=table.sheet)
            widgets.append(Button(corner.move(-480, 0), name, self._next_sheet, "again", 34))
        return widgets

    def _cancel_button(self) -> Button:
        return Button((700, self.box.bottom - 106, 520, 80), N_("Cancel"), self.close, "cross")

    def _show_columns(self) -> None:
        self._wants_columns = True
        self._turn_to_first_page()
        self._lay_out()

    def _next_sheet(self) -> None:
        self._tables.append(self._tables.pop(0))
        self._show_columns()

    def _start(self) -> int:
        return self._table_at(self._tables[0]).start

    def _start_at(self, start: int) -> None:
        self._read_with(self._table_at(self._tables[0]).starting_at(start))

    def _choose_role(self, column: int, role: str) -> None:
        self._read_with(self._table_at(self._tables[0]).with_role(column, role))

    def _ask_for_spelling(self) -> None:
        if self._reading:
            self._reading.stop()
        self.deck = self._reading = None
        self.show([*spelling_buttons(self._spellings, self._read_as), self._cancel_button()])

    def _read_as(self, encoding: str) -> None:
        self._reading = Reading(self.app.worker, self._path, encoding=encoding)
        self.show([self._cancel_button()])

    def _read_with(self, table: Table) -> None:
        if self._reading:
            self._reading.stop()
        self._parts[self._tables[0]] = table
        self._reading = Reading(self.app.worker, self._path, tuple(self._parts))

    def _add(self) -> None:
        # While the columns are read again, the cards in view are not the ones that were asked for.
        if self.deck and not self._reading:
            self._storing = self.app.worker.submit(partial(_store, self.app, self._path, self.deck))


def _has_columns(part: Part) -> bool:
    """A line of words with commas between them is not a table."""
    if not isinstance(part, Table) or part.exported or not part.rows[part.start :]:
        return False
    fewest = 2 if part.is_word_list else 1
    return fewest <= len(part.roles) <= _MOST_COLUMNS and len(part.rows) >= fewest


def _store(app: App, path: Path, deck: Deck) -> str | None:
    """Gives the deck's name, unless it could not be stored."""
    try:
        stored = app.user_data.my_cards.take_in(path, deck)
    except OSError as error:
        app.home.cannot_save(error)
        return None
    if stored.replaced:
        text = _('Updated "{name}", and it is in play. "My cards" can bring back the old one.')
    elif stored.updated:
        text = _('"{name}" has not changed, and it is in play.')
    else:
        text = _('Added "{name}" to "My cards", and it is in play.')
    app.home.tell(text.format(name=stored.name), again=True, tone=Tone.SUCCESS)
    return stored.name
