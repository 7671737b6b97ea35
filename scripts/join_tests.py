#!/usr/bin/env python3
"""join_tests.py DATABASE FOLDER: writes a compilation database in which the tests of each layer are one source file.

clang-tidy spends most of its time on Qt's headers, and this way it reads them once for many tests. The joined file
includes every header first, and then each test inside a namespace of its own, so that their names do not clash.
"""

import json
import re
import shlex
import sys
from collections import defaultdict
from pathlib import Path


def joined_source(tests: list[Path]) -> str:
    headers = [line for test in tests for line in re.findall(r'^#include (?:<.*>|".*\.h")', test.read_text(), re.M)]
    bodies = [f'namespace lint{test.stem} {{\n#include "{test}"\n}}' for test in tests]
    return "\n".join([*dict.fromkeys(headers), *bodies]) + "\n"


def main(database: Path, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    entries = []
    layers = defaultdict(list)
    for entry in json.loads(database.read_text()):
        match = re.fullmatch(r".*/tests/(\w+)/(?:\w+/)*\w+Test\.cpp", entry["file"])
        (layers[match[1]] if match else entries).append(entry)

    for layer, members in layers.items():
        tests = [Path(member["file"]) for member in members]
        source = folder / f"{layer}.cpp"
        source.write_text(joined_source(tests))
        for test in tests:
            (folder / f"{test.stem}.moc").write_text("")  # What moc generates is not Carom's to lint.
        command = [str(source) if word == members[0]["file"] else word for word in shlex.split(members[0]["command"])]
        command.insert(1, f"-I{folder}")
        entries.append({"directory": members[0]["directory"], "file": str(source), "arguments": command})
    (folder / "compile_commands.json").write_text(json.dumps(entries))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]).resolve())
