carom_layer(carom_core)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_include_directories(carom_core INTERFACE ${PROJECT_SOURCE_DIR}/compat/linux)
endif()
