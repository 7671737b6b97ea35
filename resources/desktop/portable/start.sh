#!/bin/sh
# Starts Carom from a disk that cannot mark a file as a program, such as a FAT stick: sh start.sh [ARGUMENTS]
here=$(cd "$(dirname "$0")" && pwd)
# Started through the loader, Qt takes the loader's folder for the program's and does not find qt.conf.
QT_PLUGIN_PATH="$here/plugins" exec @LOADER@ "$here/carom" "$@"
