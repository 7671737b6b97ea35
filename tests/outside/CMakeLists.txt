# A program outside Carom that uses its engines, written as it would have been against release 1.0.
cmake_minimum_required(VERSION 3.25)
project(OutsideProgram LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CAROM_WINDOW OFF CACHE BOOL "")
add_subdirectory(../.. carom EXCLUDE_FROM_ALL)

add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE carom_core carom_disks carom_billiards)
