add_executable(films-benchmark FilmsBenchmark.cpp)
target_link_libraries(films-benchmark PRIVATE carom_ui)
carom_compile_options(films-benchmark)
