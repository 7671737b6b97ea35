add_executable(billiards-benchmark BilliardsBenchmark.cpp)
target_link_libraries(billiards-benchmark PRIVATE carom_billiards Qt6::Core)
carom_compile_options(billiards-benchmark)
