#!/usr/bin/env bash
# Builds Qt and the other libraries for Windows under build/toolchain. What is finished is not built again.
set -euo pipefail
target=windows
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=scripts/toolchain/common.sh
source "$here/common.sh"
# shellcheck source=scripts/toolchain/windows-environment.sh
source "$here/windows-environment.sh"

condaEnvironment host "qt6-main=$qtVersion"
# Debian 12's MinGW lacks the headers of UI Automation, through which Qt speaks to screen readers. This one also uses
# the Universal C Runtime, which is a part of Windows 10 and understands UTF-8.
condaEnvironment mingw gxx_impl_win-64=13.4.0
step zlib "$triple-gcc" "$triple-ar" ''
# GCC's probes of a large stack frame fail to compile for Windows. Carom draws with Fusion on every system.
step qtBase -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no -DFEATURE_printdialog=ON \
    -DFEATURE_{stack_clash_protection,vulkan,style_windowsvista,style_windows11,androiddeployqt,wasmdeployqt,windeployqt,qmake}=OFF
step qtModules
step systemHeaders
step cminpack "$triple-gcc" "$triple-ar"
step expat
step libzip
step ffmpeg --target-os=mingw32 --arch=x86_64 --cross-prefix="$triple-" --pkg-config=false --optflags=-O2
