carom_layer(carom_core)

# Headers have assertions too, so everything that includes them must be compiled with the same choice.
if(CAROM_ASSERTIONS)
    target_compile_definitions(carom_core PUBLIC CAROM_ASSERTIONS)
endif()
