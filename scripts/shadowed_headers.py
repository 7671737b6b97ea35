"""shadowed_headers.py COMPILE_COMMANDS: fails if a file of Carom would hide a system header on a disk that ignores case.

Windows and most Macs have such disks. There, a Limits.h in a folder on the include path answers #include <limits.h>.
The system headers are those of the GNU C and C++ libraries, MinGW's for Windows, and the libraries that Carom links.
"""

import json
import shlex
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MINGW_HEADERS = Path("/usr/share/mingw-w64/include")


def output_of(*command: str) -> list[str]:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()


def include_folders(database: Path) -> set[Path]:
    folders: set[Path] = set()
    for entry in json.loads(database.read_text()):
        words = shlex.split(entry["command"])
        folders |= {Path(word[2:]) for word in words if word.startswith("-I")}
        folders |= {Path(folder) for flag, folder in zip(words, words[1:]) if flag == "-isystem"}
    return {folder.resolve() for folder in folders}


def system_headers(library_folders: set[Path]) -> dict[str, Path]:
    """By the name that includes them, in lower case."""
    compiler_folders = [*Path("/usr/include/c++").iterdir(), Path(output_of("g++", "-print-file-name=include")[0])]
    if not MINGW_HEADERS.is_dir():
        sys.exit(f"{MINGW_HEADERS} is missing. It is in the package mingw-w64-common.")
    headers = {
        file.relative_to(folder).as_posix().lower(): file
        for folder in [*library_folders, *compiler_folders, MINGW_HEADERS]
        for file in folder.rglob("*")
    }
    # The rest of /usr/include differs from one computer to the next, and nothing that Carom uses includes it.
    for file in output_of("dpkg-query", "--listfiles", "libc6-dev"):
        if file.startswith("/usr/include/"):
            headers[file.removeprefix("/usr/include/").lower()] = Path(file)
    return {name: file for name, file in headers.items() if file.is_file()}


def main() -> None:
    database = Path(sys.argv[1]).resolve()
    folders = include_folders(database)
    own_folders = {folder for folder in folders if folder.is_relative_to(ROOT)}
    if ROOT not in own_folders:
        sys.exit(f"{database} is not of this source tree.")
    headers = system_headers({folder for folder in folders if not folder.is_relative_to(ROOT)})
    top_level = [path for path in ROOT.iterdir() if path.name not in ("build", ".git")]
    files = [file for path in top_level for file in [path, *path.rglob("*")] if file.is_file()]

    faults: list[str] = []
    spellings: dict[str, list[str]] = defaultdict(list)
    for file in sorted(files):
        spellings[str(file).lower()].append(str(file.relative_to(ROOT)))
        for folder in own_folders.intersection(file.parents):
            if hidden := headers.get(file.relative_to(folder).as_posix().lower()):
                faults.append(f"{file.relative_to(ROOT)} would hide {hidden}")
    faults += [f"{' and '.join(names)} differ only in case" for names in spellings.values() if len(names) > 1]
    if faults:
        sys.exit("\n".join(faults))
    print(f"No file in {len(own_folders)} include folders hides any of {len(headers)} system headers.")


if __name__ == "__main__":
    main()
