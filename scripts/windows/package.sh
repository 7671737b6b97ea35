#!/usr/bin/env bash
# Makes build/package/carom-windows.zip, after the toolchain if that is not there yet. The page must have been built.
set -euo pipefail
target=windows
toolchain=$(cd "$(dirname "$0")/../toolchain" && pwd)
"$toolchain/windows.sh"
# shellcheck source=scripts/toolchain/common.sh
source "$toolchain/common.sh"
# shellcheck source=scripts/toolchain/windows-environment.sh
source "$toolchain/windows-environment.sh"
build=$root/build/windows
archive=$root/build/package/carom-windows.zip

"$toolchain/licences.py" windows "$work/licences.txt"
cmake -S "$root" --preset windows --log-level=WARNING >"$build.log"
cmake --build "$build" --parallel "$jobs" --target carom carom_console >&2

rm -rf "$build/Carom" "$archive"
mkdir "$build/Carom"
for program in carom.exe carom.com; do
    "$triple-strip" -o "$build/Carom/$program" "$build/$program"
done
cp "$root/build/package/carom.html" "$root/resources/desktop/windows/README.txt" "$work/licences.txt" "$build/Carom"
cmake -E chdir "$build" cmake -E tar cf "$archive" --format=zip Carom
echo "The archive is $archive."
