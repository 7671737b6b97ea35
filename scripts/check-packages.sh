#!/usr/bin/env bash
# check-packages.sh PACKAGES: checks the .deb and the portable folder that ./dev package left in that folder.
# It needs root for debootstrap and chroot, and xvfb-run for the window. Carom itself runs as the user nobody.
set -euo pipefail
packages=$(realpath "$1")
check=$packages/check
bare=$check/root
mkdir -p "$check"

echo "== The Debian package"
lintian --allow-root --fail-on error "$packages"/carom_*.deb
rm -rf "$check/deb"
dpkg-deb --extract "$packages"/carom_*.deb "$check/deb"
desktop-file-validate "$check/deb/usr/share/applications/carom.desktop"
# Newer versions of the validator fail on the warning that Carom has no home page, so only errors count.
report=$(appstreamcli validate --no-net --no-color "$check"/deb/usr/share/metainfo/*.xml || true)
echo "$report"
grep -q 'Validation' <<<"$report"
if grep -q '^E:' <<<"$report"; then exit 1; fi

echo "== The portable folder, in a minimal system with no Qt and no fonts"
if [ ! -f "$check/root.done" ]; then
    rm -rf "$bare"
    # shellcheck source=/dev/null
    debootstrap --variant=minbase "$(. /etc/os-release && echo "$VERSION_CODENAME")" "$bare" >"$check/debootstrap.log"
    touch "$check/root.done"
fi
[ -z "$(find "$bare/usr" -name 'libQt*' -o -name '*.ttf')" ]
[ -z "$(find "$packages/carom-portable" -type l)" ]
stick="/media/USB stick"
rm -rf "$bare$stick" "$bare/tmp/out"
cp -r "$packages/carom-portable" "$bare$stick"
install -d -o nobody "$bare/tmp/out"
install -m 600 -o nobody "$XAUTHORITY" "$bare/tmp/out/.Xauthority"
film=$(dirname "$0")/../tests/films/plain.mp4
install -m 644 "$film" "$bare/tmp/out/film.mp4"

# Qt finds the program's folder through /proc, which is mounted only inside this command's own namespace.
inBareSystem() {
    unshare --mount --pid --fork --kill-child --mount-proc="$bare/proc" chroot --userspec=nobody:nogroup "$bare" \
        env -i -C /tmp/out HOME=/tmp/out LANG=C.UTF-8 DISPLAY="$DISPLAY" "$@"
}

# exercise NAME COMMAND...: exports each kind of picture, fits a film, and photographs the window as NAME.png.
exercise() {
    local name=$1
    shift
    inBareSystem "$@" run disks --duration 2 --language de --sheet "$name.png" --chart "$name.pdf" \
        --picture "$name.svg" >"$check/$name.json"
    "$packages/carom-portable/carom" run disks --duration 2 | cmp - "$check/$name.json"
    pdffonts "$bare/tmp/out/$name.pdf" | grep Roboto
    inBareSystem "$@" fit film.mp4 | grep '"restitution"'

    # The window stays open until timeout ends it, which then exits with 124.
    inBareSystem timeout 15 "$@" &
    local window=$! status=0
    timeout 12 xdotool search --sync --onlyvisible --class carom >/dev/null
    sleep 3
    import -window root "$check/$name.png"
    wait "$window" || status=$?
    ((status == 124))
}

exercise direct "$stick/carom"
# On a FAT stick, no file is marked as a program.
find "$bare$stick" -type f -exec chmod a-x {} +
exercise from-fat sh "$stick/start.sh"
echo "Both packages pass. Pictures of the window are in $check, and the exports in $bare/tmp/out."
