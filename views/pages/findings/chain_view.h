#pragma once

#include "model/domain/records/finding.h"
#include "views/kit/link.h"
#include <QWidget>

class QBoxLayout;
class QLabel;

namespace qs {

class LinkButton;
class MarkIcon;

/// A chain of causes, each a step further in. Its jobs and workers are links.
class ChainView : public QWidget {
    Q_OBJECT

public:
    ChainView();

    /// Hides itself while there is no step.
    void present(const QList<Step>& steps);

signals:
    void linkFollowed(const qs::Link& link);

private:
    struct Row {
        QWidget* whole = nullptr;
        QLabel* heading = nullptr;
        LinkButton* link = nullptr;
        MarkIcon* mark = nullptr;
        QLabel* state = nullptr;
        QLabel* detail = nullptr;
    };
    void addRow();

    QBoxLayout* m_layout;
    QList<Row> m_rows;
    QList<Step> m_steps;
};

} // namespace qs
