# Multiplications are never fused with additions, because a run must give the same bits on every processor.
function(carom_compile_options target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 $<$<BOOL:${CAROM_WARNINGS_AS_ERRORS}>:/WX> /utf-8 /fp:precise)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                                                 $<$<BOOL:${CAROM_WARNINGS_AS_ERRORS}>:-Werror>
                                                 -ffp-contract=off -fno-math-errno)
    endif()
endfunction()

# One library from every source file under the current folder. Carom's own includes start at the project's root, so
# that they show their layer. A program that links the library may also include relative to the library's folder.
function(carom_layer target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR} INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${ARGN})
    carom_compile_options(${target})
endfunction()

# Builds the files of resources/<folder> into the target, as :/<folder>/<name>.
function(carom_resource_folder target folder)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
    qt_add_resources(${target} ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
