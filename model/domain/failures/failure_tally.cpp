#include "model/domain/failures/failure_tally.h"
#include "model/domain/failures/error_class.h"

namespace qs::failures {

namespace {

constexpr qsizetype mostNames = 100;
constexpr Duration newFor = 1h;
constexpr Duration quietAfter = 30min;

void countName(QHash<QByteArray, qint64>& counts, const QByteArray& name)
{
    if (const auto known = counts.find(name); known != counts.end())
        ++*known;
    else if (counts.size() < mostNames)
        counts.insert(name, 1);
}

QStringList commonestFirst(const QHash<QByteArray, qint64>& counts)
{
    QByteArrayList names = counts.keys();
    std::ranges::sort(names, {}, [&](const QByteArray& name) { return std::pair(-counts[name], name); });
    return {names.begin(), names.end()};
}

} // namespace

void FailureTally::add(const FailedJob& job, JobState state, const FailureGrouper::Group& group)
{
    ++m_read;
    auto sum = m_sums.find(group.id);
    if (sum == m_sums.end() && m_sums.size() == mostGroups) {
        ++m_leftOut;
        return;
    }
    if (sum == m_sums.end())
        sum = m_sums.insert(
            group.id, {{.id = group.id, .pattern = group.pattern, .course = QList<qint64>(FailureGroup::courseParts)}});
    FailureGroup& into = sum->group;
    ++(state == JobState::Failed ? into.gaveUp : into.willRetry);
    countName(sum->tasks, job.task);
    countName(sum->queues, job.queue);
    into.firstSeen = earlier(into.firstSeen, job.at);
    into.lastSeen = std::max(into.lastSeen, job.at);
    if (const Duration age = m_now - job.at.value_or(Instant()); age < FailureGroup::courseSpan)
        ++into.course[FailureGroup::courseParts - 1 -
                      std::max<qint64>(0, age * FailureGroup::courseParts / FailureGroup::courseSpan)];
    if (into.samples.size() < FailureGroup::mostSamples)
        into.samples << FailureGroup::Sample{job.id};
}

Failures FailureTally::result() const
{
    Failures all{.takenAt = m_now, .read = m_read, .leftOut = m_leftOut};
    for (const Sum& sum : m_sums) {
        FailureGroup& group = all.groups.emplace_back(sum.group);
        group.errorClass = classOf(group.pattern);
        group.tasks = commonestFirst(sum.tasks);
        group.queues = commonestFirst(sum.queues);
        if (group.lastSeen && m_now - *group.lastSeen > quietAfter)
            group.state = FailureState::Quiet;
        else if (group.firstSeen > m_now - newFor)
            group.state = FailureState::New;
    }
    std::ranges::sort(all.groups, {},
                      [](const FailureGroup& each) { return std::tuple(each.state, -each.count(), each.id); });
    return all;
}

} // namespace qs::failures
