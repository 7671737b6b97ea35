carom_layer(carom_disks carom_core)
