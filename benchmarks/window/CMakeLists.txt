add_executable(window-benchmark WindowBenchmark.cpp)
target_link_libraries(window-benchmark PRIVATE carom_ui)
carom_compile_options(window-benchmark)
