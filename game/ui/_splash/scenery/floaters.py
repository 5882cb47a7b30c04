"""Swimmers in the air and in the water, moved by pymunk.

pymunk is flat, so each floater has two bodies. One is seen from above: it drifts, and bumps into
walls and other floaters. The other is seen from the side: it flies, tumbles, sinks and bobs up.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import degrees, pi, sin
from random import Random

import pymunk
from pygame import Vector2

from game.ui._engine.canvas import Canvas
from game.ui._splash.scenery.spots import WATER
from game.ui._splash.scenery.swimmer import TINTS, WAIST, Swimmer, figure
from game.ui._splash.scenery.water import RIPPLE_SPEED, SLANT

_GRAVITY = 2600
_FLIGHT_SECONDS = 0.8
_SIZE = 0.85
# At rest, a floater's middle is this far above the water. It is all under at twice _DRAUGHT less.
_FREEBOARD, _DRAUGHT = 44, 34
# Where a floater's waterline may go, so that it stays clear of those on the deck.
_ROOM = WATER.inflate(-50, -70).move(0, -6)


@dataclass
class _Floater:
    colour: str
    above: pymunk.Body
    side: pymunk.Body
    wet_for: float | None = None

    @property
    def at(self) -> Vector2:
        return Vector2(*self.above.position)


class Floaters:
    def __init__(
        self, luck: Random, boards: list[Vector2], splash: Callable[[Vector2], None]
    ) -> None:
        """`boards` are points under the diving boards, and `splash` is told of each landing."""
        self._luck, self._splash, self._time = luck, splash, 0.0
        self._floaters: list[_Floater] = []
        self._waves: list[tuple[float, _Floater, Vector2]] = []
        self._above, self._side = pymunk.Space(), pymunk.Space()
        self._side.gravity = 0, -_GRAVITY

        fixed = self._above.static_body
        walls = _ROOM.inflate(120, 120)
        corners = [walls.topleft, walls.topright, walls.bottomright, walls.bottomleft]
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            self._add(pymunk.Segment(fixed, start, end, 60))
        for board in boards:
            self._add(pymunk.Circle(fixed, 85, (board.x, board.y + 30)))
        self._lilo = pymunk.Body(3, 30_000)
        self._lilo.position, self._lilo.angle = (1330, 690), -0.25
        self._above.add(self._lilo)
        self._add(pymunk.Segment(self._lilo, (-62, 0), (62, 0), 48))

    def throw(self, swimmer: Swimmer, inwards: Vector2) -> None:
        aim = inwards.rotate(self._luck.uniform(-28, 28)) * self._luck.uniform(270, 380)
        room, target = _ROOM.inflate(-120, -120), swimmer.feet + aim
        target.update(
            min(room.right, max(room.left, target.x)), min(room.bottom, max(room.top, target.y))
        )
        above, side = pymunk.Body(1, float("inf")), pymunk.Body(1, 1)
        above.position = swimmer.feet.x, swimmer.feet.y
        above.velocity = pymunk.Vec2d(*(target - swimmer.feet) / _FLIGHT_SECONDS)
        side.position, side.velocity = (0, WAIST), (0, _GRAVITY * _FLIGHT_SECONDS / 2 - 40)
        side.angular_velocity = self._luck.uniform(7, 11) * (1 if aim.x > 0 else -1)
        self._above.add(above)
        self._side.add(side)
        self._floaters.append(_Floater(swimmer.colour, above, side))

    def update(self, seconds: float) -> None:
        self._time += seconds
        for number, floater in enumerate(self._floaters):
            if floater.wet_for is not None:
                floater.wet_for += seconds
                self._buoy(floater.side, number)
                self._drift(floater.above, number)
            elif floater.side.position.y < _FREEBOARD:
                self._land(floater)
        self._drift(self._lilo, -1)
        self._lilo.torque = -30_000 * (self._lilo.angular_velocity + 0.3 * self._lilo.angle)
        for when, floater, way in self._waves:
            if when <= self._time:
                floater.above.apply_impulse_at_local_point((70 * way.x, 40 * way.y))
                floater.side.apply_impulse_at_local_point((0, 130))
                floater.side.angular_velocity += 2 * way.x
        self._waves = [wave for wave in self._waves if wave[0] > self._time]
        self._above.step(seconds)
        self._side.step(seconds)

    def draw_afloat(self, canvas: Canvas) -> None:
        canvas.art("lilo", self._lilo.position, angle=degrees(self._lilo.angle), size=0.95)
        for floater in sorted(self._floaters, key=lambda floater: floater.above.position.y):
            at = floater.at
            if floater.wet_for is None:
                canvas.art("shadow", at, _SIZE)
                continue
            blinking = (self._time + at.x / 500) % 4.3 < 0.15
            face = "scared" if floater.wet_for < 1.1 else "blink" if blinking else "happy"
            canvas.art("foam", at, _SIZE)
            with canvas.clipped((at.x - 110, at.y - 220, 220, 220)):
                self._draw(canvas, floater, face)
            if floater.side.position.y > -20:
                canvas.art("foam-front", at, _SIZE)

    def draw_flying(self, canvas: Canvas) -> None:
        for floater in self._floaters:
            if floater.wet_for is None:
                self._draw(canvas, floater, "scared")

    def _draw(self, canvas: Canvas, floater: _Floater, face: str) -> None:
        centre = floater.at - (0, floater.side.position.y)
        # Coarse angles are all that the eye sees of a tumble, and each one is a picture to make.
        coarse = 3 if abs(floater.side.angle) < 0.2 else 15
        angle = round(degrees(floater.side.angle) / coarse) * coarse
        canvas.art(figure(floater.colour, face), centre, _SIZE, TINTS[floater.colour], angle)

    def _add(self, shape: pymunk.Shape) -> None:
        shape.elasticity = 0.8
        self._above.add(shape)

    def _land(self, floater: _Floater) -> None:
        floater.wet_for = 0.0
        floater.above.velocity *= 0.35
        floater.side.angle = (floater.side.angle + pi) % (2 * pi) - pi
        self._add(pymunk.Circle(floater.above, 50))
        self._splash(floater.at)
        for other in self._floaters:
            if other.wet_for is not None and (way := other.at - floater.at):
                journey = Vector2(way.x, way.y / SLANT).length() / RIPPLE_SPEED
                self._waves.append((self._time + journey, other, way.normalize()))

    def _buoy(self, body: pymunk.Body, number: int) -> None:
        """Lift grows with the part that is under water, and rights whoever is upside down."""
        swell = 3 * sin(2.1 * self._time + 1.7 * number)
        under = min(2.0, max(0.0, 1 + (_FREEBOARD + swell - body.position.y) / _DRAUGHT))
        body.force = 0, _GRAVITY * under - 4.5 * body.velocity.y
        body.torque = -26 * (body.angle - swell / 50) - 6 * body.angular_velocity

    def _drift(self, body: pymunk.Body, number: int) -> None:
        time = self._time + 11 * number
        current = pymunk.Vec2d(24 * sin(0.17 * time), 11 * sin(0.29 * time + 1))
        body.force = (current - body.velocity) * body.mass * 0.9
