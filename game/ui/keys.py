"""This game's commands on the keyboard, and the keys that a player has given them."""

from collections.abc import Mapping

import pygame

from game.i18n import N_, _
from game.ui.engine.intents import Want
from game.ui.engine.keys import Command

COMMANDS = {
    "up": Command(N_("Up"), Want.UP, pygame.K_UP),
    "down": Command(N_("Down"), Want.DOWN, pygame.K_DOWN),
    "left": Command(N_("Left"), Want.LEFT, pygame.K_LEFT),
    "right": Command(N_("Right"), Want.RIGHT, pygame.K_RIGHT),
    "next": Command(N_("Next button"), Want.NEXT, pygame.K_TAB),
    "press": Command(N_("OK"), Want.PRESS, pygame.K_RETURN, (pygame.K_SPACE, pygame.K_KP_ENTER)),
    "back": Command(N_("Back, or pause"), Want.BACK, pygame.K_ESCAPE),
    "erase": Command(N_("Undo"), Want.ERASE, pygame.K_BACKSPACE),
    "switch": Command(N_("Notes or colour"), Want.SWITCH, pygame.K_c),
    "peek": Command(N_("Peek"), Want.PEEK, pygame.K_p),
    "hint": Command(N_("Hint"), Want.HINT, pygame.K_h),
    "call-1": Command(N_("Owls call"), Want.CALL, pygame.K_1, (pygame.K_KP_1,), "1"),
    "call-2": Command(N_("Foxes call"), Want.CALL, pygame.K_2, (pygame.K_KP_2,), "2"),
    "call-3": Command(N_("Frogs call"), Want.CALL, pygame.K_3, (pygame.K_KP_3,), "3"),
    "call-4": Command(N_("Cats call"), Want.CALL, pygame.K_4, (pygame.K_KP_4,), "4"),
}
_NAMES = {
    pygame.K_RETURN: N_("Enter"),
    pygame.K_ESCAPE: "Esc",
    pygame.K_SPACE: N_("Space"),
    pygame.K_BACKSPACE: N_("Erase"),
    **{COMMANDS[way].key: COMMANDS[way].label for way in ("up", "down", "left", "right")},
}


def key_of(command: str, chosen: Mapping[str, int]) -> int:
    return chosen.get(command, COMMANDS[command].key)


def rebound(chosen: Mapping[str, int], command: str, key: int) -> dict[str, int]:
    """Whatever had the key gets this command's old one, so that nothing is left without."""
    old = key_of(command, chosen)
    keys = {name: old if key_of(name, chosen) == key else key_of(name, chosen) for name in COMMANDS}
    keys[command] = key
    return {name: key for name, key in keys.items() if key != COMMANDS[name].key}


def key_name(key: int) -> str:
    if key in _NAMES:
        return _(_NAMES[key])
    name = pygame.key.name(key, use_compat=False)[:9] or "?"
    # Keys are printed in capitals, but SDL only knows those of a to z.
    return name.upper() if len(name.upper()) == 1 else name
