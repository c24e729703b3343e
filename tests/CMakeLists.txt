find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(queuescope_test_support STATIC
    support/cakephp_stage.cpp
    support/database.cpp
    support/process.cpp
    support/rig.cpp
    support/server.cpp
    support/suite.cpp
)
target_link_libraries(queuescope_test_support PUBLIC queuescope_app Qt6::Test PRIVATE spdlog::spdlog)
target_compile_definitions(queuescope_test_support PUBLIC QUEUESCOPE_STORED="${CMAKE_CURRENT_SOURCE_DIR}/stored")
queuescope_target(queuescope_test_support <QProcess> <QTest>)

# One executable holds many suites, which saves linking. Each *_test.cpp is one test to CTest.
function(queuescope_tests target)
    add_executable(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE queuescope_test_support)
    list(FILTER ARGN INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS ARGN)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${target} ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 900)
    endforeach()
endfunction()

queuescope_tests(queuescope_tests
    app/command_line_test.cpp
    app/saved_sources_test.cpp
    main.cpp
    model/db/connection_test.cpp
    model/db/traps_test.cpp
    model/domain/rules_test.cpp
    model/domain/values_test.cpp
    model/guard/guard_test.cpp
    model/monitor/monitor_test.cpp
    model/sources/cakephp_test.cpp
    model/sources/captures_test.cpp
    model/sources/contract_test.cpp
)
queuescope_target(queuescope_tests <QJsonObject> <QProcess> <QTest> <stop_token>)

queuescope_tests(queuescope_window_tests
    views/actions_test.cpp
    views/console.cpp
    views/kit_test.cpp
    views/main.cpp
    views/window_test.cpp
)
target_link_libraries(queuescope_window_tests PRIVATE queuescope_desk)
queuescope_target(queuescope_window_tests <QMainWindow> <QProcess> <QTableView> <QTest> <stop_token>)
