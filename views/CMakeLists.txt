add_library(queuescope_views STATIC
    ../resources/resources.qrc
    alerts.cpp
    dialogs/address_form.cpp
    dialogs/export_dialog.cpp
    dialogs/form_dialog.cpp
    dialogs/plan_dialog.cpp
    dialogs/plan_table.cpp
    dialogs/questions.cpp
    dialogs/runtime_forms.cpp
    dialogs/settings_form.cpp
    dialogs/source_dialog.cpp
    dialogs/work_form.cpp
    kit/cell_delegate.cpp
    kit/due_histogram.cpp
    kit/files.cpp
    kit/heartbeat_strip.cpp
    kit/keyed_model.cpp
    kit/live_table.cpp
    kit/mark.cpp
    kit/parts.cpp
    kit/theme.cpp
    kit/toast.cpp
    kit/trend_chart.cpp
    lens.cpp
    main_window.cpp
    pages/dispatch_panel.cpp
    pages/finding_list.cpp
    pages/job_pane.cpp
    pages/jobs_page.cpp
    pages/journal_page.cpp
    pages/overview_page.cpp
    pages/page.cpp
    pages/pager.cpp
    pages/schedules_page.cpp
    pages/survey_panel.cpp
    pages/timeline_page.cpp
    pages/timers_page.cpp
    pages/worker_model.cpp
    pages/workers_page.cpp
    runtime_control.h
    runtime_menu.cpp
    sharing.cpp
    sidebar.cpp
    source_header.cpp
    source_view.cpp
    status_line.cpp
    timeline/timeline_input.cpp
    timeline/timeline_picture.cpp
    timeline/timeline_view.cpp
    workspace.h
)
set_target_properties(queuescope_views PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(queuescope_views PUBLIC queuescope_snapshot Qt6::Widgets PRIVATE Qt6::Charts)
queuescope_target(queuescope_views <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QPainter>
                  <QPushButton> <QTableView> <QTimer> <stop_token> <variant>)
