# A program outside Carom that uses its engines, as docs/developers/architecture.md describes.
cmake_minimum_required(VERSION 3.25)
project(OutsideProgram LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CAROM_ENGINES_ONLY ON CACHE BOOL "")
add_subdirectory(../.. carom EXCLUDE_FROM_ALL)

add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE carom_disks carom_billiards)

# The manual's example is compiled as it stands. Its includes and using-directives go to the top of main.cpp, and the
# statements after them go into a function.
set(manual ${Carom_SOURCE_DIR}/docs/developers/architecture.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual})
file(READ ${manual} text)
if(NOT text MATCHES "## Replacing a strategy[^#]*```cpp([^`]*using namespace [a-z:]+;)([^`]*)```")
    message(FATAL_ERROR "${manual} has no example under \"Replacing a strategy\".")
endif()
set(includes "${CMAKE_MATCH_1}")
set(statements "${CMAKE_MATCH_2}")
file(CONFIGURE OUTPUT example/ExampleIncludes.inc CONTENT "@includes@\n" @ONLY)
file(CONFIGURE OUTPUT example/ExampleStatements.inc CONTENT "@statements@" @ONLY)
target_include_directories(outside PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/example)
