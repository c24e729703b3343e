# Each .ts file here is compiled into both programs.
find_program(LRELEASE NAMES lrelease6 lrelease NAMES_PER_DIR HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB catalogs CONFIGURE_DEPENDS *.ts)
foreach(catalog IN LISTS catalogs)
    cmake_path(GET catalog STEM name)
    add_custom_command(OUTPUT ${name}.qm DEPENDS ${catalog} COMMAND ${LRELEASE} -silent ${catalog} -qm ${name}.qm)
    string(APPEND files "<file>${name}.qm</file>")
endforeach()

file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix='/translations'>${files}</qresource></RCC>")
qt_add_resources(embedded ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc)
add_library(queuescope_translations STATIC ${embedded})
target_link_libraries(queuescope_translations PRIVATE Qt6::Core)
