# What is installed. The fonts, lessons, translations and manual are inside the program, so it reads nothing of its own
# from disk.
if(WIN32)
    install(TARGETS carom carom_console)
    set(documents doc)
elseif(APPLE)
    install(TARGETS carom BUNDLE DESTINATION .)
    set(documents carom.app/Contents/Resources/doc)
else()
    install(TARGETS carom)
    set(documents ${CMAKE_INSTALL_DATADIR}/doc/carom)

    set(metainfo ${PROJECT_BINARY_DIR}/${CAROM_APPLICATION_ID}.metainfo.xml)
    configure_file(resources/desktop/carom.metainfo.xml.in ${metainfo} @ONLY)
    install(FILES ${metainfo} DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES resources/desktop/carom.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES resources/desktop/carom.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES resources/icons/carom.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES resources/desktop/carom.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    include(cmake/DebianPackage.cmake)
endif()

install(FILES resources/desktop/copyright README.md DESTINATION ${documents})
install(DIRECTORY docs DESTINATION ${documents})
install(DIRECTORY resources/fonts/licences/ DESTINATION ${documents}/fonts)

if(CAROM_DEPLOY_QT)
    include(cmake/DeployQt.cmake)
endif()
