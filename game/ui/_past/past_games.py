"""Past games, latest first, beside who has won most."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content._words import N_, _, ngettext
from game.table._home.stored import Unreadable
from game.table._saves.reading import Saved, read_game
from game.table._seats import names
from game.ui._boxes import BOXES
from game.ui._engine.app import App
from game.ui._engine.canvas import Canvas, row
from game.ui._engine.style import FOAM
from game.ui._past.resuming import continuing, replaying
from game.ui._widgets.buttons import Entry
from game.ui._widgets.dialog import Dialog
from game.ui._widgets.menu import Choice
from game.ui._widgets.pager import Pager

_ON_A_PAGE, _PEOPLE = 5, 7


def _read(path: Path) -> Saved | Unreadable:
    try:
        return read_game(path)
    except Unreadable as error:
        return error


class PastGames(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, N_("Past games"), 1820, 880)
        self._paths, self._pager = app.kept.games.paths(), Pager(_ON_A_PAGE)
        self._lay_out()

    def draw_content(self, canvas: Canvas) -> None:
        if not self._paths:
            box = self.box.move(50, 200).move_to(size=(1160, 300))
            canvas.text(_("Every game that you play is kept here."), box, 48)
        statistics = self.app.kept.statistics.value
        panel = FRect(self.box.right - 570, self.box.top + 80, 520, 654)
        canvas.panel(panel, FOAM, 30, 0)
        line = panel.move(24, 14).move_to(size=(472, 56))
        total = sum(statistics.games.values())
        played = ngettext("{count} game played", "{count} games played", total)
        canvas.text(played.format(count=total), line, 42)
        people = sorted(statistics.people.items(), key=lambda each: (-each[1].won, each[0]))
        for place, (name, tally) in enumerate(people[:_PEOPLE]):
            here = line.move(0, 84 + 78 * place)
            canvas.text(name or _("No name"), here.move_to(width=290), 36, align="midleft")
            canvas.art("crown", (here.left + 318, here.centery), 0.42)
            canvas.text(f"{tally.won}/{tally.played}", here.move(346, 0).move_to(width=126), 34)

    def _lay_out(self) -> None:
        paths, widgets = self._pager.of(self._paths), []
        for place, path in enumerate(paths):
            reading = self.app.worker.submit(partial(_read, path))
            entry = Entry(
                N_("Game"), partial(self._open, reading), face=partial(_draw, path, reading)
            )
            widgets.append(
                entry.button((self.box.left + 50, self.box.top + 80 + 134 * place, 1160, 118))
            )
        more = self._pager.more(len(self._paths), self._lay_out)
        entries = [*more, Entry(N_("Back"), self.close, "back")]
        boxes = row(len(entries), (960, self.box.bottom - 72), (400, 84), gap=24)
        feet = list(map(Entry.button, entries, boxes))
        self.show([*widgets, *feet], feet[0] if self._pager.first else None)

    def _open(self, reading: Future[Saved | Unreadable]) -> None:
        app, push = self.app, self.app.stack.push
        if not reading.done():
            return
        if isinstance(saved := reading.result(), Unreadable):
            app.home.tell(str(saved), again=True)
            return

        def play_on() -> None:
            self.close()
            push(continuing(app, saved.path))

        entries = [Entry(N_("Watch"), lambda: push(replaying(app, saved)), "eye")]
        if saved.table.winners is None:
            entries.append(Entry(N_("Continue"), play_on, "play"))
        box = BOXES[saved.heading.game]
        push(Choice(app, box.TITLE, [*entries, *box.keepsakes(app, saved)]))


def _draw(path: Path, reading: Future[Saved | Unreadable], canvas: Canvas, face: FRect) -> None:
    saved = reading.result() if reading.done() else None
    title, note, icon = path.name, _("One moment...") if saved is None else "", "help"
    if isinstance(saved, Unreadable):
        note = str(saved).removeprefix(f"{path}: ")
    elif saved:
        heading = saved.heading
        title = f"{BOXES[heading.game].TITLE}, {heading.started:%Y-%m-%d %H:%M}"
        note, icon = _outcome(saved), "crown" if saved.table.winners else "pause"
    canvas.art(icon, (face.left + 62, face.centery), 0.8)
    line = FRect(face.left + 124, face.top + 8, face.width - 144, 54)
    canvas.text(title, line, 38, align="midleft")
    canvas.text(note, line.move(0, 50).move_to(height=46), 32, align="midleft")


def _outcome(saved: Saved) -> str:
    table = saved.table
    people = [number for number, seat in enumerate(table.seats) if seat.human][:3]
    if table.winners is None:
        return ": ".join(filter(None, [_("Unfinished"), names(table.seats, *people)]))
    return BOXES[saved.heading.game].who_won(table)
