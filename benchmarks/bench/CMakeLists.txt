find_package(box2d REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)

add_executable(bench-benchmark BenchBenchmark.cpp Peers.cpp StartsBenchmark.cpp)
target_link_libraries(bench-benchmark PRIVATE carom_model box2d::box2d ${CHIPMUNK_LIBRARY})
carom_compile_options(bench-benchmark)
