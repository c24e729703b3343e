#pragma once

#include "model/monitor/monitor.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace qs {

class MarkIcon;

/// How fresh the current source's data is. A click shows what reading it costs, and how its database is.
class StatusLine : public QWidget {
public:
    StatusLine();

    /// Null for no source.
    void present(const Monitor* monitor);
    void showDetails();

private:
    void placeDetails();

    MarkIcon* m_icon;
    QPushButton* m_freshness;
    QLabel* m_clocks;
    QLabel* m_facts;
    QWidget* m_details;
};

} // namespace qs
