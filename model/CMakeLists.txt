add_library(queuescope_domain STATIC
    domain/assessment.cpp
    domain/changes.cpp
    domain/clock_findings.cpp
    domain/csv.cpp
    domain/database_findings.cpp
    domain/dispatch_findings.cpp
    domain/dispatch_tracks.cpp
    domain/dispatch_verdicts.cpp
    domain/doubts.cpp
    domain/history.cpp
    domain/instant.cpp
    domain/intent.cpp
    domain/job_findings.cpp
    domain/lateness_findings.cpp
    domain/moments.cpp
    domain/pause.cpp
    domain/records.cpp
    domain/schedule.cpp
    domain/schedule_findings.cpp
    domain/secrets.cpp
    domain/settings.cpp
    domain/span.cpp
    domain/states.cpp
    domain/steadiness.cpp
    domain/survey_findings.cpp
    domain/timeline/facts.cpp
    domain/timeline/ongoing.cpp
    domain/timeline/queries.cpp
    domain/timeline/shapes.cpp
    domain/timeline/time_scale.cpp
    domain/timeline/timeline.cpp
    domain/timer_survey.cpp
    domain/tr.cpp
    domain/trend_findings.cpp
    domain/verdicts.cpp
    domain/worker_findings.cpp
    domain/zone.cpp
)
target_link_libraries(queuescope_domain PUBLIC Qt6::Core)
queuescope_target(queuescope_domain <QRegularExpression>)

add_library(queuescope_db STATIC
    db/address.cpp
    db/catalog.cpp
    db/connection.cpp
    db/curl.cpp
    db/dialect.cpp
    db/explain.cpp
    db/file_lock.cpp
    db/health.cpp
    db/mysql_connection.cpp
    db/mysql_option_file.cpp
    db/open_files.cpp
    db/output_file.cpp
    db/own_file.cpp
    db/postgres_connection.cpp
    db/qt_database.cpp
    db/sql.cpp
    db/sqlite_connection.cpp
    db/sqlite_rows.cpp
    db/ssh_tunnel.cpp
    db/watchdog.cpp
    db/write_lock.cpp
)
target_link_libraries(queuescope_db PUBLIC queuescope_domain Threads::Threads PRIVATE CURL::libcurl Qt6::Sql PkgConfig::pqxx SQLite::SQLite3)
queuescope_target(queuescope_db <QRegularExpression> <thread>)

