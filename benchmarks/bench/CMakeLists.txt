add_executable(bench-benchmark BenchBenchmark.cpp)
target_link_libraries(bench-benchmark PRIVATE carom_bench)
carom_compile_options(bench-benchmark)
