#!/usr/bin/env bash
# portable.sh BUILD FOLDER: makes a folder that holds Carom with Qt and every other library but the C library.
# It has no symbolic links, because the file systems of USB sticks have none.
set -euo pipefail
templates=$(cd "$(dirname "$0")/../resources/desktop/portable" && pwd)
build=$1
folder=$2

# No plugin for OpenGL is among these, so the computer's graphics drivers are never mixed with the folder's libraries.
plugins=(platforms/libqxcb.so platforms/libqoffscreen.so platforms/libqwayland-generic.so
    wayland-shell-integration/libxdg-shell.so wayland-decoration-client/libbradient.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so iconengines/libqsvgicon.so imageformats/libqsvg.so
    printsupport/libcupsprintersupport.so)
qtPlugins=$(qtpaths6 --query QT_INSTALL_PLUGINS)

# The Debian package that holds a file. Its list may have the path with or without /usr.
packageOf() {
    dpkg-query --search "*$(realpath "$1" | sed 's|^/usr||')" | head -n 1 | cut -d : -f 1
}

# bundle FILE DESTINATION RUNPATH: copies a library or plugin, with its package's statement of licences.
# The C library is left out, because it must match the computer's loader.
bundle() {
    local package
    package=$(packageOf "$1")
    [ "$package" != libc6 ] || return 0
    install -D -m 644 "$1" "$folder/$2"
    install -D -m 644 "/usr/share/doc/$package/copyright" "$folder/doc/libraries/$package.txt"
    patchelf --set-rpath "$3" "$folder/$2"
}

rm -rf "$folder"
cmake --install "$build" --strip --prefix "$folder/staged" >/dev/null
mv "$folder/staged/bin/carom" "$folder/carom"
mv "$folder/staged/share/doc/carom" "$folder/doc"
[ ! -d "$folder/staged/share/carom" ] || mv "$folder/staged/share/carom/carom.html" "$folder"
rm -r "$folder/staged"

for plugin in "${plugins[@]}"; do
    bundle "$qtPlugins/$plugin" "plugins/$plugin" "\$ORIGIN/../../lib"
done
libraries=$(ldd "$folder/carom" "${plugins[@]/#/$qtPlugins/}" | awk '$2 == "=>" { print $3 }' | sort -u)
for library in $libraries; do
    bundle "$library" "lib/$(basename "$library")" "\$ORIGIN"
done
patchelf --set-rpath "\$ORIGIN/lib" "$folder/carom"
cp -RL /usr/share/common-licenses "$folder/doc/libraries/"

printf '[Paths]\nPrefix = .\nPlugins = plugins\n' >"$folder/qt.conf"
glibc=$(find "$folder/carom" "$folder/lib" "$folder/plugins" -type f -exec objdump --private-headers {} + |
    grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
sed "s|@GLIBC@|$glibc|" "$templates/README.txt" >"$folder/README.txt"
sed "s|@LOADER@|$(patchelf --print-interpreter "$folder/carom")|" "$templates/start.sh" >"$folder/start.sh"
chmod +x "$folder/start.sh"
