# Each .ts file here is compiled into both programs.
find_program(LRELEASE NAMES lrelease6 lrelease NAMES_PER_DIR HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB catalogs CONFIGURE_DEPENDS *.ts)
foreach(catalog IN LISTS catalogs)
    cmake_path(GET catalog STEM name)
    add_custom_command(OUTPUT ${name}.qm DEPENDS ${catalog} COMMAND ${LRELEASE} -silent ${catalog} -qm ${name}.qm)
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
endforeach()

add_library(queuescope_translations STATIC)
target_link_libraries(queuescope_translations PRIVATE Qt6::Core)
qt_add_resources(queuescope_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
