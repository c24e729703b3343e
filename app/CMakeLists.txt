add_library(queuescope_app STATIC)
queuescope_folders(queuescope_app . EXCEPT "cli/|window/")
target_link_libraries(queuescope_app PUBLIC queuescope_workspace queuescope_translations PRIVATE spdlog::spdlog)
target_compile_definitions(queuescope_app PUBLIC QUEUESCOPE_VERSION="${PROJECT_VERSION}")

find_package(Boost 1.74 REQUIRED CONFIG)
add_executable(queuescopectl)
queuescope_folders(queuescopectl cli WITH_SUBFOLDERS)
target_link_libraries(queuescopectl PRIVATE queuescope_app CLI11::CLI11 Boost::headers)
# Asio uses names that are macros in Qt.
set_source_files_properties(cli/alerting/http_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(queuescopectl SYSTEM PRIVATE ${rapidjson_INCLUDE_DIR})

add_library(queuescope_window STATIC)
queuescope_folders(queuescope_window window EXCEPT main.cpp)
set_target_properties(queuescope_window PROPERTIES AUTOMOC ON)
target_link_libraries(queuescope_window PUBLIC queuescope_app queuescope_views Qt6::DBus)

add_executable(queuescope window/main.cpp)
queuescope_target(queuescope)
target_link_libraries(queuescope PRIVATE queuescope_window)
