"""Pads, through SDL's controller mapping, so that the buttons are the same on every machine."""

from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from game.ui._engine.intents import WAYS, Device, Intent, Player, Want

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Want.PRESS,
    pygame.CONTROLLER_BUTTON_B: Want.BACK,
    pygame.CONTROLLER_BUTTON_X: Want.ERASE,
    pygame.CONTROLLER_BUTTON_Y: Want.PEEK,
    pygame.CONTROLLER_BUTTON_START: Want.PAUSE,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Want.CALL,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Want.NEXT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Want.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Want.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Want.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Want.RIGHT,
}
_STICK = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
# The gap between the two keeps a trembling stick from counting twice.
_TILTED, _CENTRED = 20_000, 12_000


@dataclass(eq=False)
class _Pad:
    device: controller.Controller
    model: str
    player: Player
    stick: pygame.Vector2 = field(default_factory=pygame.Vector2)
    tilt: Want | None = None
    held: Want | None = None


class Pads:
    def __init__(self) -> None:
        pygame.joystick.init()
        controller.init()
        self._plugged: dict[int, _Pad] = {}
        self._unplugged: list[_Pad] = []
        for index in range(controller.get_count()):
            self._plug(index)

    def read(self, event: pygame.Event) -> Intent | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            return self._plug(event.device_index)
        pad = self._plugged.get(getattr(event, "instance_id", -1))
        want = self._want(pad, event) if pad else None
        return Intent(want, pad.player) if pad and want else None

    def holds(self, intent: Intent) -> bool:
        """Whether the direction that gave this intent is still held."""
        pads = self._plugged.values()
        return any(p.player is intent.player and intent.want in (p.held, p.tilt) for p in pads)

    def steering(self) -> pygame.Vector2:
        way = pygame.Vector2()
        for pad in self._plugged.values():
            # A stick at rest is seldom quite centred.
            if pad.stick.length() > _CENTRED / 2:
                way += pad.stick / 32_767
            for button, want in _BUTTONS.items():
                if want in WAYS and pad.device.get_button(button):
                    way += WAYS[want]
        return way

    def players(self) -> list[Player]:
        return [pad.player for pad in self._plugged.values()]

    def may_act(self, player: Player, seat: int) -> bool:
        """The keyboard and mouse act for anyone, and a lone pad can be passed around.

        With several pads, each acts for its own seats, or if it has none, for a free one.
        """
        if player.device is not Device.PAD or seat in player.seats or len(self._plugged) == 1:
            return True
        return not player.seats and all(seat not in p.player.seats for p in self._plugged.values())

    def own_seats(self, player: Player) -> set[int]:
        """None for a device that is passed around."""
        return player.seats if len(self._plugged) > 1 else set()

    def claim(self, player: Player, seat: int) -> None:
        for pad in (*self._plugged.values(), *self._unplugged):
            pad.player.seats.discard(seat)
        if player.device is Device.PAD:
            player.seats.add(seat)

    def adopt(self, player: Player, seat: int) -> None:
        """A pad that plays a seat keeps it. The keyboard can lend a hand without taking it away."""
        if player.device is Device.PAD:
            self.claim(player, seat)

    def stranded_seats(self) -> set[int]:
        """The seats whose pad is unplugged."""
        return {seat for pad in self._unplugged for seat in pad.player.seats}

    def give_up_waiting(self) -> None:
        self._unplugged.clear()

    def free_seats(self) -> None:
        self.give_up_waiting()
        for pad in self._plugged.values():
            pad.player.seats.clear()

    def close(self) -> None:
        """`pygame.quit` does not know about controllers."""
        for pad in self._plugged.values():
            pad.device.quit()
        self._plugged.clear()
        controller.quit()

    def _plug(self, index: int) -> Intent | None:
        try:
            device = controller.Controller(index)
        except pygame.error:
            return None  # It was pulled out again, or SDL has no mapping for it.
        joystick = device.as_joystick()
        if joystick.get_instance_id() in self._plugged:
            return None
        model, player = joystick.get_guid(), Player(Device.PAD)
        # SDL gives a returning pad a new id, so it is recognised by its model.
        if waiting := [pad for pad in self._unplugged if pad.player.seats]:
            returning = min(waiting, key=lambda pad: pad.model != model)
            self._unplugged.remove(returning)
            player = returning.player
        self._plugged[joystick.get_instance_id()] = _Pad(device, model, player)
        return Intent(Want.PLUGGED, player)

    def _want(self, pad: _Pad, event: pygame.Event) -> Want | None:
        match event.type:
            case pygame.CONTROLLERDEVICEREMOVED:
                self._unplugged.append(self._plugged.pop(event.instance_id))
                pad.device.quit()
                return Want.UNPLUGGED
            case pygame.CONTROLLERBUTTONDOWN:
                pad.held = _BUTTONS.get(event.button)
                return pad.held
            case pygame.CONTROLLERBUTTONUP:
                pad.held = None
                return Want.RELEASE if event.button == pygame.CONTROLLER_BUTTON_A else None
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                pad.stick[_STICK.index(event.axis)] = event.value
                if pad.stick.length() < _CENTRED:
                    pad.tilt = None
                elif pad.stick.length() > _TILTED and pad.tilt is None:
                    pad.tilt = max(WAYS, key=lambda way: WAYS[way].dot(pad.stick))
                    return pad.tilt
        return None
