cmake_minimum_required(VERSION 3.22)
project(QueueScope VERSION 0.1.0 LANGUAGES C CXX)

option(QUEUESCOPE_PROGRAMS "Build the console and the command line, not only the runtime library" ${PROJECT_IS_TOP_LEVEL})
option(QUEUESCOPE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(QUEUESCOPE_WERROR "Treat compiler warnings as errors" OFF)
option(QUEUESCOPE_UNITY "Compile the files of each folder as one" ON)
option(QUEUESCOPE_PRECOMPILE "Precompile the common headers of Qt, which needs Clang" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# No header is generated, so moc need not wait for the libraries that a target links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql)
find_package(CURL REQUIRED)
find_package(PostgreSQL REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(pqxx REQUIRED IMPORTED_TARGET libpqxx)
pkg_check_modules(mariadb REQUIRED IMPORTED_TARGET libmariadb>=3.3)
find_path(rapidjson_INCLUDE_DIR rapidjson/reader.h REQUIRED)
if(QUEUESCOPE_PROGRAMS)
    find_package(Qt6 REQUIRED COMPONENTS DBus Network Widgets Charts)
    find_package(Qt6Keychain REQUIRED)
    find_package(spdlog REQUIRED)
    find_package(CLI11 REQUIRED)
    find_package(ZLIB REQUIRED)
    pkg_check_modules(thrift REQUIRED IMPORTED_TARGET thrift)
    pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)
    pkg_check_modules(hiredis REQUIRED IMPORTED_TARGET hiredis>=0.14)
    find_package(Snappy REQUIRED)
    find_package(tomlplusplus REQUIRED)
    find_path(protozero_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=[a-z,]*undefined")
    add_compile_options(-fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/tests/ubsan.ignore)
endif()

if(QUEUESCOPE_PRECOMPILE)
    file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
    add_library(queuescope_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
    # Linking Qt Widgets would define macros that only the window may see.
    target_include_directories(queuescope_precompiled SYSTEM PRIVATE ${Qt6Widgets_INCLUDE_DIRS})
    target_link_libraries(queuescope_precompiled PRIVATE Qt6::Core)
    target_precompile_headers(queuescope_precompiled PRIVATE
        <QApplication> <QDateTime> <QDialog> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QLabel> <QProcess>
        <QRegularExpression> <QTimeZone> <QTimer> <chrono> <condition_variable> <expected> <functional> <ranges> <thread>
        <variant>)
    # Programs must be compiled as the header was. libstdc++ 12 uses functions that it has itself deprecated.
    add_compile_options(-fPIC -Wno-deprecated-declarations)
endif()

# Gives a target the include root and the warnings.
function(queuescope_target target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                             $<$<BOOL:${QUEUESCOPE_WERROR}>:-Werror>)
    # GCC 12 sees uninitialised reads in std::optional, and overlaps in std::string, that are not there. It also takes
    # every file of a unity build for a header.
    target_compile_options(${target} PRIVATE
        "$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-restrict;-Wno-subobject-linkage>")
    if(QUEUESCOPE_PRECOMPILE)
        target_precompile_headers(${target} REUSE_FROM queuescope_precompiled)
    endif()
    if(QUEUESCOPE_UNITY)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    endif()
endfunction()

# Adds every source file under these folders. The files of one folder are compiled as one, which is several times
# quicker, so their file-local names must differ. WITH_SUBFOLDERS does the same for each top folder as a whole.
function(queuescope_folders target)
    cmake_parse_arguments(PARSE_ARGV 1 given "WITH_SUBFOLDERS" "EXCEPT" "")
    foreach(folder IN LISTS given_UNPARSED_ARGUMENTS)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.h)
        if(given_EXCEPT)
            list(FILTER files EXCLUDE REGEX ${given_EXCEPT})
        endif()
        target_sources(${target} PRIVATE ${files})
        foreach(file IN LISTS files)
            cmake_path(GET file PARENT_PATH parent)
            if(given_WITH_SUBFOLDERS)
                string(REGEX REPLACE "/.*" "" parent "${parent}")
            endif()
            string(MAKE_C_IDENTIFIER "in_${parent}" group)
            set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    queuescope_target(${target})
endfunction()

# Compiles these folders as one, with their subfolders. Each unit costs several seconds for its headers alone.
function(queuescope_together name)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files ${patterns})
    set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${name})
endfunction()

add_subdirectory(model)
if(NOT QUEUESCOPE_PROGRAMS)
    return()
endif()
add_subdirectory(translations)
add_subdirectory(views)
add_subdirectory(app)
include(resources/install.cmake)
if(QUEUESCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
