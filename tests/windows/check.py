#!/usr/bin/env python3
"""Checks build/package/carom-windows.zip under Wine, on the display that DISPLAY names. It takes unittest's arguments.

The archive is unpacked under a name with a space and three scripts, and all files are read and written there. The
exports and a picture of the window stay in build/wine-check.
"""
import json
import os
import pty
import re
import shutil
import subprocess
import time
import unittest
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
TESTS = ROOT / "tests"
FOLDER = ROOT / "build/wine-check/Физика 物理 für 9b"
PROGRAM = FOLDER / "Carom"
ENVIRONMENT = os.environ | {"WINEPREFIX": str(ROOT / "build/wine"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8",
                            "WINEDLLOVERRIDES": "mscoree,mshtml=", "QT_QPA_PLATFORM": ""}
PATIENCE_SECONDS = 120
# Every start of the program under Wine costs a good part of a second, so only one reference case in this many is run.
SAMPLE_STRIDE = 3


def run(*command: str | Path) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, cwd=FOLDER, env=ENVIRONMENT, stdin=subprocess.DEVNULL, capture_output=True,
                          timeout=PATIENCE_SECONDS, check=False)


def output_of(*command: str | Path) -> str:
    result = run(*command)
    if result.returncode != 0:
        raise AssertionError(f"{command} ended with {result.returncode}: {(result.stdout + result.stderr).decode()}")
    return result.stdout.decode()


def carom(*arguments: str) -> Any:
    return json.loads(output_of("wine", PROGRAM / "carom.com", *arguments))


def copied(source: Path) -> str:
    """The name of a copy in the folder, which is no ASCII either."""
    return Path(shutil.copy(source, FOLDER / f"опыт 一 {source.name}")).name


def until(what: str, probe: Callable[[], bool]) -> None:
    end = time.monotonic() + PATIENCE_SECONDS
    while not probe():
        if time.monotonic() > end:
            raise AssertionError(f"Waited in vain for {what}.")
        time.sleep(0.3)


