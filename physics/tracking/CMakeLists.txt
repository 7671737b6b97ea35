carom_layer(carom_tracking carom_core)
# Its loops over pixels need vectorising to keep up with a film, which GCC 12 does only at -O3.
if(NOT MSVC AND NOT CAROM_ASSERTIONS AND NOT CAROM_COMPILE_ONLY)
    target_compile_options(carom_tracking PRIVATE -O3 $<$<PLATFORM_ID:Emscripten>:-msimd128>)
endif()
