# Installs Qt and the other libraries beside the program, so that the installed folder or bundle runs on a computer
# that has none of them.
if(Qt6_VERSION VERSION_LESS 6.5)
    message(FATAL_ERROR "CAROM_DEPLOY_QT needs Qt 6.5 or later. Turn it off to install the program alone.")
endif()

if(APPLE)
    set(program carom.app)
    set(platforms carom.app/Contents/PlugIns/platforms)
else()
    set(program ${CMAKE_INSTALL_BINDIR}/$<TARGET_FILE_NAME:carom>)
    set(platforms plugins/platforms)
endif()

# The commands draw through the offscreen platform, which Qt's tools do not know to be needed.
find_package(Qt6QOffscreenIntegrationPlugin REQUIRED HINTS ${Qt6Gui_DIR})
install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION ${platforms})
qt_generate_deploy_script(TARGET carom OUTPUT_SCRIPT deployScript CONTENT "
    set(QT_DEPLOY_PLUGINS_DIR plugins)
    qt_deploy_runtime_dependencies(
        EXECUTABLE ${program}
        ADDITIONAL_MODULES ${platforms}/$<TARGET_FILE_NAME:Qt6::QOffscreenIntegrationPlugin>
        GENERATE_QT_CONF NO_TRANSLATIONS)")
install(SCRIPT ${deployScript})

if(MINGW)
    # windeployqt copies only Qt itself, and MSYS2's Qt needs more of MSYS2's libraries, which lie beside the compiler.
    cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compilerFolder)
    install(CODE "
        file(GLOB_RECURSE plugins \"\${CMAKE_INSTALL_PREFIX}/plugins/*.dll\")
        file(GET_RUNTIME_DEPENDENCIES
             EXECUTABLES \"$<TARGET_FILE:carom>\" MODULES \${plugins} DIRECTORIES \"${compilerFolder}\"
             PRE_EXCLUDE_REGEXES ^api-ms- ^ext-ms- POST_EXCLUDE_REGEXES [Ss]ystem32
             RESOLVED_DEPENDENCIES_VAR libraries)
        file(INSTALL \${libraries} DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}\")")
endif()
