# What is installed, and the Debian package of it. The formula font, lessons, translations and manual are inside the
# program, so it reads nothing of its own from disk.
install(TARGETS carom)
install(FILES resources/desktop/carom.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/desktop/carom.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/carom.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES resources/desktop/copyright README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/carom)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/carom)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME carom)
set(CPACK_PACKAGE_CONTACT "Carom maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Balls collide beside their formulas, with the live numbers in them, and a chart plots
energy and the count of collisions. It has five scenes and eighteen lessons.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while running, so the scan of the linked libraries cannot find them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-roboto-unhinted, fonts-dejavu-core, hicolor-icon-theme, shared-mime-info")
include(CPack)
