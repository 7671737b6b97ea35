# Compiles the Windows package, with the MinGW that scripts/toolchain/windows.sh installs.
cmake_path(SET mingw NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build/toolchain/mingw)
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER ${mingw}/bin/x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER ${mingw}/bin/x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER ${mingw}/bin/x86_64-w64-mingw32-windres)
# A program then needs none of MinGW's DLLs beside it.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

# Linux's own headers, libraries and packages must never reach the Windows compiler.
list(APPEND CMAKE_FIND_ROOT_PATH ${mingw}/x86_64-w64-mingw32/sysroot)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
