# Reading and fitting tables is a library of its own, so that a program that uses only carom_model needs none of these.
find_package(PkgConfig REQUIRED)
pkg_check_modules(CMinpack REQUIRED IMPORTED_TARGET cminpack)
pkg_check_modules(LibZip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(Expat REQUIRED IMPORTED_TARGET expat)
find_package(Boost REQUIRED CONFIG)

# It is optimised in every preset, because its tests make hundreds of fits.
carom_layer(carom_measurements carom_model)
target_link_libraries(carom_measurements PRIVATE PkgConfig::CMinpack PkgConfig::LibZip PkgConfig::Expat Boost::headers)
