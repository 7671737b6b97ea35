set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME carom)
set(CPACK_PACKAGE_CONTACT "${CAROM_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "collision physics for the classroom")
set(CPACK_PACKAGE_DESCRIPTION "Balls collide beside their formulas, with the live numbers in them, and a
chart plots energy and the count of collisions. Lessons ask the class for a
prediction, and come with worksheets to print.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# These are loaded while running, so the scan of the linked libraries cannot find them. Up to Qt 6.4, the plugins that
# draw SVG icons are in the library's own package.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fonts-dejavu-core, hicolor-icon-theme, shared-mime-info")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()

set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianDocuments.cmake)
include(CPack)
