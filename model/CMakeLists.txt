# The part of the domain that the runtime needs.
add_library(queuescope_core STATIC)
queuescope_folders(queuescope_core domain/actions domain/core domain/records domain/schedules WITH_SUBFOLDERS)
target_link_libraries(queuescope_core PUBLIC Qt6::Core)

add_library(queuescope_db STATIC)
queuescope_folders(queuescope_db db WITH_SUBFOLDERS EXCEPT "db/(cql|redis|socket)/")
target_link_libraries(queuescope_db PUBLIC queuescope_core Threads::Threads
                                    PRIVATE CURL::libcurl Qt6::Sql PkgConfig::mariadb PkgConfig::pqxx PostgreSQL::PostgreSQL
                                            SQLite::SQLite3)

add_library(queuescope_runtime STATIC)
queuescope_folders(queuescope_runtime runtime WITH_SUBFOLDERS)
add_library(QueueScope::Runtime ALIAS queuescope_runtime)
target_include_directories(queuescope_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/runtime/include>
                                                     $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(queuescope_runtime SYSTEM PRIVATE ${rapidjson_INCLUDE_DIR})
target_compile_features(queuescope_runtime INTERFACE cxx_std_20)
target_link_libraries(queuescope_runtime PUBLIC queuescope_db PRIVATE CURL::libcurl)

if(NOT QUEUESCOPE_PROGRAMS)
    return()
endif()

add_library(queuescope_domain STATIC)
queuescope_folders(queuescope_domain domain EXCEPT "domain/(actions|core|records|schedules)/")
queuescope_together(diagnosis domain/diagnosis)
queuescope_together(small_subjects domain/comparison domain/failures domain/search domain/story)
target_link_libraries(queuescope_domain PUBLIC queuescope_core)

# Apart, so that a program which links the runtime needs no Qt Network.
add_library(queuescope_clients STATIC)
queuescope_folders(queuescope_clients db/cql db/redis db/socket WITH_SUBFOLDERS)
target_link_libraries(queuescope_clients PUBLIC queuescope_db Qt6::Network PRIVATE PkgConfig::hiredis)

add_library(queuescope_sources STATIC ../resources/profiles.qrc)
queuescope_folders(queuescope_sources sources)
queuescope_together(profile sources/profile)
queuescope_together(redis sources/redis)
queuescope_together(workflow sources/cadence sources/temporal sources/workflow)
set_target_properties(queuescope_sources PROPERTIES AUTORCC ON)
target_include_directories(queuescope_sources SYSTEM PRIVATE ${protozero_INCLUDE_DIR} ${rapidjson_INCLUDE_DIR})
# Thrift's headers hold a damaged type byte in an enum until they have checked it.
target_compile_options(queuescope_sources PRIVATE -fno-sanitize=enum)
target_link_libraries(queuescope_sources PUBLIC queuescope_domain queuescope_runtime queuescope_clients
                      PRIVATE CURL::libcurl PkgConfig::thrift PkgConfig::yaml Snappy::snappy tomlplusplus::tomlplusplus ZLIB::ZLIB)

add_library(queuescope_guard STATIC)
queuescope_folders(queuescope_guard guard)
target_include_directories(queuescope_guard SYSTEM PRIVATE ${protozero_INCLUDE_DIR})
target_link_libraries(queuescope_guard PUBLIC queuescope_sources)

add_library(queuescope_recording STATIC)
queuescope_folders(queuescope_recording recording)
target_include_directories(queuescope_recording SYSTEM PRIVATE ${protozero_INCLUDE_DIR})
target_link_libraries(queuescope_recording PUBLIC queuescope_guard)

add_library(queuescope_monitor STATIC)
queuescope_folders(queuescope_monitor monitor)
set_target_properties(queuescope_monitor PROPERTIES AUTOMOC ON)
target_link_libraries(queuescope_monitor PUBLIC queuescope_recording)

add_library(queuescope_snapshot STATIC ../resources/report.qrc)
queuescope_folders(queuescope_snapshot snapshot)
set_target_properties(queuescope_snapshot PROPERTIES AUTORCC ON)
target_link_libraries(queuescope_snapshot PUBLIC queuescope_monitor PRIVATE ZLIB::ZLIB)

add_library(queuescope_alerts STATIC)
queuescope_folders(queuescope_alerts alerts)
set_target_properties(queuescope_alerts PROPERTIES AUTOMOC ON)
target_link_libraries(queuescope_alerts PUBLIC queuescope_monitor PRIVATE CURL::libcurl)

add_library(queuescope_workspace STATIC)
queuescope_folders(queuescope_workspace workspace WITH_SUBFOLDERS)
set_target_properties(queuescope_workspace PROPERTIES AUTOMOC ON)
target_link_libraries(queuescope_workspace PUBLIC queuescope_alerts queuescope_snapshot PRIVATE Qt6Keychain::Qt6Keychain)
