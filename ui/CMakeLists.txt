find_package(PkgConfig REQUIRED)
pkg_check_modules(HarfBuzz REQUIRED IMPORTED_TARGET harfbuzz)

carom_layer(carom_ui carom_model carom_measurements carom_films Qt6::Widgets)
if(qtPrinting)
    target_link_libraries(carom_ui PUBLIC Qt6::PrintSupport)
else()
    get_target_property(sources carom_ui SOURCES)
    list(FILTER sources EXCLUDE REGEX "/PrintDialog\\.")
    set_target_properties(carom_ui PROPERTIES SOURCES "${sources}")
endif()
set_target_properties(carom_ui PROPERTIES AUTOMOC ON)
carom_qt_layer_optimisation(carom_ui)
target_link_libraries(carom_ui PRIVATE Qt6::Charts Qt6::Svg PkgConfig::HarfBuzz)
target_precompile_headers(carom_ui PRIVATE <QApplication> <QPainter> <QPainterPath> <QWidget> <QtEvents> <QLayout>
                                           <algorithm> <functional> <map> <memory> <optional> <variant> <vector>
                                           <QSettings> <QTimer> <QLabel> <QAction> <QToolButton> <QDialog> <deque>)

carom_resource_folder(carom_ui cards)
carom_resource_folder(carom_ui fonts)
carom_resource_folder(carom_ui icons)
carom_resource_folder(carom_ui style)

configure_file(${CAROM_LICENCES} licences.txt COPYONLY)
qt_add_resources(carom_ui licences PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${CMAKE_CURRENT_BINARY_DIR}/licences.txt)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/pictures/*.png)
qt_add_resources(carom_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(carom_ui TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiledTranslations OPTIONS -silent)
qt_add_resources(carom_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiledTranslations})

# Qt's own texts (the buttons of its dialogs) are built in too, because each system deploys them in a different way.
cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE qtTranslations)
foreach(translation ${translations})
    string(REGEX REPLACE ".*/carom_(.*)\\.ts$" "qtbase_\\1" name ${translation})
    if(EXISTS ${qtTranslations}/${name}.qm)
        qt_add_resources(carom_ui ${name} PREFIX /translations/qt BASE ${qtTranslations} FILES ${qtTranslations}/${name}.qm)
    else()
        message(WARNING "${qtTranslations} has no ${name}.qm, so Qt's dialogs will stay in English in that language.")
    endif()
endforeach()
