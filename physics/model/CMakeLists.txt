carom_layer(carom_model carom_core Qt6::Core Qt6::Concurrent)
set_target_properties(carom_model PROPERTIES AUTOMOC ON)
