# shellcheck shell=bash
# Puts Emscripten on the path, for the toolchain and for Carom's own build. It needs the variables of common.sh.

emscriptenVersion=3.1.58
emscripten=${cache:?}/emscripten/lib/emscripten-$emscriptenVersion
# shellcheck disable=SC2034
crossFile=$emscripten/cmake/Modules/Platform/Emscripten.cmake

export EMSDK=${work:?}/emsdk
export EM_CONFIG=$EMSDK/tools.py
export EMSDK_PYTHON=$cache/emscripten/bin/python3
export EMCC_CORES=${jobs:?}
export PATH=$emscripten:$PATH
export PKG_CONFIG_LIBDIR=${prefix:?}/lib/pkgconfig PKG_CONFIG_PATH=$prefix/lib/pkgconfig
# Emscripten compiles its C and C++ libraries for each kind of link that it meets. With these flags in every
# configure script's trials, it meets only the kind that Carom needs.
export LDFLAGS='-fwasm-exceptions -sASSERTIONS=0'
