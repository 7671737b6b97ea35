#!/usr/bin/env bash
# Draws the icons for Windows and macOS from resources/icons/carom.svg. They are kept in the repository, so that a build
# needs none of these tools.
set -euo pipefail
resources=$(cd "$(dirname "$0")/../resources" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

for side in 16 24 32 48 64 128 256 512; do
    rsvg-convert --width "$side" --height "$side" "$resources/icons/carom.svg" --output "$side.png"
done
icotool --create --output "$resources/desktop/windows/carom.ico" {16,24,32,48,64}.png --raw 256.png
png2icns "$resources/desktop/macos/carom.icns" {16,32,128,256,512}.png
