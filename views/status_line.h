#pragma once

#include "model/monitor/monitor.h"

#include <QWidget>

class QLabel;

namespace qs {

class MarkIcon;

/// How fresh the current source's data is, and by which clocks it is read.
class StatusLine : public QWidget {
public:
    StatusLine();
    /// Null for no source.
    void present(const Monitor* monitor);

private:
    MarkIcon* m_icon;
    QLabel* m_freshness;
    QLabel* m_clocks;
};

} // namespace qs
