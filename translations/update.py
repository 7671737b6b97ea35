"""Brings the .ts files up to date with the sources, or with --check fails unless they are complete.

lupdate reads only Qt's own markers. Texts that start elsewhere (CAROM_TEXT in the physics, and the formula cards and
lessons) are first written to a C++ file that it can read, under the context "Texts".
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CODE_FOLDERS = [ROOT / name for name in ("app", "physics", "ui")]
DATA_FOLDERS = [ROOT / "resources" / name for name in ("cards", "lessons", "starts")]
TEXT_KEYS = {"title", "sentence", "text", "label", "note", "question", "topic", "equation"}
MARKED = re.compile(r'CAROM_TEXT\(((?:\s*"(?:[^"\\]|\\.)*")+)\s*\)')
PLACEHOLDER = re.compile(r"%L?[1-9n]")


def texts_in(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for key, member in value.items():
            if key in TEXT_KEYS and isinstance(member, str):
                yield member
            else:
                yield from texts_in(member)
    elif isinstance(value, list):
        for item in value:
            yield from texts_in(item)


def literals() -> Iterator[tuple[str, str]]:
    """Every text that starts outside Qt code, as a C++ literal, with the name of its file."""
    for path in sorted(path for folder in CODE_FOLDERS for path in folder.rglob("*") if path.suffix in (".cpp", ".h")):
        for match in MARKED.finditer(path.read_text(encoding="utf-8")):
            yield match.group(1), path.stem
    for path in sorted(path for folder in DATA_FOLDERS for path in folder.glob("*.json")):
        for text in texts_in(json.loads(path.read_text(encoding="utf-8"))):
            yield json.dumps(text, ensure_ascii=False), f"{path.parent.name}/{path.stem}"


def update(files: list[Path], scratch: Path) -> None:
    extracted = scratch / "texts.cpp"
    lines = [f'//: {origin}\nQT_TRANSLATE_NOOP("Texts", {literal});\n' for literal, origin in literals()]
    extracted.write_text("".join(lines), encoding="utf-8")
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    includes = [f"-I{ROOT}"]
    options = ["-silent", "-no-obsolete", "-locations", "none", "-source-language", "en", "-extensions", "cpp,h"]
    subprocess.run([lupdate, *options, *includes, *CODE_FOLDERS, extracted, "-ts", *files], check=True)


def faults(file: Path) -> Iterator[str]:
    for message in ElementTree.parse(file).iter("message"):
        source = message.findtext("source", "")
        translation = message.find("translation")
        forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
        if translation.get("type") == "unfinished" or not all(forms):
            yield f"{file.name}: not translated: {source}"
        elif any(set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(source)) for form in forms):
            yield f"{file.name}: the placeholders differ: {source}"


def main(arguments: list[str]) -> int:
    checks = arguments == ["--check"]
    files = sorted((ROOT / "translations").glob("carom_*.ts"))
    if not checks:
        if not all(re.fullmatch("[a-z]{2,3}", code) for code in arguments):
            print("Give --check, or a language's code such as it.", file=sys.stderr)
            return 2
        files = sorted({*files, *(ROOT / "translations" / f"carom_{code}.ts" for code in arguments)})
    with tempfile.TemporaryDirectory() as scratch:
        if checks:
            files = [Path(shutil.copy(file, scratch)) for file in files]
        update(files, Path(scratch))
        found = [fault for file in files for fault in faults(file)]
    print("\n".join(found) or f"{len(files)} translations are complete.")
    return 1 if checks and found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
