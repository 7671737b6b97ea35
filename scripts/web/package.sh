#!/usr/bin/env bash
# Makes build/package/carom.html, after the toolchain if that is not there yet.
set -euo pipefail
target=web
toolchain=$(cd "$(dirname "$0")/../toolchain" && pwd)
"$toolchain/web.sh"
# shellcheck source=scripts/toolchain/common.sh
source "$toolchain/common.sh"
# shellcheck source=scripts/toolchain/web-environment.sh
source "$toolchain/web-environment.sh"

"$toolchain/licences.py" web "$work/licences.txt"
cmake -S "$root" --preset web --log-level=WARNING >"$root/build/web.log"
cmake --build "$root/build/web" --parallel "$jobs" --target carom >&2
"$root/scripts/web/assemble.py" "$root/build/web" "$root/build/package/carom.html"
echo "The page is $root/build/package/carom.html."
