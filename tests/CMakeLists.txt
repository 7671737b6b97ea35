function(carom_test_options target)
    # CMake would compile a library with -fPIC and a program with -fPIE, and they could not share a precompiled header.
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF POSITION_INDEPENDENT_CODE OFF)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    carom_compile_options(${target})
    if(NOT MSVC)
        # The work is done in the layers; optimising the test code itself would only slow the build.
        target_compile_options(${target} PRIVATE -O0)
    endif()
endfunction()

add_executable(GoldenTest golden/main.cpp golden/GoldenRuns.cpp)
target_link_libraries(GoldenTest PRIVATE carom_disks carom_billiards)
if(TARGET carom_bench)
    target_link_libraries(GoldenTest PRIVATE carom_bench)
    target_compile_definitions(GoldenTest PRIVATE CAROM_HAS_BENCH)
endif()
carom_test_options(GoldenTest)
add_test(NAME GoldenTest COMMAND GoldenTest)
set_tests_properties(GoldenTest PROPERTIES LABELS engines TIMEOUT 900)

if(CAROM_ENGINES_ONLY)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# A precompiled header that many tests share. They link the same Qt modules, because <QTest> depends on those.
function(carom_test_headers target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "MODULES;HEADERS")
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} STATIC ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    target_link_libraries(${target} PUBLIC Qt6::Test Qt6::Concurrent ${arg_MODULES})
    target_precompile_headers(${target} PRIVATE <QTest> <QDir> <QFutureWatcher> <QJsonArray> <QJsonDocument> <QJsonObject>
                                                <QSignalSpy> <QTemporaryDir> <QTimer> <deque> <set> ${arg_HEADERS})
    carom_test_options(${target})
endfunction()

# Every tests/<folder>/**/*Test.cpp is one Qt Test program, linked to the layer that the folder mirrors.
function(carom_tests folder headers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    if(NOT CAROM_RELEASED_INCLUDE_PATHS)
        list(FILTER sources EXCLUDE REGEX ReleasedInterfaceTest)
    endif()
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${headers} ${ARGN})
        target_precompile_headers(${name} REUSE_FROM ${headers})
        carom_test_options(${name})
        # A test includes its own moc file, so this one is empty.
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp
                                    PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 900 ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp'")
    endforeach()
endfunction()

carom_test_headers(carom_physics_test_headers)
carom_tests(architecture carom_physics_test_headers)
carom_tests(core  carom_physics_test_headers carom_core)
carom_tests(disks carom_physics_test_headers carom_disks)
carom_tests(billiards carom_physics_test_headers carom_billiards)
carom_tests(bench carom_physics_test_headers carom_bench carom_disks)
carom_tests(model carom_physics_test_headers carom_model carom_measurements)

# It compiles the engines again, as a user's project does. One unoptimised file for each keeps that to seconds.
add_test(NAME OutsideProgramTest
         COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/outside ${CMAKE_CURRENT_BINARY_DIR}/outside
                 --build-generator ${CMAKE_GENERATOR} --build-noclean
                 --build-options -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DQt6_DIR=${Qt6_DIR}
                                 -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG= -DCMAKE_UNITY_BUILD=ON
                                 -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON
                 --test-command outside)
set_tests_properties(OutsideProgramTest PROPERTIES LABELS engines TIMEOUT 900)

if(CAROM_WINDOW)
    carom_test_headers(carom_window_test_headers
        MODULES Qt6::Widgets
        HEADERS <QApplication> <QComboBox> <QFileDialog> <QLabel> <QLineEdit> <QMainWindow> <QMenu> <QMessageBox>
                <QPainter> <QPainterPath> <QPushButton> <QSettings> <QToolButton>)
    carom_tests(ui carom_window_test_headers carom_ui)
    carom_tests(app carom_window_test_headers)
    set(program carom)
    if(WIN32)
        set(program carom_console)
    endif()
    # The dependency makes even the test's object files wait for the linked program, which some presets cannot link.
    if(NOT CAROM_COMPILE_ONLY)
        add_dependencies(CommandLineTest ${program})
    endif()
    target_compile_definitions(CommandLineTest PRIVATE CAROM_PROGRAM="$<TARGET_FILE:${program}>")
endif()
