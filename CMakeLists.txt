cmake_minimum_required(VERSION 3.25)
project(Carom VERSION 1.0.0 DESCRIPTION "Collision physics for the classroom" LANGUAGES CXX)

option(CAROM_WINDOW "Build the window and the program, not only the physics" ON)
option(CAROM_TESTS "Build the tests" OFF)
option(CAROM_BENCHMARKS "Build the benchmarks, which need Box2D and Chipmunk" OFF)
option(CAROM_WARNINGS_AS_ERRORS "Fail on a warning. Off by default, because a newer compiler brings new warnings" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# moc needs nothing from the libraries below a layer, so all layers can be compiled at the same time.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

include(GNUInstallDirs)
include(cmake/Layers.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent)

add_subdirectory(physics/core)
add_subdirectory(physics/disks)
add_subdirectory(physics/billiards)
add_subdirectory(physics/model)

if(CAROM_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg LinguistTools)
    add_subdirectory(ui)
    add_subdirectory(app)
    include(cmake/Package.cmake)
endif()

if(CAROM_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(CAROM_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
