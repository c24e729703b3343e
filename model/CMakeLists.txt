add_library(queuescope_domain STATIC
    domain/assessment.cpp
    domain/clock_findings.cpp
    domain/csv.cpp
    domain/doubts.cpp
    domain/history.cpp
    domain/instant.cpp
    domain/intent.cpp
    domain/job_findings.cpp
    domain/records.cpp
    domain/settings.cpp
    domain/states.cpp
    domain/tr.cpp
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
    db/dialect.cpp
    db/explain.cpp
    db/mysql_connection.cpp
    db/mysql_option_file.cpp
    db/open_files.cpp
    db/postgres_connection.cpp
    db/qt_database.cpp
    db/sql.cpp
    db/sqlite_connection.cpp
    db/watchdog.cpp
)
target_link_libraries(queuescope_db PUBLIC queuescope_domain Threads::Threads PRIVATE Qt6::Sql PkgConfig::pqxx SQLite::SQLite3)
queuescope_target(queuescope_db <QRegularExpression> <thread>)

add_library(queuescope_sources STATIC
    sources/cakephp/cakephp_source.cpp
    sources/cakephp/listings.cpp
    sources/cakephp/refresh.cpp
    sources/cakephp/remedies.cpp
    sources/cakephp/rows.cpp
    sources/cakephp/schema.cpp
    sources/job_listing.cpp
    sources/payload.cpp
    sources/sql/row_statements.cpp
    sources/sql/sql_row_store.cpp
)
target_link_libraries(queuescope_sources PUBLIC queuescope_db)
queuescope_target(queuescope_sources)

add_library(queuescope_guard STATIC
    guard/guard.cpp
    guard/journal.cpp
    guard/plan.cpp
    guard/plan_jobs.cpp
    guard/plan_spool.cpp
    guard/plan_undo.cpp
    guard/plan_workers.cpp
    guard/planning.cpp
    guard/receipt.cpp
    guard/receipt_lock.cpp
    guard/row_codec.cpp
    guard/settling.cpp
)
target_link_libraries(queuescope_guard PUBLIC queuescope_sources)
queuescope_target(queuescope_guard <QTemporaryFile> <stop_token>)

add_library(queuescope_monitor STATIC
    monitor/lane.cpp
    monitor/monitor.cpp
    monitor/source_lane.cpp
    monitor/watcher.cpp
)
set_target_properties(queuescope_monitor PROPERTIES AUTOMOC ON)
target_link_libraries(queuescope_monitor PUBLIC queuescope_guard)
queuescope_target(queuescope_monitor)
