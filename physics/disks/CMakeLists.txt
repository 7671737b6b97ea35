carom_layer(carom_disks carom_core)

# In position-independent code, only hidden functions can be inlined, and the inner loops depend on that.
set_target_properties(carom_disks PROPERTIES CXX_VISIBILITY_PRESET hidden)

# They also gain from more inlining than -O2 allows. The results are the same, bit for bit.
if(NOT MSVC AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    target_compile_options(carom_disks PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
