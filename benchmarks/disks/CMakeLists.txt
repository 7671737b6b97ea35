find_package(box2d REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(disks-benchmark ${sources})
target_link_libraries(disks-benchmark PRIVATE carom_disks box2d::box2d ${CHIPMUNK_LIBRARY})
carom_compile_options(disks-benchmark)
