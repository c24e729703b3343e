find_package(Qt6 REQUIRED COMPONENTS Network Test)

# Optimising the tests takes far longer than it saves.
add_compile_options(-O0)

# What the runtime's tests need stands apart, so that the sanitizers build nothing else.
add_library(queuescope_test_base STATIC
    support/database.cpp
    support/process.cpp
    support/server.cpp
    support/suite.cpp
)
target_link_libraries(queuescope_test_base PUBLIC queuescope_db Qt6::Test)
target_compile_definitions(queuescope_test_base PUBLIC QUEUESCOPE_STORED="${CMAKE_CURRENT_SOURCE_DIR}/stored"
                                                       QUEUESCOPE_TESTS="${CMAKE_CURRENT_SOURCE_DIR}"
                                                       QUEUESCOPE_BUILD="${PROJECT_BINARY_DIR}")
queuescope_target(queuescope_test_base <QProcess> <QTest>)

add_library(queuescope_test_support STATIC
    support/bastion.cpp
    support/cakephp_stage.cpp
    support/engine_stage.cpp
    support/profile_stage.cpp
    support/relay.cpp
    support/rig.cpp
    support/runtime_stage.cpp
    support/spacetime_stand_in.cpp
)
target_link_libraries(queuescope_test_support PUBLIC queuescope_test_base queuescope_app)
queuescope_target(queuescope_test_support NO_PCH)

# One executable holds many suites, which saves linking. Each *_test.cpp is one test to CTest.
function(queuescope_tests target)
    add_executable(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    list(FILTER ARGN INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS ARGN)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${target} ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 900)
    endforeach()
endfunction()

queuescope_tests(queuescope_tests
    app/care_test.cpp
    app/command_line_test.cpp
    app/faults_test.cpp
    app/installation_test.cpp
    app/language_test.cpp
    app/monitoring_test.cpp
    app/saved_sources_test.cpp
    app/snapshot_test.cpp
    app/stored_formats_test.cpp
    app/worker_process_test.cpp
    main.cpp
    model/db/connection_test.cpp
    model/db/health_test.cpp
    model/db/ssh_test.cpp
    model/db/traps_test.cpp
    model/domain/history_findings_test.cpp
    model/domain/rules_test.cpp
    model/domain/timeline_test.cpp
    model/domain/values_test.cpp
    model/guard/guard_test.cpp
    model/guard/races_test.cpp
    model/monitor/monitor_test.cpp
    model/monitor/recorder_test.cpp
    model/sources/cakephp_test.cpp
    model/sources/captures_test.cpp
    model/sources/contract_test.cpp
    model/sources/profile_captures_test.cpp
    model/sources/profile_test.cpp
    model/sources/readers_test.cpp
    model/sources/scale_test.cpp
    model/sources/spacetime_guard_test.cpp
    model/sources/spacetime_samples_test.cpp
    model/sources/spacetime_watch_test.cpp
    model/sources/temporal_capture_test.cpp
    model/sources/workflow_engines_test.cpp
)
target_link_libraries(queuescope_tests PRIVATE queuescope_test_support)
queuescope_target(queuescope_tests <QJsonObject> <QProcess> <QTest> <stop_token>)

queuescope_tests(queuescope_window_tests
    views/actions_test.cpp
    views/comfort_test.cpp
    views/console.cpp
    views/kit_test.cpp
    views/main.cpp
    views/notifier_test.cpp
    views/runtime_window_test.cpp
    views/sharing_test.cpp
    views/timeline_window_test.cpp
    views/timers_window_test.cpp
    views/window_test.cpp
)
target_link_libraries(queuescope_window_tests PRIVATE queuescope_test_support queuescope_desk)
queuescope_target(queuescope_window_tests <QMainWindow> <QProcess> <QTableView> <QTest> <stop_token>)

queuescope_tests(queuescope_runtime_tests
    model/runtime/cron_test.cpp
    model/runtime/main.cpp
    model/runtime/scheduler_test.cpp
    model/runtime/store_test.cpp
    model/runtime/worker_test.cpp
)
target_link_libraries(queuescope_runtime_tests PRIVATE queuescope_test_base queuescope_runtime Qt6::Network)
queuescope_target(queuescope_runtime_tests <QProcess> <QTest> <thread> <variant>)

# These need real servers, which "./dev test --live" installs. CTest leaves them out.
add_executable(queuescope_live_tests
    live/cassandra.cpp
    live/cassandra_test.cpp
    live/queues_test.cpp
    live/temporal_test.cpp
    main.cpp
)
set_target_properties(queuescope_live_tests PROPERTIES AUTOMOC ON)
target_link_libraries(queuescope_live_tests PRIVATE queuescope_test_support)
queuescope_target(queuescope_live_tests NO_PCH)

add_executable(queuescope_bench
    bench/floors.cpp
    bench/main.cpp
    bench/measure.cpp
    bench/profiles_bench.cpp
    bench/runtime_bench.cpp
    bench/timeline_bench.cpp
    bench/timers_bench.cpp
    bench/watching_bench.cpp
    bench/window_bench.cpp
)
target_link_libraries(queuescope_bench PRIVATE queuescope_test_support queuescope_desk SQLite::SQLite3)
queuescope_target(queuescope_bench <QProcess> <stop_token>)

add_executable(bench_contestant bench/contestant.cpp)
target_link_libraries(bench_contestant PRIVATE QueueScope::Runtime)
queuescope_target(bench_contestant NO_PCH)

# Compiled everywhere, so that it keeps up; linked only by "./dev fuzz".
add_library(fuzz_entry OBJECT fuzz/parsers_fuzz.cpp)
target_link_libraries(fuzz_entry PUBLIC queuescope_app)
queuescope_target(fuzz_entry NO_PCH)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(parsers_fuzz)
    target_link_libraries(parsers_fuzz PRIVATE fuzz_entry)
    target_link_options(parsers_fuzz PRIVATE -fsanitize=fuzzer)
endif()

add_executable(greeter ../docs/example/greeter.cpp)
target_link_libraries(greeter PRIVATE QueueScope::Runtime)
queuescope_target(greeter NO_PCH)
add_test(NAME example COMMAND greeter greeter.db)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "done: Hello, world\nticks: [1-9]" TIMEOUT 120)

# Its ten thousand child processes would starve whatever ran beside it.
set_tests_properties(worker_process_test PROPERTIES RUN_SERIAL ON)
