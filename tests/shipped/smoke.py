"""Plays the game as it is handed out. It is too slow for `make test`; see docs/installing.md.

Choose what to try with `-k bundle`, `-k wheel` or `-k git`.
"""

import asyncio
import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from ctypes.util import find_library
from datetime import date
from pathlib import Path

import aiohttp
import pytest
import soundfile
from openpyxl import Workbook

from game import __version__, cli
from game.bots.talents.humming import hum, voice
from game.paths import ASSETS
from game.rules.chance import Chance
from game.storage.games.reading import read_game

ROOT = Path(__file__).parents[2]
BUILT = Path(os.environ.get("BUNDLE_OUTPUT", ROOT / "dist"))
MAC, WINDOWS = sys.platform == "darwin", sys.platform == "win32"
FOLDER = BUILT / ("Splash & Co.app" if MAC else "splashco")
COMMAND = FOLDER / ("Contents/MacOS/splashco" if MAC else "splashco.exe" if WINDOWS else "splashco")
DOUBLE_CLICKED = FOLDER / "Splash & Co.exe" if WINDOWS else COMMAND
PATIENCE = 600


class Program:
    """It runs away from the project, with nothing in its environment that leads to a Python."""

    def __init__(self, path, folder):
        self.path, self.folder = path, folder
        leads = "PYTHON", "VIRTUAL_ENV", "LD_LIBRARY_PATH", "WINEPATH"
        kept = {name: value for name, value in os.environ.items() if not name.startswith(leads)}
        self.environment = kept | {"PATH": str(folder)}

    @contextmanager
    def running(self, command, path=None):
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        arguments = [path or self.path, *command.split()]
        with subprocess.Popen(
            arguments, cwd=self.folder, env=self.environment, text=True, **streams
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def output(self, command, typed=""):
        with self.running(command) as process:
            said, complaints = process.communicate(typed, PATIENCE)
        assert (process.returncode, complaints) == (0, "")
        return said


@pytest.fixture(scope="module", params=["bundle", "wheel", "git"])
def installed(request, tmp_path_factory):
    if request.param == "bundle":
        return COMMAND
    folder = tmp_path_factory.mktemp(request.param)
    pip, source = (sys.executable, "-m", "pip", "--quiet"), f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        (source,) = folder.glob("*.whl")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
    subprocess.run(
        [*pip, "--python", folder / "venv", "install", "--no-compile", source], check=True
    )
    return folder / "venv" / ("Scripts/splashco.exe" if WINDOWS else "bin/splashco")


@pytest.fixture
def program(installed, tmp_path):
    return Program(installed, tmp_path)


@pytest.fixture
def from_source(capsys, monkeypatch, tmp_path):
    """What the same command prints in a checkout."""

    def output(command):
        assert cli.main(command.split()) == 0
        return capsys.readouterr().out

    monkeypatch.chdir(tmp_path)
    return output


def wait_for(condition, process, home):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert process.poll() is None, process.stderr.read()
        assert [log.read_text("utf-8") for log in home.glob("logs/*")] == []
        assert time.monotonic() < deadline
        time.sleep(0.5)
    return found


def test_it_gives_its_version(program):
    assert program.output("--version") == f"Splash & Co {__version__}\n"


@pytest.mark.parametrize(
    "table",
    [
        "splash --seats easy,normal,bluffer --language en",
        "party --seats expert,expert/expert,expert --short --language es",
    ],
    ids=["splash", "party"],
)
def test_bots_play_a_whole_game_in_the_window(program, home, table):
    def finished():
        saves = home.glob("games/[!.]*.jsonl")
        return next((save for save in saves if b'"winners"' in save.read_bytes()), None)

    path = DOUBLE_CLICKED if program.path == COMMAND else program.path
    with program.running(f"play {table} --seed 1 --speed 200 --size 640x360", path) as process:
        save = wait_for(finished, process, home)
        process.terminate()
        complaints = process.communicate(timeout=PATIENCE)[1]
    # Only Windows cannot ask a program to quit.
    assert (complaints, process.returncode) == ("", 1 if WINDOWS else 0)
    assert read_game(save).table.winners


def test_a_phone_gets_its_page_and_is_let_in(program):
    async def visit(address, code):
        async with aiohttp.ClientSession(address, raise_for_status=True) as phone:
            for file in (ASSETS / "phone").iterdir():
                path = "/" if file.name == "index.html" else f"/page/{file.name}"
                assert await (await phone.get(path)).read() == file.read_bytes()
            assert len(await (await phone.get("/font.ttf")).read()) > 10_000
            assert "<circle" in await (await phone.get("/art/ffffff/ball.svg")).text()
            words = await (await phone.get("/words.json?languages=es")).json()
            assert words["language"] == "es"
            async with phone.ws_connect("/line", origin=address) as line:
                await line.send_json({"type": "hello", "code": code, "token": "", "languages": []})
                assert (await line.receive_json(timeout=PATIENCE))["type"] == "welcome"

    command = "play party --people 4 --size 640x360 --phones 127.0.0.1:0"
    with program.running(command) as process:
        address, _, code = process.stdout.readline().strip().partition("/#")
        assert code, process.stderr.read()
        asyncio.run(visit(address, code))


@pytest.mark.parametrize("jobs", [1, 2], ids=["one_job", "two_jobs"])
def test_simulate_gives_what_the_source_does(program, from_source, jobs):
    command = "simulate party --seats normal,expert/easy,bluffer --games 2 --short --json"
    assert program.output(f"{command} --jobs {jobs}") == from_source(command)


def test_files_are_read_as_the_source_reads_them(program, from_source, tmp_path):
    """These need the libraries and data that no game loads."""
    book = Workbook()
    book.active.append(["Question", "Answer"])
    book.active.append(["¿Qué día es Ωμέγα, או שלום 🎈?", date(2020, 3, 5)])
    book.active["B2"].number_format = "[$-es-ES]d mmmm"
    book.save(tmp_path / "dates.xlsx")
    old = "Pregunta;Respuesta\n¿Qué país tiene más montañas, según tú?;España\n"
    (tmp_path / "old.csv").write_text(old, "mac_roman")
    soundfile.write(tmp_path / "a.wav", voice(hum("old-macdonald", Chance(1)), 8000), 8000)
    for command, expected in {
        "deck check dates.xlsx --json": "5 marzo",
        "deck check old.csv --json": "España",
        "guess tune a.wav --json": "old-macdonald",
    }.items():
        report = json.loads(program.output(command))
        assert report == json.loads(from_source(command))
        assert expected in str(report)


@pytest.mark.skipif(sys.platform == "linux" and not find_library("espeak-ng"), reason="no voice")
def test_the_bundle_records_the_systems_voice(tmp_path):
    line = json.dumps(["Hello, everyone", str(tmp_path / "line.wav")])
    Program(DOUBLE_CLICKED, tmp_path).output("--voice-process en", line)
    assert soundfile.info(tmp_path / "line.wav").duration > 0.5


def test_the_bundle_is_under_150_mb():
    files = (path for path in FOLDER.rglob("*") if path.is_file() and not path.is_symlink())
    assert 50e6 < sum(path.stat().st_size for path in files) < 150e6


def test_the_bundle_has_its_licences():
    terms = (FOLDER / ("Contents/Resources" if MAC else "") / "LICENCES.txt").read_text("utf-8")
    for name in "Splash & Co", "Python", "pygame-ce", "numpy", "font-fredoka-one", "yarl":
        assert f"=\n{name} " in terms
    assert "Creative Commons Attribution-ShareAlike" in terms
