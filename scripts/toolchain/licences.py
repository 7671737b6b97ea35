#!/usr/bin/env python3
"""licences.py TARGET FILE: writes the licences of everything that is built into that target's package, for About."""
import json
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / "build/toolchain"
SOURCES = CACHE / "sources"
QT_LICENCES = SOURCES / "qt6-base/LICENSES"
FONT_LICENCES = ROOT / "resources/fonts/licences"

PREFACE = """Carom contains the work of others, under the licences below. No licence has been chosen for Carom's own code.

Qt Charts, and in the web page Qt's plugin for WebAssembly, are under the GNU General Public License, version 3, or a
commercial licence. Whoever hands out this program must meet the terms of one of them. The libraries are built from
Debian's source packages. Their versions, and Carom's changes to Qt, are in the folder scripts/toolchain of Carom's source.

This product includes software developed by the University of Chicago, as Operator of Argonne National Laboratory.
Portions of this software are copyright The FreeType Project."""

# A heading, and the files with the licence's text.
Entry = tuple[str, *tuple[Path, ...]]

COMMON: list[Entry] = [
    ("Qt Charts. Copyright The Qt Company Ltd. and other contributors", QT_LICENCES / "GPL-3.0-only.txt"),
    ("Qt Core, Gui, Widgets and Svg, and Qt's translations. Copyright The Qt Company Ltd. and other contributors",
     QT_LICENCES / "LGPL-3.0-only.txt"),
    ("FFmpeg. Copyright the FFmpeg developers", SOURCES / "ffmpeg/COPYING.LGPLv2.1"),
    ("zlib", SOURCES / "zlib/LICENSE"),
    ("libzip", SOURCES / "libzip/LICENSE"),
    ("Expat", SOURCES / "expat/expat/COPYING"),
    ("cminpack", SOURCES / "cminpack/CopyrightMINPACK.txt"),
    ("Boost", QT_LICENCES / "BSL-1.0.txt"),
    ("JSON for Modern C++. Copyright Niels Lohmann", QT_LICENCES / "MIT.txt"),
    ("Latin Modern Math. Copyright Bogusław Jackowski, Piotr Strzelczyk and Piotr Pianowski",
     FONT_LICENCES / "GUST-FONT-LICENSE.txt", FONT_LICENCES / "LPPL-1.3c.txt"),
    ("Roboto, copyright Google Inc., and the pool table's dimensions from pooltool by Evan Kiefl",
     FONT_LICENCES / "Apache-2.0.txt"),
]

# Qt's names for the code that it bundles and that common.sh leaves out, or that belongs to another system.
NOT_BUILT = {"android-gradle-wrapper", "android-native-style", "cocoa-platform-plugin", "d3d12memoryallocator", "libjpeg",
             "qeventdispatcher_cf", "tika-mimetypes", "vulkan-xml-spec", "vulkanmemoryallocator", "xcb-xinput", "zlib"}


def web() -> list[Entry]:
    emscripten = next((CACHE / "emscripten/lib").glob("emscripten-*"))
    return [("Emscripten", emscripten / "LICENSE"),
            ("musl", emscripten / "system/lib/libc/musl/COPYRIGHT"),
            ("libc++, libc++abi, libunwind and compiler-rt", emscripten / "system/lib/libcxx/LICENSE.TXT")]


def windows() -> list[Entry]:
    return [("GCC's runtime libraries, under the GPL 3 with this exception",
             CACHE / "mingw/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION"),
            ("The runtime of MinGW-w64", Path("/usr/share/doc/mingw-w64-common/copyright"))]


def bundled_with_qt() -> Iterator[Entry]:
    for path in sorted(SOURCES.glob("qt6-*/src/**/qt_attribution.json")):
        entries = json.loads(path.read_text(encoding="utf-8"), strict=False)
        for entry in entries if isinstance(entries, list) else [entries]:
            if entry["QDocModule"] not in ("qtcore", "qtgui", "qtsvg") or entry["Id"] in NOT_BUILT:
                continue
            holders = entry.get("Copyright", [])
            holders = [holders] if isinstance(holders, str) else holders
            text = path.parent / entry["LicenseFile"] if "LicenseFile" in entry else QT_LICENCES / f"{entry['LicenseId']}.txt"
            yield "\n".join([f"{entry['Name']}, in Qt", *holders]), text


def main(target: str, output: Path) -> None:
    sections = [PREFACE]
    for heading, *files in [*COMMON, *{"web": web, "windows": windows}[target](), *bundled_with_qt()]:
        texts = [file.read_text(encoding="utf-8", errors="replace").strip("\n") for file in files]
        sections.append("\n\n".join([f"{'=' * 72}\n{heading}", *texts]))
    text = "\n\n".join(sections).replace("\f", "") + "\n"
    # An unchanged file keeps its time, so that the program is not linked again.
    if not output.exists() or output.read_text(encoding="utf-8") != text:
        output.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
