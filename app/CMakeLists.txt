file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
if(WIN32)
    list(APPEND sources systems/Windows.cpp)
    # The macros of windows.h must not reach the other files.
    set_source_files_properties(systems/Windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    list(APPEND sources systems/Unix.cpp)
endif()
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)

function(carom_program target)
    add_executable(${target} ${sources} ${ARGN})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_link_libraries(${target} PRIVATE carom_ui)
    carom_compile_options(${target})
    carom_qt_layer_optimisation(${target})
endfunction()

if(WIN32)
    enable_language(RC)
    configure_file(${desktop}/windows/carom.rc.in carom.rc @ONLY)

    # A windowed program cannot print to the console that started it, and a console program opens a console of its own
    # when it is double-clicked, so there is one of each. A command prompt prefers carom.com to carom.exe.
    carom_program(carom ${CMAKE_CURRENT_BINARY_DIR}/carom.rc)
    set_target_properties(carom PROPERTIES WIN32_EXECUTABLE ON)
    carom_program(carom_console ${CMAKE_CURRENT_BINARY_DIR}/carom.rc)
    set_target_properties(carom_console PROPERTIES OUTPUT_NAME carom SUFFIX .com PDB_NAME carom_console)
elseif(APPLE)
    carom_program(carom ${desktop}/macos/carom.icns)
    set_source_files_properties(${desktop}/macos/carom.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    configure_file(${desktop}/macos/Info.plist.in Info.plist @ONLY)
    set_target_properties(carom PROPERTIES MACOSX_BUNDLE ON
                                           MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
else()
    carom_program(carom)
endif()
