"""A tune that bots can give or follow: hummed by a bot, into the microphone, or tapped."""

from concurrent.futures import Future
from functools import partial
from math import isnan
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pygame import FRect

from game.bots.senses.pitch import FRAMES_A_SECOND, Tracker
from game.bots.talents.humming import voice
from game.content.art import TINTS
from game.i18n import N_, _
from game.performance.moments import Heard, Tapped
from game.performance.poses import Pose
from game.ui.engine import synth
from game.ui.engine.canvas import Canvas, row
from game.ui.engine.intents import Intent, Want
from game.ui.engine.microphone import Microphone, silence_advice
from game.ui.engine.steady import steady
from game.ui.engine.style import WHITE
from game.ui.party.acts.act import Act
from game.ui.party.acts.live import draw_microphone, singing
from game.ui.party.client import PartyClient
from game.ui.party.layout import SET
from game.ui.party.panel import Place
from game.ui.party.sets.show import FLOOR, draw_pool_of_light
from game.ui.widgets.hints import Hint

_STAVE = FRect(SET.left + 476, SET.top + 184, 640, 270)
_UNDER = FRect(_STAVE.left, _STAVE.bottom + 24, _STAVE.width, 92)
_METER = FRect(SET.left + 40, SET.top + 150, 44, 204)
_KEY_COLOURS = TINTS["quiz"], TINTS["friends"], TINTS["art"]
_ACROSS_SECONDS, _SEMITONE = 8, 13
_SILENT_AFTER = 4
# Seconds of nothing but zeros: until the likely causes are told, and until tapping takes over.
_ADVISE_AFTER, _GIVE_UP_AFTER = 8, 30
_TAPS = {Want.DOWN: -1, Want.LEFT: 0, Want.RIGHT: 0, Want.PRESS: 0, Want.UP: 1}
_TAP_KEYS = (N_("Lower"), -1, 90), (N_("Same"), 0, 0), (N_("Higher"), 1, 270)


class _Voice(Act):
    """The singer, and a trace of the tune for those who cannot hear it."""

    place, has_marquee = Place((SET.left + 286, FLOOR), 0.95), True
    over = False

    def put_away(self) -> None:
        self.over = True
        self.let_go()
        self.client.app.audio.quieten(False)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.client.app.audio.quieten(not self.over)

    def pose(self) -> Pose:
        work = self.client.match.work
        sounding = len(work.pitches) and not isnan(work.pitches[-1])
        return singing(self.time if sounding else len(work.taps) / 2)

    def draw_performer(self, canvas: Canvas, pose: Pose) -> None:
        super().draw_performer(canvas, pose)
        draw_microphone(canvas, self.place)

    def draw(self, canvas: Canvas) -> None:
        work = self.client.match.work
        draw_pool_of_light(canvas, self.place.feet[0])
        canvas.art("tune-stave", _STAVE.center)
        _draw_trace(canvas, work.taps, work.pitches.astype(np.float32).tobytes())


@steady
def _draw_trace(canvas: Canvas, taps: list[tuple[float, int]], packed_pitches: bytes) -> None:
    if taps:
        times, ways = np.transpose(taps)
        _draw_dots(canvas, times, 2 * ways.cumsum(), 2)
    else:
        pitches = np.frombuffer(packed_pitches, np.float32)
        sung = np.flatnonzero(~np.isnan(pitches))
        _draw_dots(canvas, sung / FRAMES_A_SECOND, pitches[sung], 1)


