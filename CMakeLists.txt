cmake_minimum_required(VERSION 3.25)
project(Carom VERSION 1.0.0 DESCRIPTION "Collision physics for the classroom" LANGUAGES CXX)

option(CAROM_WINDOW "Build the window and the program, not only the physics" ON)
option(CAROM_ENGINES_ONLY "Build only the engines, which need no Qt" OFF)
option(CAROM_TESTS "Build the tests" OFF)
option(CAROM_BENCHMARKS "Build the benchmarks, which need Box2D and Chipmunk" OFF)
option(CAROM_ASSERTIONS "Check the engines' invariants and preconditions while they run" OFF)
option(CAROM_COMPILE_ONLY "Let every source file be compiled where the program cannot be linked" OFF)
option(CAROM_WARNINGS_AS_ERRORS "Fail on a warning. Off by default, because a newer compiler brings new warnings" OFF)
set(CAROM_QT_LAYER_OPTIMISATION "" CACHE STRING "A flag such as -O0 for the layers that use Qt, in place of the build type's")
if(WIN32 OR APPLE)
    set(lacksSystemQt ON)
endif()
option(CAROM_DEPLOY_QT "Install Qt beside the program" ${lacksSystemQt})

# Packages need these two. Both use a domain that is reserved for examples, until whoever publishes Carom sets them.
set(CAROM_APPLICATION_ID org.example.carom CACHE STRING "The identifier for AppStream and the macOS bundle")
set(CAROM_MAINTAINER "Carom maintainers <carom@example.org>" CACHE STRING "The Debian package's maintainer")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Carom has no C++ modules, and the scan for them would keep source files out of unity builds.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# moc needs nothing from the libraries below a layer, so all layers can be compiled at the same time.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

include(GNUInstallDirs)
include(cmake/Layers.cmake)

add_subdirectory(physics/core)
add_subdirectory(physics/disks)
add_subdirectory(physics/billiards)
find_package(Boost 1.74 CONFIG QUIET)
if(Boost_FOUND OR NOT CAROM_ENGINES_ONLY)
    add_subdirectory(physics/bench)
endif()
# Another program may include these engines' headers by their bare names. On a disk that ignores case, a header named
# Assert.h or Limits.h in these folders would therefore hide the system's.
foreach(layer core disks billiards)
    target_include_directories(carom_${layer} INTERFACE ${PROJECT_SOURCE_DIR}/physics/${layer})
endforeach()

if(NOT CAROM_ENGINES_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent)
    add_subdirectory(physics/model)
    if(CAROM_WINDOW OR CAROM_TESTS OR CAROM_BENCHMARKS)
        add_subdirectory(physics/model/measurements)
    endif()
endif()

if(CAROM_WINDOW AND NOT CAROM_ENGINES_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Charts Svg LinguistTools)
    add_subdirectory(ui)
    add_subdirectory(app)
    include(cmake/Install.cmake)
endif()

if(CAROM_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(CAROM_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
