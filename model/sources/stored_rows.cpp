#include "model/sources/stored_rows.h"
#include "model/sources/arguments/job_match.h"

#include <algorithm>

namespace qs {

namespace {

template <typename Item, typename Stored, typename Take>
Page<Item> pageOf(const QList<Stored>& all, const PageRequest& request, Take take)
{
    Page<Item> page;
    for (qsizetype index = request.after.toLongLong(); index < all.size(); ++index) {
        const Item* item = take(all[index]);
        if (item != nullptr && page.items.size() == request.limit) {
            page.next = QString::number(index);
            break;
        }
        if (item != nullptr)
            page.items << *item;
    }
    return page;
}

bool matches(const JobDetail& detail, const JobQuery& query)
{
    const Job& job = detail.job;
    const QStringList texts{job.task,    job.queue,      job.reference, job.workerKey,
                            job.failure, detail.payload, detail.error};
    const auto latest = job.finished.at ? job.finished.at : std::max(job.claimed.at, job.created.at);
    return (query.failure.isEmpty() || job.failureGroup == query.failure) && latest >= query.since &&
           (!query.before || latest < query.before) && job.state == query.state.value_or(job.state) &&
           (query.task.isEmpty() || job.task == query.task) && job.queue == query.queue.value_or(job.queue) &&
           (!query.holdKey || (job.hold && job.hold->key == query.holdKey)) &&
           (!query.held || job.hold.has_value() == query.held) &&
           (query.worker.isEmpty() || job.workerKey == query.worker) &&
           (query.ids.isEmpty() || query.ids.contains(job.id)) &&
           (query.search.isEmpty() || QString(query.search).remove('#') == job.id ||
            std::ranges::any_of(texts,
                                [&](const QString& text) { return text.contains(query.search, Qt::CaseInsensitive); }));
}

} // namespace

Page<Job> StoredRows::listJobs(const JobQuery& query) const
{
    Job listed;
    return pageOf<Job>(jobs, query.page, [&](const JobDetail& each) -> const Job* {
        if (!matches(each, query))
            return nullptr;
        listed = each.job;
        listed.arguments.clear();
        const SearchedTexts texts{
            .payload = each.payload.toUtf8(), .error = each.error, .storedArguments = each.job.arguments};
        return admit(listed, texts, query) ? &listed : nullptr;
    });
}

std::optional<JobDetail> StoredRows::detail(const QString& id) const
{
    const auto found = std::ranges::find_if(jobs, [&](const JobDetail& each) { return each.job.id == id; });
    return found == jobs.end() ? std::nullopt : std::optional(*found);
}

Page<Timer> StoredRows::listTimers(const TimerQuery& query) const
{
    return pageOf<Timer>(timers, query.page, [&](const Timer& each) {
        const TimerScope& scope = query.scope;
        const bool inScope = (scope.domain.isEmpty() || each.domain == scope.domain) &&
                             (scope.workflow.isEmpty() || each.owner == scope.workflow) &&
                             (!scope.shard || each.id.startsWith(QString::number(*scope.shard) + '/'));
        const bool wanted = each.state == query.state.value_or(each.state) && query.admitsDue(each.due.at) &&
                            (query.function.isEmpty() || each.name == query.function);
        return inScope && wanted ? &each : nullptr;
    });
}

void StoredRows::sortJobs()
{
    // By length first, which orders numbers rightly and anything else somehow.
    std::ranges::stable_sort(jobs, std::greater(),
                             [](const JobDetail& each) { return std::pair(each.job.id.size(), each.job.id); });
}

} // namespace qs
