add_library(queuescope_views STATIC ../resources/resources.qrc)
queuescope_folders(queuescope_views . WITH_SUBFOLDERS)
set_target_properties(queuescope_views PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(queuescope_views PUBLIC queuescope_workspace Qt6::Widgets PRIVATE Qt6::Charts)