def _draw_dots(canvas: Canvas, times: NDArray[Any], pitches: NDArray[Any], size: float) -> None:
    """Seconds and semitones. The trace starts again from the left when it reaches the edge."""
    if not len(times):
        return
    across = times / _ACROSS_SECONDS - times[-1] // _ACROSS_SECONDS
    dot = canvas.pictures.sprite("dot", size, TINTS["friends"])
    room = canvas.to_pixels(_STAVE.inflate(-60, -50)).move(-dot.width // 2, -dot.height // 2)
    heights = _SEMITONE * canvas.scale * (pitches - np.median(pitches[:48]))
    xs, ys = room.left + room.width * across, (room.centery - heights).clip(room.top, room.bottom)
    places = np.column_stack((xs, ys))[across >= 0].astype(int)
    canvas.scatter([(dot, (x, y)) for x, y in places.tolist()])


class BotHumming(_Voice):
    _sound: Future[synth.Samples] | None = None
    _playing = False

    def let_go(self) -> None:
        self._playing = False
        self.client.app.audio.stop_singing()

    def update(self, seconds: float) -> None:
        client, table = self.client, self.client.match.table
        if self.over or client.match.sand_is_fast:
            self.put_away()
            return
        super().update(seconds)
        if not client.match.sand_is_running:
            self.let_go()
            return
        if table.work.notes and not self._sound:
            self._sound = client.app.worker.submit(partial(voice, table.work.notes, synth.RATE))
        if self._sound and self._sound.done() and not self._playing:
            # From where the hourglass has got to, since a buzz or a pause stops both.
            rest, self._playing = self._sound.result()[round(table.elapsed * synth.RATE) :], True
            if len(rest):
                client.app.audio.sing(rest)


class Humming(_Voice):
    """By microphone if there is consent and a microphone. Tapping always works, and takes over."""

    def __init__(self, client: PartyClient) -> None:
        super().__init__(client)
        self._microphone = Microphone(client.app.settings.microphone)
        self._tracker, self._dead_for = Tracker(Microphone.rate), 0.0
        self._missing = self._heard = False
        self._tapping = True
        """Whether keys and pads tap, rather than work the buttons."""
        self._keys = row(3, _UNDER.center, (226, _UNDER.height), gap=12)

    @property
    def listening(self) -> bool:
        return self.client.match.pending.microphone and not self.over

    @property
    def stops_the_clock(self) -> bool:
        """The system may be asking whether to allow the microphone."""
        return self.listening and not self._microphone.alive

    def caption(self) -> str:
        if self._missing:
            return _("No microphone: tap each note instead")
        if not self.listening:
            return _("Tap each note in rhythm")
        if self.stops_the_clock and self._dead_for > _SILENT_AFTER:
            return _("No sound yet. Check the microphone, or tap")
        if not self._heard and self.client.match.table.elapsed > _SILENT_AFTER:
            return _("All is quiet. Hum louder, or tap")
        return _("The microphone is on. Hum!")

    @property
    def hides_focus(self) -> bool:
        return self._tapping and not self.over

    def hints(self) -> tuple[Hint, ...]:
        if self._tapping:
            return (Want.UP, N_("Tap")), (Want.NEXT, N_("Buttons"))
        return (Want.PRESS, N_("OK")), (Want.NEXT, N_("Tap"))

    def handle(self, intent: Intent) -> bool:
        if intent.want is Want.NEXT and not self.over:
            self._tapping = not self._tapping
            return True
        way = _TAPS.get(intent.want) if self._tapping and intent.point is None else None
        for box, (_label, key, _angle) in zip(self._keys, _TAP_KEYS, strict=True):
            if intent.want is Want.PRESS and intent.point and box.collidepoint(intent.point):
                way = key
        if self.over or way is None:
            return False
        if not intent.repeated:
            self.client.perform(Tapped(way))
            self.client.app.audio.play(f"hop{way + 2}")
        return True

    def let_go(self) -> None:
        self._microphone.close()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.listening:
            self.let_go()
        elif self._dead_for > _GIVE_UP_AFTER or not self._microphone.open():
            self._missing = True
            self.client.match.close_microphone(missing=True)
        else:
            self._hear(self._microphone.read(), seconds)

    def _hear(self, sound: NDArray[np.float32], seconds: float) -> None:
        if not self._microphone.alive:
            self._dead_for += seconds
            if self._dead_for > _ADVISE_AFTER:
                self.client.app.home.tell(silence_advice())
        elif len(sound):
            before = len(self._tracker.pitches)
            self._tracker.feed(sound)
            if len(new := self._tracker.pitches[before:]):
                self._heard |= not all(map(isnan, new))
                self.client.perform(Heard(new))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.listening:
            canvas.panel(_METER, WHITE, 20, 0)
            level = 44 + 16 * round(10 * self._tracker.level)
            canvas.panel(_METER.move_to(height=level, bottom=_METER.bottom), TINTS["art"], 20, 0)
        if self.over:
            return
        for box, colour, (label, _key, angle) in zip(
            self._keys, _KEY_COLOURS, _TAP_KEYS, strict=True
        ):
            canvas.panel(box, colour, 40, 12)
            canvas.art("arrow", (box.left + 42, box.centery), 0.66, angle=angle)
            canvas.text(_(label), box.inflate(-84, -8).move(28, 0), 36)
