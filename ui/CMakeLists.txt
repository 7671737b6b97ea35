find_package(PkgConfig REQUIRED)
pkg_check_modules(HarfBuzz REQUIRED IMPORTED_TARGET harfbuzz)

carom_layer(carom_ui carom_model Qt6::Widgets)
set_target_properties(carom_ui PROPERTIES AUTOMOC ON)
target_link_libraries(carom_ui PRIVATE Qt6::Charts Qt6::Svg PkgConfig::HarfBuzz)
target_precompile_headers(carom_ui PRIVATE <QApplication> <QPainter> <QPainterPath> <QWidget> <QtEvents> <QLayout>
                                           <algorithm> <functional> <map> <memory> <optional> <variant> <vector>
                                           <QFutureWatcher> <QSettings> <QTimer> <QLabel> <QAction> <QToolButton> <QDialog> <deque>)

find_file(CAROM_MATH_FONT latinmodern-math.otf REQUIRED
          PATHS /usr/share/texmf/fonts/opentype/public/lm-math /usr/share/fonts /Library/Fonts
          DOC "Latin Modern Math, which is built into the program")
get_filename_component(mathFontFolder ${CAROM_MATH_FONT} DIRECTORY)
qt_add_resources(carom_ui fonts PREFIX /fonts BASE ${mathFontFolder} FILES ${CAROM_MATH_FONT})

carom_resource_folder(carom_ui cards)
carom_resource_folder(carom_ui icons)
carom_resource_folder(carom_ui style)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(carom_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(carom_ui TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiledTranslations OPTIONS -silent)
qt_add_resources(carom_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiledTranslations})
