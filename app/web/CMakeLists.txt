# The program for a browser. scripts/web/assemble.py puts its carom.js and carom.wasm into one page.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(carom ${sources})
set_target_properties(carom PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(carom PRIVATE carom_ui embind workerfs.js)
carom_compile_options(carom)
carom_qt_layer_optimisation(carom)
qt_import_plugins(carom INCLUDE_BY_TYPE platforms Qt6::QWasmIntegrationPlugin)

# Without dynamic execution, the page runs under a content security policy that forbids eval().
target_link_options(carom PRIVATE -sMODULARIZE -sEXPORT_NAME=startCarom -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
                                  -sINITIAL_MEMORY=96MB -sMAXIMUM_MEMORY=2GB
                                  -sEXPORTED_RUNTIME_METHODS=FS,specialHTMLTargets,JSEvents,UTF16ToString,stringToUTF16)
