carom_layer(carom_bench carom_core)

# A project that only borrows the other engines never compiles this one, so it may configure without Boost.
if(Boost_FOUND)
    target_link_libraries(carom_bench PRIVATE Boost::headers)
elseif(PROJECT_IS_TOP_LEVEL)
    message(FATAL_ERROR "The lab bench needs Boost's headers, 1.74 or later. See docs/developers/building.md.")
endif()

# Boost's headers are slow to compile, so the two files that include them are not rebuilt with the others.
set_source_files_properties(Bracket.cpp Integrator.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# In position-independent code, only hidden functions can be inlined, and the inner loops depend on that.
set_target_properties(carom_bench PROPERTIES CXX_VISIBILITY_PRESET hidden)

# Odeint's loops are vectorised only beyond -O2. The results are the same, bit for bit.
if(NOT MSVC AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    target_compile_options(carom_bench PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