add_library(queuescope_runtime STATIC
    runtime/api.cpp
    runtime/definition_json.cpp
    runtime/definitions.cpp
    runtime/scheduler/cron.cpp
    runtime/scheduler/reducers.cpp
    runtime/scheduler/schedules.cpp
    runtime/scheduler/timetable.cpp
    runtime/store/claims.cpp
    runtime/store/history.cpp
    runtime/store/jobs.cpp
    runtime/store/retention.cpp
    runtime/store/roster.cpp
    runtime/store/schema.cpp
    runtime/store/store.cpp
    runtime/store/txn.cpp
    runtime/store/user_sql.cpp
    runtime/workers/agenda.cpp
    runtime/workers/capped_output.cpp
    runtime/workers/context_backend.cpp
    runtime/workers/crew.cpp
    runtime/workers/dispatcher.cpp
    runtime/workers/duties.cpp
    runtime/workers/execution.cpp
    runtime/workers/heartbeat.cpp
    runtime/workers/pool.cpp
    runtime/workers/process_identity.cpp
    runtime/workers/program_runner.cpp
    runtime/workers/request_runner.cpp
    runtime/workers/run_worker.cpp
    runtime/workflows/workflows.cpp
)
add_library(QueueScope::Runtime ALIAS queuescope_runtime)
target_include_directories(queuescope_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/runtime/include>
                                                     $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(queuescope_runtime INTERFACE cxx_std_20)
target_link_libraries(queuescope_runtime PUBLIC queuescope_db PRIVATE CURL::libcurl)
queuescope_target(queuescope_runtime <QJsonObject> <condition_variable> <map> <thread> <variant>)

if(NOT QUEUESCOPE_PROGRAMS)
    return()
endif()

# Apart, so that a program which links the runtime needs no Qt Network.
add_library(queuescope_cql STATIC
    db/cql/channel.cpp
    db/cql/session.cpp
    db/cql/wire.cpp
)
target_link_libraries(queuescope_cql PUBLIC queuescope_db Qt6::Network)
queuescope_target(queuescope_cql NO_PCH)

add_library(queuescope_sources STATIC
    ../resources/profiles.qrc
    sources/cadence/cadence.cpp
    sources/cakephp/cakephp_source.cpp
    sources/cakephp/listings.cpp
    sources/cakephp/refresh.cpp
    sources/cakephp/remedies.cpp
    sources/cakephp/rows.cpp
    sources/cakephp/schema.cpp
    sources/judged_listings.cpp
    sources/payload.cpp
    sources/profile/installation.cpp
    sources/profile/library.cpp
    sources/profile/listings.cpp
    sources/profile/meaning.cpp
    sources/profile/profile.cpp
    sources/profile/profile_source.cpp
    sources/profile/proofreading.cpp
    sources/profile/refresh.cpp
    sources/profile/remedies.cpp
    sources/profile/section.cpp
    sources/runtime/job_readings.cpp
    sources/runtime/refresh.cpp
    sources/runtime/remedies.cpp
    sources/runtime/requests.cpp
    sources/runtime/runtime_source.cpp
    sources/runtime/timer_readings.cpp
    sources/spacetime/api.cpp
    sources/spacetime/exact_json.cpp
    sources/spacetime/metrics.cpp
    sources/spacetime/row_reader.cpp
    sources/spacetime/schedule_tables.cpp
    sources/spacetime/spacetime_source.cpp
    sources/spacetime/timer_rows.cpp
    sources/spacetime/values.cpp
    sources/sql/row_statements.cpp
    sources/sql/sql_row_store.cpp
    sources/stored_rows.cpp
    sources/tally.cpp
    sources/temporal/temporal.cpp
    sources/workflow/blob.cpp
    sources/workflow/cassandra_rows.cpp
    sources/workflow/cassandra_tables.cpp
    sources/workflow/judge.cpp
    sources/workflow/orphan_rows.cpp
    sources/workflow/scan.cpp
    sources/workflow/sql_reader.cpp
    sources/workflow/sql_tables.cpp
    sources/workflow/workflow_source.cpp
)
target_include_directories(queuescope_sources SYSTEM PRIVATE ${protozero_INCLUDE_DIR} ${rapidjson_INCLUDE_DIR})
target_link_libraries(queuescope_sources PUBLIC queuescope_runtime queuescope_cql PRIVATE CURL::libcurl PkgConfig::thrift Snappy::snappy tomlplusplus::tomlplusplus)
set_target_properties(queuescope_sources PROPERTIES AUTORCC ON)
queuescope_target(queuescope_sources)

add_library(queuescope_guard STATIC
    guard/guard.cpp
    guard/journal.cpp
    guard/plan.cpp
    guard/plan_jobs.cpp
    guard/plan_spool.cpp
    guard/plan_timers.cpp
    guard/plan_undo.cpp
    guard/plan_workers.cpp
    guard/planning.cpp
    guard/receipt.cpp
    guard/row_codec.cpp
    guard/settling.cpp
)
target_link_libraries(queuescope_guard PUBLIC queuescope_sources)
queuescope_target(queuescope_guard <QTemporaryFile> <stop_token>)

add_library(queuescope_monitor STATIC
    monitor/lane.cpp
    monitor/monitor.cpp
    monitor/recording/facts.cpp
    monitor/recording/facts_from_assessment.cpp
    monitor/recording/facts_to_assessment.cpp
    monitor/recording/fields.cpp
    monitor/recording/function_fields.cpp
    monitor/recording/local_past.cpp
    monitor/recording/recorder.cpp
    monitor/recording/recording_store.cpp
    monitor/recording/replay.cpp
    monitor/recording/survey_fields.cpp
    monitor/run_reader.cpp
    monitor/source_lane.cpp
    monitor/timeline_feed.cpp
    monitor/watcher.cpp
)
set_target_properties(queuescope_monitor PROPERTIES AUTOMOC ON)
target_link_libraries(queuescope_monitor PUBLIC queuescope_guard)
queuescope_target(queuescope_monitor <QJsonArray> <QJsonObject> <stop_token> <variant>)

add_library(queuescope_snapshot STATIC
    ../resources/report.qrc
    snapshot/drawings.cpp
    snapshot/export.cpp
    snapshot/packed_lines.cpp
    snapshot/reading.cpp
    snapshot/report.cpp
    snapshot/snapshot.cpp
    snapshot/snapshot_source.cpp
    snapshot/summary.cpp
)
set_target_properties(queuescope_snapshot PROPERTIES AUTORCC ON)
target_link_libraries(queuescope_snapshot PUBLIC queuescope_monitor PRIVATE ZLIB::ZLIB)
queuescope_target(queuescope_snapshot <QJsonArray> <QJsonDocument> <QJsonObject> <stop_token> <variant>)
