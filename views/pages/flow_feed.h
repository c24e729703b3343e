#pragma once

#include "model/domain/flow/course.h"
#include "model/domain/flow/task_periods.h"
#include "views/source_view_state.h"
#include <QElapsedTimer>

namespace qs {

/// Sums a source's flow for charts, on a thread of its own, and keeps the sums up to date. It never waits.
class FlowFeed : public QObject {
    Q_OBJECT

public:
    struct Request {
        flow::Scope scope;
        /// It ends at the moment that is shown.
        Duration length{};
        /// Where less is known than `length`, the range shrinks, down to this.
        Duration shortest = Duration::max();
        /// The tasks of the scope's queue, in place of its course.
        bool byTask = false;
        /// It ends at the present, wherever the time cursor is.
        bool untilPresent = false;
        flow::Detail detail = flow::Detail::ByJobs;

        bool operator==(const Request&) const = default;
    };
    struct Sums {
        Request request;
        flow::Course course;
        QMap<QString, flow::TaskPeriod> tasks;
    };

    FlowFeed(SourceViewState& viewState, QObject* parent);

    /// Call it on every refresh. The same sums are made anew only as often as their cost allows.
    void want(const Request& request);
    /// The latest. They may answer an earlier request.
    const Sums& sums() const { return m_sums; }
    /// What a chart without points says: that they are being read, or why there are none.
    QString excuse() const;

signals:
    void changed();

private:
    void read();
    void sum(const Result<flow::Flow>& flow, const Request& request, const TimeRange& range);
    void take(const Request& request, const Result<Sums>& sums);

    SourceViewState& m_viewState;
    Request m_wanted;
    Sums m_sums;
    QString m_problem;
    /// The request or the time has changed since the last reading began.
    bool m_outdated = true;
    bool m_reading = false;
    /// What the last reading ended at.
    Instant m_end;
    QElapsedTimer m_sinceBegun;
    Duration m_cost{};
    SerialExecutor m_executor{[] {}};
};

} // namespace qs
