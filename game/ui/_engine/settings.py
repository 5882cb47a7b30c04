from dataclasses import dataclass

LOUDEST = 10


@dataclass
class Settings:
    language: str = "en"
    fullscreen: bool = False
    sounds: int = 8
    music: int = 4
    speed: float = 1.0
    """How fast a game is animated. It never changes what happens."""
    show_numbers: bool | None = None
    """Whether numbers stay in view once seen. None means only against easy bots."""
