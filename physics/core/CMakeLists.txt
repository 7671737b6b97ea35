carom_layer(carom_core)
