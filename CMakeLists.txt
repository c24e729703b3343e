cmake_minimum_required(VERSION 3.22)
project(QueueScope VERSION 0.1.0 LANGUAGES C CXX)

option(QUEUESCOPE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(QUEUESCOPE_WERROR "Treat compiler warnings as errors" OFF)
option(QUEUESCOPE_PCH "Use precompiled headers" ON)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus Sql Widgets Charts)
find_package(Qt6Keychain REQUIRED)
find_package(spdlog REQUIRED)
find_package(CLI11 REQUIRED)
find_package(CURL REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(pqxx REQUIRED IMPORTED_TARGET libpqxx)

# Gives a target the include root, warnings and precompiled headers: the common ones and those listed, or NO_PCH.
function(queuescope_target target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                             $<$<BOOL:${QUEUESCOPE_WERROR}>:-Werror>)
    # GCC 12 sees uninitialised reads in std::optional, and overlaps in std::string, that are not there.
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-restrict>")
    if(QUEUESCOPE_PCH AND NOT "NO_PCH" IN_LIST ARGN)
        target_precompile_headers(${target} PRIVATE <QCoreApplication> <QDateTime> <QHash> <QMap> <QSet> <QTimeZone>
                                                    <QVariant> <chrono> <expected> <functional> <memory> ${ARGN})
    endif()
endfunction()

add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(app)
if(QUEUESCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
