"""Runs Splash & Co from a checkout. Installed, the same command is `splashco`."""

from game.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
