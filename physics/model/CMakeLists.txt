find_package(nlohmann_json 3.11 REQUIRED CONFIG)

carom_layer(carom_model carom_disks carom_billiards carom_bench Qt6::Core $<TARGET_NAME_IF_EXISTS:Qt6::Concurrent>)
target_link_libraries(carom_model PRIVATE nlohmann_json::nlohmann_json)
# nlohmann's header is slow to compile, so the one file that includes it is not rebuilt with the others.
set_source_files_properties(files/JsonSource.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(carom_model PROPERTIES AUTOMOC ON)
carom_qt_layer_optimisation(carom_model)
carom_resource_folder(carom_model films)
carom_resource_folder(carom_model lessons)
carom_resource_folder(carom_model openings)
carom_resource_folder(carom_model starts)
target_compile_definitions(carom_model PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
target_precompile_headers(carom_model PRIVATE <QCoreApplication> <QJsonObject> <algorithm> <deque> <functional> <map>
                                              <memory> <optional> <variant> <vector>)
