find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_executable(window-benchmark WindowBenchmark.cpp WorkbookBenchmark.cpp)
target_link_libraries(window-benchmark PRIVATE carom_ui Qt6::Test)
carom_compile_options(window-benchmark)
