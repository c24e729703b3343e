#pragma once

#include "model/domain/search/typed_filter.h"
#include "views/pages/jobs/filter_suggestions.h"

#include <QFrame>
#include <QJsonObject>
#include <QTimer>

class QBoxLayout;
class QCompleter;
class QLabel;
class QLineEdit;
class QStandardItemModel;

namespace qs {

/// Says which jobs are meant, for a list and for the actions on all that match. What is typed applies at once, and
/// Enter turns it into chips.
class JobFilterBar : public QFrame {
    Q_OBJECT

public:
    /// Groups of failures are narrowed only by queue, task and time.
    enum class For { Jobs, Failures };

    explicit JobFilterBar(For purpose);

    /// While what is typed cannot be read, it stays as it last was.
    Filter filter() const { return m_wanted.filter; }
    /// The ids that were typed as "#id", which the filter leaves out.
    QStringList jobIds() const { return m_wanted.ids; }
    /// All that is typed is part of the filter.
    bool isUnderstood() const { return m_problem.isEmpty(); }

    enum class By { Task, Queue, Worker };
    /// Leaves the other parts as they are.
    void narrowTo(By part, const QString& value);
    QJsonObject saved() const;
    void restore(const QJsonObject& saved);
    void showOnly(const Filter& jobs, const QString& typed = {});

    /// Suggests the source's queues and tasks.
    void offer(const Assessment& assessment);
    /// Suggests the names of their arguments.
    void offer(const QList<Job>& jobs) { m_suggestions.learn(jobs); }

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QDateTime now() const;
    void readTyped();
    void announce();
    void turnIntoChips();
    void showChips();
    void suggest();
    void takeSuggestion(const QString& term);
    void askForRange();

    For m_purpose;
    FilterSuggestions m_suggestions;
    QBoxLayout* m_chipRow;
    QLineEdit* m_field;
    QLabel* m_problemLabel;
    QStandardItemModel* m_suggested;
    QCompleter* m_completer;
    Filter m_chips;
    /// The chips, and what is typed.
    TypedFilter m_wanted;
    /// What the list shows.
    TypedFilter m_announced;
    QString m_problem;
    /// The source's own, which is the cursor's while looking back.
    std::optional<Instant> m_now;
    QTimer m_typing;
};

} // namespace qs
