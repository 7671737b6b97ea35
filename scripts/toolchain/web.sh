#!/usr/bin/env bash
# Builds Qt and the other libraries for WebAssembly under build/toolchain. What is finished is not built again.
set -euo pipefail
target=web
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=scripts/toolchain/common.sh
source "$here/common.sh"
# shellcheck source=scripts/toolchain/web-environment.sh
source "$here/web-environment.sh"

# Qt looks for the folders of Emscripten's own installer, and reads the compiler's place from .emscripten.
emsdk() {
    mkdir -p "$EMSDK"
    ln -sfn "$1" "$EMSDK/emscripten"
    echo "EMSCRIPTEN_ROOT = 'emscripten'" >"$EMSDK/.emscripten"
    cat >"$EM_CONFIG" <<PYTHON
LLVM_ROOT = '$cache/emscripten/bin'
BINARYEN_ROOT = '$cache/emscripten'
NODE_JS = '$cache/emscripten/bin/node'
CACHE = '$work/system-libraries'
PYTHON
    emcc --check
}

condaEnvironment host "qt6-main=$qtVersion"
condaEnvironment emscripten "emscripten=$emscriptenVersion"
step emsdk "$emscripten"
step zlib emcc emar -fwasm-exceptions
# Threads need headers that only a server can send, and the page must open from a file.
step qtBase -DQT_QMAKE_TARGET_MKSPEC=wasm-emscripten -DFEATURE_wasm_exceptions=ON -DFEATURE_{thread,printsupport}=OFF
step qtModules
step systemHeaders
step cminpack emcc emar
step expat
step libzip
step ffmpeg --target-os=none --arch=wasm32 --cc=emcc --cxx=em++ --ar=emar --ranlib=emranlib \
    --nm="$cache/emscripten/bin/llvm-nm" --disable-{pthreads,stripping} --optflags='-O2 -msimd128'
