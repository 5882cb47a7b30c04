import os

os.environ |= {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    # A dummy window never has the focus, and SDL would drop the virtual pads' presses.
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
}
