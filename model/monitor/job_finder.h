#pragma once

#include "model/domain/search/typed_filter.h"
#include "model/monitor/monitor.h"

namespace qs {

struct FoundJob {
    /// Null once its source has been removed.
    QPointer<Monitor> monitor;
    QString source;
    Job job;
};

/// Looks for jobs in several sources at once. Each goes at its own pace, so none holds up another.
class JobFinder : public QObject {
    Q_OBJECT

public:
    /// Of each source.
    static constexpr int mostJobs = 200;

    using QObject::QObject;

    /// Ends the search before.
    void start(const QList<Monitor*>& monitors, const TypedFilter& wanted);
    void stop();

    /// Newest first.
    QList<FoundJob> found() const;
    bool isSearching() const;
    /// How many were found, and each source that has not been searched to its end, with the reason.
    QString progress() const;
    /// Some source has not been searched to its end, and will not be.
    bool hasGaps() const;

signals:
    void changed();

private:
    struct Search {
        QPointer<Monitor> monitor;
        QString source;
        QList<Job> jobs;
        JobQuery query;
        bool asked = false;
        bool over = false;
        std::optional<Instant> reached;
        /// How long it has kept the database busy.
        Duration spent{};
        /// Why it ended early.
        QString gap;
    };

    void begin(qsizetype place);
    void ask(qsizetype place);
    void take(qsizetype place, const Result<Page<Job>>& page, Duration cost);

    TypedFilter m_wanted;
    QList<Search> m_searches;
    /// Receives this search's replies, so that those of an earlier one go nowhere.
    std::unique_ptr<QObject> m_receiver;
};

} // namespace qs
