carom_layer(carom_billiards carom_core)

# This layer has no Qt to read JSON with, so each file of resources/tables becomes the initialiser of a Table.

# The value at a path in the JSON, written as C++: a number as it is, a point in braces.
function(carom_table_value result json)
    string(JSON value GET "${json}" ${ARGN})
    string(REGEX REPLACE "[ \n\t]" "" value "${value}")
    string(REGEX REPLACE "^\\[(.*)\\]$" "{\\1}" value "${value}")
    set(${result} "${value}" PARENT_SCOPE)
endfunction()

# A list of shapes, each with the two fields named.
function(carom_table_shapes result json list firstField secondField)
    string(JSON count LENGTH "${json}" ${list})
    set(shapes "")
    set(index 0)
    while(index LESS count)
        carom_table_value(first "${json}" ${list} ${index} ${firstField})
        carom_table_value(second "${json}" ${list} ${index} ${secondField})
        string(APPEND shapes "{${first}, ${second}},\n")
        math(EXPR index "${index} + 1")
    endwhile()
    set(${result} "{${shapes}}" PARENT_SCOPE)
endfunction()

file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/tables/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
set(tables "")
foreach(file ${files})
    get_filename_component(key ${file} NAME_WE)
    file(READ ${file} json)
    foreach(field width length nose_height ball_radius ball_mass)
        carom_table_value(${field} "${json}" ${field})
    endforeach()
    carom_table_shapes(cushions "${json}" cushions from to)
    carom_table_shapes(jaws "${json}" jaws centre radius)
    carom_table_shapes(pockets "${json}" pockets centre radius)
    string(APPEND tables "{.key = \"${key}\", .size = {${width}, ${length}}, .noseHeight = ${nose_height},\n"
                         ".ballRadius = ${ball_radius}, .ballMass = ${ball_mass},\n"
                         ".cushions = ${cushions},\n.jaws = ${jaws},\n.pockets = ${pockets}},\n")
endforeach()
file(CONFIGURE OUTPUT Tables.inc CONTENT "${tables}" @ONLY)
target_include_directories(carom_billiards PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
