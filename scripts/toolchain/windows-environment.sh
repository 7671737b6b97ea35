# shellcheck shell=bash
# Puts MinGW on the path, for the toolchain and for Carom's own build. It needs the variables of common.sh.

# shellcheck disable=SC2034
triple=x86_64-w64-mingw32 crossFile=${root:?}/cmake/mingw/PackageToolchain.cmake

export PATH=${cache:?}/mingw/bin:$PATH
export PKG_CONFIG_LIBDIR=${prefix:?}/lib/pkgconfig PKG_CONFIG_PATH=$prefix/lib/pkgconfig
