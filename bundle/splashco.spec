"""PyInstaller's recipe. Run it with `python -m bundle`."""

import os
import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files

from bundle import COMMAND, ROOT, TITLE, contents, identity, licences
from game import __version__

WITH_DATA = (
    *("chardet", "simplemma", "wordfreq"),
    *("font_fredoka_one", "fontpkg_nunito", "manimgx_fonts"),
)

os.environ["SDL_VIDEODRIVER"] = "dummy"
icon, terms = Path(CONF["workpath"], "icon.png"), Path(CONF["workpath"], "LICENCES.txt")
identity.save_icon(icon)

found = Analysis(
    [str(ROOT / "bundle" / "launch.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*contents.game_modules(), *WITH_DATA],
    excludes=contents.unwanted_modules(),
    datas=[
        *((str(ROOT / folder), f"game/{folder}") for folder in ("assets", "levels")),
        *(file for package in WITH_DATA for file in collect_data_files(package)),
    ],
)
if sys.platform == "linux":
    # An older libstdc++ or fontconfig than the player's would break their graphics or fonts.
    found.exclude_system_libraries(list_of_exceptions=["libffi*"])
files = [entry for entry in (*found.binaries, *found.datas) if contents.is_needed(entry[0])]
if sys.platform == "linux":
    # A wheel finds its libraries without these links, which a memory stick could not hold.
    files = [entry for entry in files if entry[2] != "SYMLINK"]
if sys.platform == "win32":
    # numpy loads 20 MB from its own folder, so a copy at the top would never be used.
    copies = {Path(name).name for name, _, _ in files if Path(name).parent.name == "numpy.libs"}
    files = [entry for entry in files if entry[0] not in copies]
packages = contents.owners_of(source for _, source, _ in (*found.pure, *files))
terms.write_text(licences.text(packages), "utf-8")
modules = PYZ(found.pure)


def program(name, **options):
    return EXE(modules, found.scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    # A Windows program either always has a console, or cannot print to one.
    looks = {"icon": str(icon), "version": identity.windows_properties()}
    programs = [program(TITLE, console=False, **looks), program(COMMAND, console=True, **looks)]
else:
    programs = [program(COMMAND, console=sys.platform != "darwin")]

folder = COLLECT(*programs, files, name=COMMAND)
shutil.copy(terms, folder.name)
if sys.platform == "linux":
    shutil.copy(icon, folder.name)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        [(terms.name, str(terms), "DATA")],
        name=f"{TITLE}.app",
        icon=str(icon),
        version=__version__,
        bundle_identifier="games.splash-and-co",
        info_plist=identity.MAC_PROPERTIES,
    )
