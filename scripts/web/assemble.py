#!/usr/bin/env python3
"""assemble.py BUILD PAGE: puts the build's carom.js and carom.wasm, with the scripts of resources/web, into one page."""
import base64
import gzip
import re
import sys
from collections.abc import Iterator
from pathlib import Path

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
PIECE_BYTES = 3 << 17


def script(*paths: Path) -> str:
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    if re.search(r"</script|<!--", text, re.IGNORECASE):
        sys.exit(f"One of {', '.join(map(str, paths))} has text that would end its script element.")
    return text


def pieces(program: bytes) -> Iterator[str]:
    packed = gzip.compress(program, mtime=0)
    for start in range(0, len(packed), PIECE_BYTES):
        text = base64.b64encode(packed[start:start + PIECE_BYTES]).decode()
        share = min(1, (start + PIECE_BYTES) / len(packed))
        yield f'<script data-part type="text/plain">{text}</script>'
        yield f"<script data-part>if (cover.isUsable) loader.addPiece({share:.2f});</script>"


def main(build: Path, page: Path) -> None:
    web = RESOURCES / "web"
    parts = {
        "ICON": "data:image/svg+xml;base64," + base64.b64encode((RESOURCES / "icons/carom.svg").read_bytes()).decode(),
        "COVER": script(web / "cover.js"),
        "LOADER": script(web / "storage.js", web / "assistant.js", web / "host.js", web / "loader.js"),
        "PIECES": "\n".join(pieces((build / "carom.wasm").read_bytes())),
        "PROGRAM": script(build / "carom.js"),
    }
    text = re.sub(r"@([A-Z]+)@", lambda name: parts[name[1]], (web / "page.html").read_text(encoding="utf-8"))
    page.parent.mkdir(parents=True, exist_ok=True)
    page.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
