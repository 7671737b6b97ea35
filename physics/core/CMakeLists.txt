carom_layer(carom_core)
carom_released_include_path(carom_core ${PROJECT_SOURCE_DIR}/compat/linux)
