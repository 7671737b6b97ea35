carom_layer(carom_disks carom_core)

# In position-independent code, only hidden functions can be inlined, and the inner loops depend on that.
set_target_properties(carom_disks PROPERTIES CXX_VISIBILITY_PRESET hidden)

# They also gain from more inlining than -O2 allows. The results are the same, bit for bit.
if(NOT MSVC AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    target_compile_options(carom_disks PRIVATE $<$<CONFIG:Release>:-O3>)
endif()

# GCC vectorises this file's loops across disks, and gathering their fields then costs a quarter more than it saves.
if(NOT MSVC)
    set_source_files_properties(exact/Integrator.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
endif()
