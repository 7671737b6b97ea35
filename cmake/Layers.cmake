# Multiplications are never fused with additions, because a run must give the same bits on every processor.
function(carom_compile_options target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 $<$<BOOL:${CAROM_WARNINGS_AS_ERRORS}>:/WX> /utf-8 /fp:precise)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                                                 $<$<BOOL:${CAROM_WARNINGS_AS_ERRORS}>:-Werror>
                                                 -ffp-contract=off -fno-math-errno)
    endif()
    if(MINGW)
        # Without optimisation, a unity source has more sections than an ordinary object file for Windows can hold.
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    endif()
endfunction()

# The layers that use Qt take most of the time to compile and little to run, so a preset may optimise them less.
function(carom_qt_layer_optimisation target)
    target_compile_options(${target} PRIVATE ${CAROM_QT_LAYER_OPTIMISATION})
endfunction()

# One library from every source file under the current folder, but for subfolders that are libraries of their own.
# Carom's own includes start at the project's root, so that they show their layer.
function(carom_layer target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    file(GLOB sublibraries RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    foreach(list ${sublibraries})
        get_filename_component(folder ${list} DIRECTORY)
        list(FILTER sources EXCLUDE REGEX "/${folder}/[^/]+$")
    endforeach()
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${ARGN})
    carom_compile_options(${target})
endfunction()

# Builds the files of resources/<folder> into the target, as :/<folder>/<name>.
function(carom_resource_folder target folder)
    file(GLOB files LIST_DIRECTORIES false CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
    qt_add_resources(${target} ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
