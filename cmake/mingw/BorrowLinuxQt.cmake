# Lets a build for Windows use the Qt that is installed for Linux. Its headers serve every system and its tools run here,
# so every source file can be compiled, with Windows's branches. Nothing can be linked.
execute_process(COMMAND qtpaths6 --query QT_INSTALL_LIBS OUTPUT_VARIABLE qtLibraries OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
list(APPEND CMAKE_PREFIX_PATH ${qtLibraries}/cmake)

# On Windows, CMake insists that each shared library has an import library. The shared library itself stands in for it.
function(carom_name_import_libraries)
    get_directory_property(targets IMPORTED_TARGETS)
    foreach(target ${targets})
        get_target_property(type ${target} TYPE)
        if(type STREQUAL SHARED_LIBRARY)
            get_target_property(library ${target} LOCATION)
            set_target_properties(${target} PROPERTIES IMPORTED_IMPLIB ${library})
        endif()
    endforeach()
endfunction()

find_package(Qt6 REQUIRED COMPONENTS Charts Concurrent PrintSupport Svg Test Widgets)
find_package(Boost REQUIRED CONFIG)
find_package(nlohmann_json REQUIRED CONFIG)
find_package(box2d REQUIRED CONFIG)
carom_name_import_libraries()
set(CHIPMUNK_LIBRARY chipmunk) # Nothing is linked, so the name is enough.

# The headers of Boost, of nlohmann, of libzip, of Expat and of the benchmark's peers serve every system too, but they
# lie in /usr/include, which must not reach the Windows compiler.
get_target_property(systemHeaders Boost::headers INTERFACE_INCLUDE_DIRECTORIES)
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/borrowed)
foreach(name boost nlohmann zip.h zipconf.h expat.h expat_external.h box2d chipmunk)
    file(CREATE_LINK ${systemHeaders}/${name} ${CMAKE_BINARY_DIR}/borrowed/${name} SYMBOLIC)
endforeach()
set_target_properties(Boost::headers nlohmann_json::nlohmann_json box2d::box2d
                      PROPERTIES INTERFACE_INCLUDE_DIRECTORIES ${CMAKE_BINARY_DIR}/borrowed)
