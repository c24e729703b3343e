#pragma once

#include "model/sources/profile/mapping/row_mapper.h"

namespace qs::profile {

/// A job by its id, a queue by its name, or a worker.
struct Subject {
    QString id;
    RowRef row;
};

/// What the rows say about doing an action to one subject.
struct CaseFit {
    /// How many rows it has in its section. The rest means nothing unless that is one.
    qint64 found = 0;
    /// The place of the first case that fits, or -1.
    qint64 place = -1;
    /// A job's `JobState`, or -1.
    qint64 state = -1;
    /// For each write of that case, how many rows its `rows` picks.
    QList<qint64> related;

    bool operator==(const CaseFit&) const = default;
};

/// The queries of one action: for its plan, and again inside its write.
class CaseReader {
public:
    using Run = std::function<QList<db::Row>(const db::Sql&)>;
    /// By the subject's id.
    using Found = QHash<QString, QList<db::Row>>;

    /// `due` is what {due} stands for.
    CaseReader(Run run, const Installation& installation, const ReadContext& context, Instant due, QString action);

    const RowMapper& mapper() const { return m_mapper; }
    const QList<Case>& cases() const { return m_cases; }
    bool isOnJobs() const { return !isOnWorker(m_action) && !isOnQueue(m_action); }
    /// The subject's own row, which a write watches, does not settle what is written.
    bool dependsOnMore() const;
    /// The system's own lock on a job. Empty where the action takes none.
    Fragment lock() const;

    /// These take several jobs, or one worker or queue.
    QHash<QString, CaseFit> fits(const QList<Subject>& subjects) const;
    /// With `related`, one row for each that its `rows` picks.
    Found read(const QStringList& columns, const QList<Subject>& subjects, const Write& related = {},
               const QString& ending = {}) const;

private:
    db::Sql conditionFor(const QList<Subject>& subjects) const;

    Run m_run;
    const Installation& m_installation;
    RowMapper m_mapper;
    QString m_action;
    QList<Case> m_cases;
};

/// What an action on a queue selects from: one row q, with the name.
QString queueAsTable(db::Engine engine, const QString& name);

} // namespace qs::profile
