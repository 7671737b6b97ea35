carom_layer(carom_disks carom_core)

# In position-independent code, only hidden functions can be inlined, and the inner loops depend on that.
set_target_properties(carom_disks PROPERTIES CXX_VISIBILITY_PRESET hidden)
