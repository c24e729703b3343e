find_package(Qt6 REQUIRED COMPONENTS Network Test)

# Optimising the tests takes far longer than it saves. The benchmarks need it, or the linker would give the product
# their slow copies of inline functions.
if(NOT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
    add_compile_options(-O0)
endif()

# What the runtime's tests need stands apart, so that the sanitizers build nothing else.
set(base support/database.cpp support/plain_clone.cpp support/process.cpp support/server.cpp support/suite.cpp)
add_library(queuescope_test_base STATIC ${base})
set_source_files_properties(${base} PROPERTIES UNITY_GROUP base)
queuescope_target(queuescope_test_base)
target_link_libraries(queuescope_test_base PUBLIC queuescope_db Qt6::Test)
target_compile_definitions(queuescope_test_base PUBLIC QUEUESCOPE_STORED="${CMAKE_CURRENT_SOURCE_DIR}/stored"
                                                       QUEUESCOPE_TESTS="${CMAKE_CURRENT_SOURCE_DIR}"
                                                       QUEUESCOPE_BUILD="${PROJECT_BINARY_DIR}")

add_library(queuescope_simulator STATIC)
queuescope_folders(queuescope_simulator support/simulator EXCEPT main.cpp)
target_link_libraries(queuescope_simulator PUBLIC queuescope_db)
# Fused arithmetic rounds differently, and a seed must mean the same on every processor.
target_compile_options(queuescope_simulator PRIVATE -ffp-contract=off)

add_executable(queuescope_simulate support/simulator/main.cpp)
target_link_libraries(queuescope_simulate PRIVATE queuescope_simulator)
queuescope_target(queuescope_simulate)

add_library(queuescope_test_support STATIC)
list(JOIN base | in_base)
queuescope_folders(queuescope_test_support support EXCEPT "${in_base}|support/simulator/")
target_link_libraries(queuescope_test_support PUBLIC queuescope_test_base queuescope_simulator queuescope_app)

# One executable holds many suites, which saves linking. Each *_test.cpp is one test to CTest.
function(queuescope_tests target)
    add_executable(${target})
    queuescope_folders(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    get_target_property(suites ${target} SOURCES)
    list(FILTER suites INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS suites)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${target} ${suite})
        set_tests_properties(${suite} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
    endforeach()
endfunction()

queuescope_tests(queuescope_tests app model EXCEPT "model/runtime/|model/monitor/")
queuescope_together(small_subjects model/alerts model/guard model/recording model/redis model/simulator model/workspace)
target_sources(queuescope_tests PRIVATE main.cpp)
target_link_libraries(queuescope_tests PRIVATE queuescope_test_support)

# Apart, so that ThreadSanitizer need not build all the others.
queuescope_tests(queuescope_monitor_tests model/monitor)
target_sources(queuescope_monitor_tests PRIVATE main.cpp)
target_link_libraries(queuescope_monitor_tests PRIVATE queuescope_test_support)

# These run again with Oracle's server in MariaDB's place, if QUEUESCOPE_MYSQL names the folder that it is installed in.
foreach(suite cakephp_test connection_test dialect_test failures_test guard_test health_test job_actions_contract_test
              obstacles_test reading_contract_test scenes_test tls_test traps_test worker_actions_contract_test)
    add_test(NAME ${suite}_on_mysql COMMAND queuescope_tests ${suite})
    set_tests_properties(${suite}_on_mysql PROPERTIES ENVIRONMENT QUEUESCOPE_ON_MYSQL=1 SKIP_RETURN_CODE 77 TIMEOUT 900)
endforeach()

queuescope_tests(queuescope_window_tests views)
target_link_libraries(queuescope_window_tests PRIVATE queuescope_test_support queuescope_window)

queuescope_tests(queuescope_runtime_tests model/runtime)
target_link_libraries(queuescope_runtime_tests PRIVATE queuescope_test_base queuescope_runtime Qt6::Network)

# These need real servers, which "./dev test --live" installs. CTest leaves them out.
add_executable(queuescope_live_tests main.cpp)
queuescope_folders(queuescope_live_tests live)
set_target_properties(queuescope_live_tests PROPERTIES AUTOMOC ON)
target_link_libraries(queuescope_live_tests PRIVATE queuescope_test_support)

add_executable(queuescope_bench)
queuescope_folders(queuescope_bench bench EXCEPT contestant.cpp)
target_link_libraries(queuescope_bench PRIVATE queuescope_test_support queuescope_window SQLite::SQLite3)

add_executable(bench_contestant bench/contestant.cpp)
target_link_libraries(bench_contestant PRIVATE QueueScope::Runtime)
queuescope_target(bench_contestant)

# Compiled everywhere, so that it keeps up; linked only by "./dev fuzz".
add_library(fuzz_entry OBJECT fuzz/parsers_fuzz.cpp)
target_link_libraries(fuzz_entry PUBLIC queuescope_app)
queuescope_target(fuzz_entry)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(parsers_fuzz)
    target_link_libraries(parsers_fuzz PRIVATE fuzz_entry)
    target_link_options(parsers_fuzz PRIVATE -fsanitize=fuzzer)
endif()

add_executable(greeter ../docs/example/greeter.cpp)
target_link_libraries(greeter PRIVATE QueueScope::Runtime)
queuescope_target(greeter)
add_test(NAME example COMMAND greeter greeter.db)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "done: Hello, world\nticks: [1-9]" TIMEOUT 120)

# Its ten thousand child processes would starve whatever ran beside it.
set_tests_properties(worker_process_test PROPERTIES RUN_SERIAL ON)
