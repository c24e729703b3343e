add_library(queuescope_app STATIC
    care.cpp
    keychain.cpp
    language.cpp
    log.cpp
    paths.cpp
    registry.cpp
    saved_sources.cpp
    sources_file.cpp
)
target_link_libraries(queuescope_app PUBLIC queuescope_snapshot queuescope_translations PRIVATE Qt6Keychain::Qt6Keychain spdlog::spdlog)
target_compile_definitions(queuescope_app PUBLIC QUEUESCOPE_VERSION="${PROJECT_VERSION}")
queuescope_target(queuescope_app <QRegularExpression>)

add_executable(queuescopectl
    cli/care_command.cpp
    cli/command.cpp
    cli/guarded_commands.cpp
    cli/guarded_run.cpp
    cli/help_commands.cpp
    cli/interruption.cpp
    cli/listing_commands.cpp
    cli/listing_printer.cpp
    cli/main.cpp
    cli/monitoring.cpp
    cli/open_source.cpp
    cli/profile_command.cpp
    cli/record_command.cpp
    cli/runtime_commands.cpp
    cli/schedule_command.cpp
    cli/snapshot_commands.cpp
    cli/source_command.cpp
    cli/source_options.cpp
    cli/status_command.cpp
    cli/store_argument.cpp
    cli/terminal.cpp
)
target_link_libraries(queuescopectl PRIVATE queuescope_app CLI11::CLI11)
queuescope_target(queuescopectl <QJsonArray> <QJsonDocument> <QJsonObject>)

add_library(queuescope_desk STATIC window/desk.cpp window/drill.cpp window/local_runtime.cpp window/notifier.cpp
                                   window/window_settings.cpp)
set_target_properties(queuescope_desk PROPERTIES AUTOMOC ON)
target_link_libraries(queuescope_desk PUBLIC queuescope_app queuescope_views Qt6::DBus)
queuescope_target(queuescope_desk NO_PCH)

add_executable(queuescope window/main.cpp)
target_link_libraries(queuescope PRIVATE queuescope_desk)
queuescope_target(queuescope NO_PCH)
