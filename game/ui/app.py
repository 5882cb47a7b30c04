"""The engine's loop, with this game's language, notices and the player's folder."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pygame

from game.i18n import LANGUAGES, _, set_language
from game.storage.folder import Home
from game.ui.engine.audio import Audio
from game.ui.engine.loop import Loop
from game.ui.engine.speaker import Speaker
from game.ui.engine.window import Window
from game.ui.keys import COMMANDS
from game.ui.notices import Notices
from game.ui.settings import Settings
from game.ui.sounds import CAPTIONS

if TYPE_CHECKING:
    from game.storage.stored import Stored
    from game.storage.user_data import UserData
    from game.ui.lobby.lobby import Lobby


def _system_language() -> str:
    spoken = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((language for language in spoken if language in LANGUAGES), "en")


class App(Loop):
    """What scenes share. Each is handed the app; nothing here is global."""

    settings: Settings
    lobby: "Lobby"
    """It is made behind the first loading screen, and lasts the evening."""

    def __init__(self, settings: Settings, size: tuple[int, int] | None) -> None:
        self._system_language, self.home = _system_language(), Home()
        self._notices = Notices(self.home)
        self._stored: Stored[Settings] | None = None
        window = Window("Splash & Co", size, settings)
        super().__init__(window, settings, Audio(settings, CAPTIONS), COMMANDS)
        self.speaker = Speaker(self.audio)

    @cached_property
    def user_data(self) -> "UserData":
        """It is slow to load, so it is first asked for behind the loading screen."""
        from game.storage.user_data import UserData

        return UserData(self.home, self.worker.submit)

    @property
    def has_kept(self) -> bool:
        return "user_data" in vars(self)

    def recall_settings(self, given: dict[str, Any]) -> None:
        """Also for behind the loading screen. Those `given` hold for this run only."""
        from game.storage.stored import Stored

        stored = Stored(self.home, "settings", Settings())
        vars(self.settings).update(vars(stored.value) | given)
        set_language(self.settings.language or self._system_language)
        self._stored = stored

    def change(self, **changes: Any) -> None:
        if changes.get("fullscreen") and (screen := self.window.dragged_to):
            changes.setdefault("screen", screen)
        super().change(**changes)
        if self._stored:
            self.user_data.update(self._stored, lambda settings: replace(settings, **changes))

    def close(self) -> None:
        self.speaker.close()
        try:
            super().close()
        finally:
            if self.has_kept:
                self.user_data.games.close()

    def _apply_settings(self) -> None:
        set_language(self.settings.language or self._system_language)
        super()._apply_settings()

    def _finish_frame(self, seconds: float) -> None:
        self.speaker.finish_frame(seconds)
        # Until the settings have been read, the player's language is not known.
        while self.controls.pads.unmapped and self._stored:
            notice = _(
                'The game does not know the buttons of the pad "{name}". '
                "Switch it to XInput mode if it has one, "
                "or use another pad, the keyboard or a phone."
            )
            self.home.tell(notice.format(name=self.controls.pads.unmapped.pop(0)))
        if self.home.notices:
            self._left_alone = 0
        self._notices.update(0 if self.window.hidden else seconds)
        self._notices.draw(self.window.canvas)
        self._notices.draw_sign(self.window.canvas, self.stack.corner)
        if self.home.retry_is_due(seconds):
            self.worker.submit(self.home.catch_up)
