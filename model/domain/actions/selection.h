#pragma once

#include "model/domain/core/listing.h"

namespace qs {

/// Chooses the jobs, workers or timers that an action, a finding or a link is about. Every field that is set must
/// match.
struct Filter {
    std::optional<JobState> state;
    std::optional<QString> queue;
    QString task;
    std::optional<QString> holdKey;
    /// The id of a group of failures.
    QString failure;
    std::optional<Duration> newerThan;
    std::optional<Duration> olderThan;
    std::optional<bool> held;
    QString worker;
    QString search;
    QStringList hosts;
    TimerScope timers;
    /// Like the ages, these go by a job's latest event. `to` is not included.
    std::optional<Instant> from;
    std::optional<Instant> to;
    QList<WantedArgument> arguments;
    /// As in `JobQuery`.
    QString text;

    /// The due jobs that no hold keeps back. If no job is held, the filter leaves holds out.
    static Filter waiting(bool othersAreHeld, std::optional<QString> queue = {}, QString task = {})
    {
        return {.state = JobState::Pending,
                .queue = std::move(queue),
                .task = std::move(task),
                .held = othersAreHeld ? std::optional(false) : std::nullopt};
    }
    static Filter heldIn(std::optional<QString> queue)
    {
        return {.state = JobState::Pending, .queue = std::move(queue), .held = true};
    }

    bool isEmpty() const
    {
        return hosts.isEmpty() && task.isEmpty() && timers.isEmpty() && !queue && !holdKey && !held &&
               worker.isEmpty() && !state && failure.isEmpty() && !olderThan && !newerThan && !from && !to &&
               !readsPayloads();
    }
    bool readsPayloads() const { return !search.isEmpty() || !text.isEmpty() || !arguments.isEmpty(); }

    /// For the jobs that match.
    JobQuery jobsAt(Instant now) const
    {
        const auto ago = [now](std::optional<Duration> age) { return age ? std::optional(now - *age) : std::nullopt; };
        return {.state = state,
                .task = task,
                .search = search,
                .queue = queue,
                .holdKey = holdKey,
                .held = held,
                .worker = worker,
                .failure = failure,
                .before = earlier(ago(olderThan), to),
                .since = std::max(ago(newerThan), from),
                .arguments = arguments,
                .text = text};
    }
};

/// What an action is for: these keys, what matches this filter, or all that qualify. Only `all` gives the last, so
/// a list or a filter that was left empty selects nothing.
class Selection {
public:
    Selection() = default;

    /// Worker keys, job or timer ids, schedule names, or a receipt.
    static Selection ofKeys(QStringList keys)
    {
        keys.removeDuplicates();
        return {Kind::Keys, std::move(keys), {}};
    }
    static Selection matching(const Filter& filter)
    {
        return {filter.isEmpty() ? Kind::Keys : Kind::Filter, {}, filter};
    }
    static Selection all() { return {Kind::All, {}, {}}; }

    bool isByKey() const { return m_kind == Kind::Keys; }
    /// Empty unless it is by key.
    const QStringList& keys() const { return m_keys; }
    /// Empty unless it is by a filter.
    const Filter& filter() const { return m_filter; }

private:
    enum class Kind { Keys, Filter, All };

    Selection(Kind kind, QStringList keys, Filter filter)
        : m_kind(kind), m_keys(std::move(keys)), m_filter(std::move(filter))
    {
    }

    Kind m_kind = Kind::Keys;
    QStringList m_keys;
    Filter m_filter;
};

} // namespace qs
