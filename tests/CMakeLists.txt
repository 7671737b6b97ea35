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

if(CAROM_ENGINES_ONLY OR NOT CAROM_QT_TESTS)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# A precompiled header that many tests share. They link the same Qt modules, because <QTest> depends on those.
function(carom_test_headers target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "MODULES;HEADERS")
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    target_link_libraries(${target} PUBLIC Qt6::Test Qt6::Concurrent ${arg_MODULES})
    target_precompile_headers(${target} PRIVATE <QTest> <QDir> <QFutureWatcher> <QJsonArray> <QJsonDocument> <QJsonObject>
                                                <QSignalSpy> <QTemporaryDir> <QTimer> <deque> <set> ${arg_HEADERS})
    carom_test_options(${target})
endfunction()

# A program that holds the tests NAMES. Once it is linked, tests/<name> is a hard link to it for each of them, so that
# path always leads to the newest build of a test.
function(carom_test_program target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADERS" "NAMES;SOURCES;LIBRARIES")
    add_executable(${target} ${arg_SOURCES})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY programs)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/moc)
    target_link_libraries(${target} PRIVATE ${arg_HEADERS} ${arg_LIBRARIES})
    target_precompile_headers(${target} REUSE_FROM ${arg_HEADERS})
    carom_test_options(${target})
    foreach(name ${arg_NAMES})
        add_custom_command(TARGET ${target} POST_BUILD VERBATIM
            COMMAND ${CMAKE_COMMAND} -E create_hardlink $<TARGET_FILE:${target}> ${name}${CMAKE_EXECUTABLE_SUFFIX})
    endforeach()
endfunction()

# Every tests/<folder>/**/*Test.cpp is one test, linked to the layer that the folder mirrors. A full build joins the
# folder's tests into one program, which compiles much faster. The target with a test's name builds that test alone.
function(carom_tests folder headers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        set(moc ${CMAKE_CURRENT_BINARY_DIR}/moc/${name}.moc)
        qt_generate_moc(${source} ${moc})
        list(APPEND names ${name})
        list(APPEND mocs ${moc})
        if(NOT CAROM_COMPILE_ONLY)
            carom_test_program(${name} NAMES ${name} SOURCES ${source} ${moc} HEADERS ${headers} LIBRARIES ${ARGN})
            set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
        endif()
        add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_BINARY_DIR}/${name}${CMAKE_EXECUTABLE_SUFFIX})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 900 ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp'")
    endforeach()

    set(script ${PROJECT_SOURCE_DIR}/cmake/JoinTests.cmake)
    add_custom_command(OUTPUT joined/${folder}.cpp DEPENDS ${script} ${sources} ${mocs} VERBATIM
        COMMAND ${CMAKE_COMMAND} "-DTESTS=${sources}" "-DMOCS=${mocs}" -DOUTPUT=joined/${folder}.cpp -P ${script})
    # A generated file waits for the libraries of every target that uses it, unless one of those targets has none.
    add_custom_target(${folder}-joined DEPENDS joined/${folder}.cpp ${mocs})
    carom_test_program(${folder}-tests NAMES ${names} SOURCES joined/${folder}.cpp HEADERS ${headers} LIBRARIES ${ARGN})
    add_dependencies(${folder}-tests ${folder}-joined)
endfunction()

# The window's tests come first, because they take the longest to compile.
if(CAROM_WINDOW)
    carom_test_headers(carom_window_test_headers
        MODULES Qt6::Widgets
        HEADERS <QApplication> <QComboBox> <QFileDialog> <QLabel> <QLineEdit> <QMainWindow> <QMenu> <QMessageBox>
                <QPainter> <QPainterPath> <QPushButton> <QSettings> <QToolButton>)
    carom_tests(ui carom_window_test_headers carom_ui)

    set(program carom)
    if(WIN32)
        set(program carom_console)
    endif()
    add_library(carom_program_path INTERFACE)
    target_compile_definitions(carom_program_path INTERFACE CAROM_PROGRAM="$<TARGET_FILE:${program}>")
    # The dependency makes even the test's object files wait for the linked program, which some presets cannot link.
    if(NOT CAROM_COMPILE_ONLY)
        add_dependencies(carom_program_path ${program})
    endif()
    carom_tests(app carom_window_test_headers carom_program_path)
endif()

carom_test_headers(carom_physics_test_headers)
carom_tests(model carom_physics_test_headers carom_model carom_measurements carom_films)
carom_tests(bench carom_physics_test_headers carom_bench carom_disks)
carom_tests(billiards carom_physics_test_headers carom_billiards)
carom_tests(disks carom_physics_test_headers carom_disks)
carom_tests(core carom_physics_test_headers carom_core)
carom_tests(architecture carom_physics_test_headers)

# It compiles the engines again, as a user's project does. One unoptimised file for each keeps that to seconds.
add_test(NAME OutsideProgramTest
         COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/outside ${CMAKE_CURRENT_BINARY_DIR}/outside
                 --build-generator ${CMAKE_GENERATOR} --build-noclean
                 --build-options -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCAROM_ASSERTIONS=ON
                                 -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG= -DCMAKE_UNITY_BUILD=ON
                                 -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON
                                 -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
                 --test-command outside)
set_tests_properties(OutsideProgramTest PROPERTIES LABELS engines TIMEOUT 900)
# The test builds itself when it runs, but `./dev test NAME` asks for a target with each test's name.
add_custom_target(OutsideProgramTest)
