#pragma once

#include "model/domain/actions/selection.h"
#include "model/domain/records/finding.h"
#include "views/kit/widgets/state_filter.h"
#include <QJsonObject>
#include <QTimer>

class QLineEdit;
class QPushButton;

namespace qs {

struct Assessment;

/// Says which jobs are meant, for a list and for the actions on all that match.
class JobFilterBar : public QWidget {
    Q_OBJECT

public:
    /// Groups of failures are not narrowed by state or text.
    enum class For { Jobs, Failures };

    explicit JobFilterBar(For purpose);

    Filter filter() const;
    /// The ids that were typed as "#id", which the filter leaves out.
    QStringList jobIds() const;
    enum class By { Task, Queue, Worker };
    /// Leaves the other parts as they are.
    void narrowTo(By part, const QString& value);
    QJsonObject saved() const;
    void restore(const QJsonObject& saved);
    void showOnly(const Filter& jobs, const QString& search = {});
    /// Offers the source's queues and tasks, and puts the counts beside the states.
    void offer(const Assessment& assessment);

signals:
    void changed();

private:
    void setScope(const Filter& scope);
    void announce();

    StateFilter<JobState>* m_state;
    QComboBox* m_queue;
    QComboBox* m_task;
    QComboBox* m_age;
    QLineEdit* m_search;
    /// Names the hold, group, worker or time that a link has narrowed the list to, and takes that back.
    QPushButton* m_scopeButton;
    Filter m_scope;
    QTimer m_typing;
};

} // namespace qs