def setUpModule() -> None:
    shutil.rmtree(FOLDER.parent, ignore_errors=True)
    with zipfile.ZipFile(ROOT / "build/package/carom-windows.zip") as archive:
        archive.extractall(FOLDER)
    # Wine's own programs outlive the command that starts them. They must not inherit a pipe that a check waits on.
    Path(ENVIRONMENT["WINEPREFIX"]).mkdir(exist_ok=True)
    for command in (["wineserver", "--persistent"], ["wineboot"]):
        subprocess.run(command, env=ENVIRONMENT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
    unittest.addModuleCleanup(run, "wineserver", "--kill")
    for settings in Path(ENVIRONMENT["WINEPREFIX"]).glob("drive_c/users/*/AppData/*/carom"):
        shutil.rmtree(settings)


class Package(unittest.TestCase):
    def test_programs_need_only_windows_and_have_icon_and_version(self) -> None:
        version = re.search(r"project\(Carom VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
        self.assertEqual(output_of("wine", PROGRAM / "carom.com", "--version"), f"carom {version}\n")
        for name, subsystem in (("carom.exe", "Windows GUI"), ("carom.com", "Windows CUI")):
            headers = output_of(ROOT / "build/toolchain/mingw/bin/x86_64-w64-mingw32-objdump", "-p", PROGRAM / name)
            self.assertIn(subsystem, headers)
            self.assertNotRegex(headers, r"DLL Name: (lib|Qt)")
            contents = (PROGRAM / name).read_bytes()
            self.assertTrue(version.encode("utf-16-le") in contents)
            self.assertTrue(b"asInvoker" in contents)
            # An icon file ends with the pixels of its last picture.
            self.assertTrue((ROOT / "resources/desktop/windows/carom.ico").read_bytes()[-2000:] in contents)


class Physics(unittest.TestCase):
    def test_golden_runs(self) -> None:
        output_of("wine", ROOT / "build/windows/tests/GoldenTest.exe")

    def test_reference_cases(self) -> None:
        for name in ("disks", "corrections", "bench", "mechanics"):
            for line in (TESTS / f"reference/{name}.jsonl").read_text().splitlines()[::SAMPLE_STRIDE]:
                case = json.loads(line)
                with self.subTest(case["name"]):
                    (FOLDER / "случай.carom").write_text(json.dumps(case["scenario"]))
                    summary = carom("run", "случай.carom", "--duration", str(case["duration"]))
                    for kind, count in case["expect"].get("collisions", {}).items():
                        self.assertEqual(summary["collisions"][kind], count)
                    balls = {ball["id"]: ball for ball in summary["balls"]}
                    for ball, expected in case["expect"].get("balls", {}).items():
                        for key in expected.keys() & {"position", "velocity"}:
                            for value, wanted in zip(balls[ball][key], expected[key], strict=True):
                                self.assertAlmostEqual(value, wanted, delta=case["tolerance"])


class Files(unittest.TestCase):
    def test_each_kind_of_picture(self) -> None:
        title = "Stoß <b> & удар"
        for ending in ("png", "svg", "pdf"):
            names = {kind: f"図 {kind}.{ending}" for kind in ("chart", "picture", "sheet")}
            outputs = [word for kind, name in names.items() for word in (f"--{kind}", name)]
            summary = carom("run", "two-carts", "--set", "restitution=0.37", "--title", title, *outputs)
            for name in names.values():
                if ending == "png":
                    self.assertEqual(carom("run", name), summary)
                elif ending == "svg":
                    self.assertIn(title, "".join(ElementTree.parse(FOLDER / name).getroot().itertext()))
                else:
                    self.assertIn(title, output_of("pdftotext", name, "-"))
        carom("run", "recoil", "--language", "de", "--worksheet", "Blatt.pdf")
        self.assertIn("Rückstoß", output_of("pdftotext", "Blatt.pdf", "-"))

    def test_a_workbook_a_film_and_a_sound_are_fitted(self) -> None:
        for source, restitution, tolerance in (("measurements/practicals/drop-on-second-sheet.xlsx", 0.792, 0.01),
                                               ("films/plain.mp4", 0.8, 0.005), ("films/turned.mov", 0.8, 0.005),
                                               ("films/impacts.m4a", 0.8, 0.005)):
            with self.subTest(source):
                result = carom("fit", copied(TESTS / source), "--report", f"отчёт {Path(source).stem}.pdf")
                self.assertAlmostEqual(result["restitution"]["value"], restitution, delta=tolerance)

    def test_files_that_were_saved_on_linux_open(self) -> None:
        for name, scene in (("format-1.carom", "disks"), ("format-1.png", "disks"),
                            ("format-1-billiards.carom", "billiards")):
            self.assertEqual(carom("run", copied(TESTS / "fixtures" / name))["scene"], scene)

    def test_a_star_in_an_argument_is_not_expanded(self) -> None:
        for name in ("a.txt", "b.txt"):
            (FOLDER / name).touch()
        carom("run", "two-carts", "--title", "*.txt", "--chart", "star.pdf")
        self.assertIn("*.txt", output_of("pdftotext", "star.pdf", "-"))


class Console(unittest.TestCase):
    REFUSED = ("wine", str(PROGRAM / "carom.com"), "run", "größer удар.carom")

    def test_a_pipe_gets_utf8(self) -> None:
        result = run(*self.REFUSED)
        self.assertEqual(result.returncode, 2)
        self.assertIn("größer удар.carom", result.stderr.decode())

    def test_a_console_shows_every_letter(self) -> None:
        reader, terminal = pty.openpty()
        subprocess.run(self.REFUSED, cwd=FOLDER, env=ENVIRONMENT, stdin=terminal, stdout=terminal, stderr=terminal,
                       timeout=PATIENCE_SECONDS, check=False)
        os.set_blocking(reader, False)
        shown = os.read(reader, 1 << 16).decode()
        os.close(reader)
        os.close(terminal)
        self.assertIn("größer", shown)
        self.assertIn("удар", shown)


class Window(unittest.TestCase):
    def test_it_opens_a_file_and_saves_a_change(self) -> None:
        experiment = FOLDER / "мой опыт.carom"
        experiment.write_text('{"scene": "disks", "title": "Opened", "parameters": {"restitution": 0.41}}')
        # Without a window manager, Wine cuts a maximised window off.
        manager = self.enterContext(subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL))
        self.addCleanup(manager.terminate)
        until("the window manager", lambda: run("xdotool", "get_desktop").returncode == 0)
        window = subprocess.Popen(["wine", PROGRAM / "carom.exe", experiment.name], cwd=FOLDER, env=ENVIRONMENT)
        self.addCleanup(window.kill)
        until("the window", lambda: run("xdotool", "search", "--onlyvisible", "--name", "Opened").returncode == 0)

        def saves() -> bool:
            output_of("xdotool", "key", "ctrl+s")
            return "version" in experiment.read_text()

        until("the saved file", saves)
        self.assertEqual(json.loads(experiment.read_text())["parameters"]["restitution"], 0.41)
        output_of("import", "-window", "root", FOLDER.parent / "window.png")
        output_of("xdotool", "key", "ctrl+q")
        self.assertEqual(window.wait(PATIENCE_SECONDS), 0)


if __name__ == "__main__":
    unittest.main(verbosity=2)
