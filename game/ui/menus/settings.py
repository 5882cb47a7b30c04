from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from game.i18n import LANGUAGES, N_, writing
from game.ui.app import App
from game.ui.engine import screens
from game.ui.engine.settings import LOUDEST, EngineSettings
from game.ui.menus.key_chooser import KeyChooser
from game.ui.menus.sound_check import SoundCheck
from game.ui.widgets.buttons import ON_OFF, Entry
from game.ui.widgets.form import Form
from game.ui.widgets.options import Option

_VOLUMES = {0: ON_OFF[False]} | {level: str(level) for level in range(1, LOUDEST + 1)}
_SPEEDS = {0.65: N_("Slow"), 1.0: N_("Normal"), 1.75: N_("Fast")}
_NUMBERS = {None: N_("With easy bots"), True: N_("Always"), False: N_("Never")}
_HOST = {"everything": N_("Everything"), "cards": N_("Cards only"), "off": ON_OFF[False]}


def _option(app: App, icon: str, label: str, name: str, values: Mapping[Any, str]) -> Option:
    read = partial(getattr, app.settings, name)
    return Option(label, values, read, lambda value: app.change(**{name: value}), icon)


def _volume(app: App, icon: str, label: str, name: str) -> Option:
    return _option(app, icon, label, name, _VOLUMES)._replace(slides=True)


class _Screens(Mapping[str, str]):
    """The choices, which follow the screens as they are plugged in and out."""

    def __init__(self, settings: EngineSettings) -> None:
        self._settings = settings

    def __getitem__(self, name: str) -> str:
        return self._now()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._now())

    def __len__(self) -> int:
        return len(self._now())

    def _now(self) -> dict[str, str]:
        """A chosen screen that is away stays chosen, for when it is plugged in again."""
        chosen, numbered = self._settings.screen, list(enumerate(screens.connected(), 1))
        if len(numbered) == 1 and not chosen:
            return {"": N_("Only one found")}
        # The main screen comes last, so that the first press reaches the television.
        # The number tells two apart even where the tile cuts their names short.
        here = {one.name: f"{number}: {one.name}" for number, one in numbered[1:] + numbered[:1]}
        values = {"": N_("Automatic"), **here}
        return values if chosen in values else values | {chosen: N_("Not plugged in")}


def settings_form(app: App) -> Form:
    option, push, speed = partial(_option, app), app.stack.push, app.settings.speed
    # The command line can ask for a speed that has no name.
    speeds = dict(sorted(({speed: f"x{speed:g}"} | _SPEEDS).items()))
    languages = {code: writing(code).name for code in LANGUAGES}
    options = [
        option("globe", N_("Language"), "language", {"": N_("As the system"), **languages}),
        option("skip", N_("Speed of bots and moves"), "speed", speeds),
        option("eye", N_("Show numbers already seen"), "show_numbers", _NUMBERS),
        option("large-letters", N_("Larger text"), "large_text", ON_OFF),
        option("snail", N_("Reduced motion"), "calm", ON_OFF),
        option("screen", N_("Fullscreen"), "fullscreen", ON_OFF),
        option("television", N_("Screen"), "screen", _Screens(app.settings)),
    ]
    sound = [
        _volume(app, "story-splash", N_("Sounds"), "sounds"),
        _volume(app, "note", N_("Music"), "music"),
        _volume(app, "cast-nico", N_("Voices"), "voices"),
        option("host-face", N_("What the host says"), "host", _HOST),
        option("story-guess", N_("Captions for sounds"), "captions", ON_OFF),
    ]
    microphone = Entry(N_("Microphone"), lambda: push(SoundCheck(app)), "microphone")
    more = [
        Entry(N_("Sound"), lambda: push(Form(app, N_("Sound"), sound, [microphone])), "megaphone"),
        Entry(N_("Keys"), lambda: push(KeyChooser(app)), "arrow-keys"),
    ]
    return Form(app, N_("Settings"), options, more)
