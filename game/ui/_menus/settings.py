from collections.abc import Mapping
from typing import Any

from game.content._words import LANGUAGES, N_, speak
from game.ui._engine.app import App
from game.ui._engine.settings import LOUDEST
from game.ui._widgets.buttons import ON_OFF
from game.ui._widgets.form import Form, Option

_VOLUMES = {0: ON_OFF[False]} | {level: str(level) for level in range(1, LOUDEST + 1)}
_SPEEDS = {0.65: N_("Slow"), 1.0: N_("Normal"), 1.75: N_("Fast")}
_NUMBERS = {None: N_("With easy bots"), True: N_("Always"), False: N_("Never")}


def settings_form(app: App) -> Form:
    settings = app.settings

    def option(label: str, name: str, values: Mapping[Any, str]) -> Option:
        def write(value: object) -> None:
            setattr(settings, name, value)
            speak(settings.language)
            app.audio.follow_settings()

        return Option(label, values, lambda: getattr(settings, name), write)

    # The command line can ask for a speed that has no name.
    speeds = dict(sorted(({settings.speed: f"x{settings.speed:g}"} | _SPEEDS).items()))
    options = [
        option(N_("Language"), "language", LANGUAGES),
        option(N_("Game speed"), "speed", speeds),
        option(N_("Show numbers already seen"), "show_numbers", _NUMBERS),
        option(N_("Sounds"), "sounds", _VOLUMES),
        option(N_("Music"), "music", _VOLUMES),
        option(N_("Fullscreen"), "fullscreen", ON_OFF),
    ]
    return Form(app, N_("Settings"), options)
