# What "cmake --install" and the Debian packages hold. The component "cli" needs no GUI library.
include(CMakePackageConfigHelpers)
set(system ${PROJECT_SOURCE_DIR}/resources/system)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(made ${PROJECT_BINARY_DIR}/to-install)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME cli)
set_target_properties(queuescope_runtime PROPERTIES EXPORT_NAME Runtime)
# Only the very compiler that made them could link archives that are left for link-time optimisation.
set_target_properties(queuescope_runtime queuescope_db queuescope_core PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
install(TARGETS queuescope_runtime queuescope_db queuescope_core EXPORT QueueScopeTargets COMPONENT cli)
install(DIRECTORY model/runtime/include/ TYPE INCLUDE)
install(EXPORT QueueScopeTargets NAMESPACE QueueScope:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/QueueScope)
write_basic_package_version_file(${made}/QueueScopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${system}/QueueScopeConfig.cmake ${made}/QueueScopeConfigVersion.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/QueueScope)

add_custom_command(OUTPUT ${made}/queuescopectl.1 DEPENDS queuescopectl
    COMMAND ${CMAKE_COMMAND} -E env QUEUESCOPE_LANGUAGE=en XDG_STATE_HOME=${made}
            $<TARGET_FILE:queuescopectl> manual > ${made}/queuescopectl.1)
add_custom_target(manual ALL DEPENDS ${made}/queuescopectl.1)
install(TARGETS queuescopectl COMPONENT cli)
install(FILES ${made}/queuescopectl.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${system}/queuescopectl.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME queuescopectl)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/queuescope-cli)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/queuescope-cli)
install(FILES resources/prometheus/queuescope.rules.yml DESTINATION ${CMAKE_INSTALL_DATADIR}/queuescope)
# The units name the program by its path, which is known only as it is installed.
foreach(unit queuescope-worker.service queuescope-record.service queuescope-watch.service)
    install(CODE "
        set(dollar $)
        cmake_path(APPEND CMAKE_INSTALL_PREFIX \"${CMAKE_INSTALL_BINDIR}\" queuescopectl OUTPUT_VARIABLE queuescopectl)
        configure_file(\"${system}/${unit}.in\" \"${made}/${unit}\")")
    install(FILES ${made}/${unit} DESTINATION lib/systemd/user)
endforeach()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME console)
install(TARGETS queuescope COMPONENT console)
install(FILES ${desktop}/queuescope.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${desktop}/queuescope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/queuescope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/queuescope.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps)
install(FILES ${desktop}/app.queuescope.QueueScope.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/queuescope-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME queuescope.xml)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The QueueScope developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "watch and fix job queues")
# This finds the linked libraries. Qt's plug-ins are loaded later, and so are named below.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_CLI_PACKAGE_NAME queuescope-cli)
set(CPACK_DEBIAN_CLI_DESCRIPTION "The command line, worker and recorder, and the runtime as a C++ library.")
set(CPACK_DEBIAN_CLI_PACKAGE_DEPENDS "libqt6sql6-sqlite, tzdata")
set(CPACK_DEBIAN_CLI_PACKAGE_RECOMMENDS "openssh-client, ca-certificates")
set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS "qt6-base-dev, libpqxx-dev, libmariadb-dev, libcurl4-openssl-dev, libsqlite3-dev, pkg-config")
set(CPACK_DEBIAN_CONSOLE_PACKAGE_NAME queuescope)
set(CPACK_DEBIAN_CONSOLE_DESCRIPTION "The desktop console.")
set(CPACK_DEBIAN_CONSOLE_PACKAGE_DEPENDS "queuescope-cli (= ${PROJECT_VERSION}), qt6-qpa-plugins")
set(CPACK_DEBIAN_CONSOLE_PACKAGE_RECOMMENDS "fonts-inter, qt6-translations-l10n")
include(CPack)
