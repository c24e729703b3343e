#include "model/monitor/job_finder.h"
#include "model/domain/core/tr.h"
#include "model/domain/search/matching.h"

namespace qs {

namespace {

/// Typing must not keep every database busy for minutes. A source's own list of jobs can search to the end.
constexpr Duration mostSpentOnASource = 15s;

} // namespace

void JobFinder::start(const QList<Monitor*>& monitors, const TypedFilter& wanted)
{
    m_wanted = wanted;
    m_searches.clear();
    m_receiver = std::make_unique<QObject>();
    for (Monitor* monitor : monitors) {
        if (monitor->assessment() && !monitor->assessment()->traits().has(Content::Jobs))
            continue;
        const qsizetype place = m_searches.size();
        m_searches << Search{monitor, monitor->config().name};
        connect(monitor, &Monitor::updated, m_receiver.get(), [this, place] {
            if (!m_searches[place].asked) {
                begin(place);
                emit changed();
            }
        });
        begin(place);
    }
    emit changed();
}

void JobFinder::stop()
{
    m_receiver.reset();
    m_searches.clear();
    emit changed();
}

void JobFinder::begin(qsizetype place)
{
    Search& search = m_searches[place];
    const Monitor& monitor = *search.monitor;
    search.over = monitor.error().has_value();
    search.gap =
        search.over ? Tr::tr("%1 was not searched: %2").arg(search.source, monitor.error()->message()) : QString();
    if (search.over || !monitor.assessment())
        return;
    search.asked = true;
    search.query = m_wanted.jobsAt(monitor.now());
    search.query.withArguments = true;
    ask(place);
}

void JobFinder::ask(qsizetype place)
{
    Search& search = m_searches[place];
    search.query.page.limit = mostJobs - static_cast<int>(search.jobs.size());
    search.monitor->listJobs(search.query, m_receiver.get(),
                             [this, place, began = Clock().steady()](const Result<Page<Job>>& page) {
                                 take(place, page, Clock().steady() - began);
                                 emit changed();
                             });
}

void JobFinder::take(qsizetype place, const Result<Page<Job>>& page, Duration cost)
{
    Search& search = m_searches[place];
    search.spent += cost;
    search.over = true;
    if (!search.monitor)
        return;
    search.monitor->noteListing(cost, failureKind(page));
    if (!page) {
        search.gap = Tr::tr("%1 was not searched to its end: %2").arg(search.source, page.error().message());
        return;
    }
    search.jobs << page->items;
    search.query.page.after = page->next;
    search.reached = page->searchedBackTo ? page->searchedBackTo : search.reached;
    if (page->next.isEmpty())
        return;
    if (search.jobs.size() >= mostJobs) {
        search.gap = Tr::tr("%1 may have more than these %2").arg(search.source).arg(mostJobs);
    } else if (search.spent >= mostSpentOnASource) {
        search.gap = search.reached
                         ? Tr::tr("%1 was searched only %2 back; its Jobs tab goes further")
                               .arg(search.source, formatSpan(search.monitor->now() - *search.reached))
                         : Tr::tr("%1 was searched only in part; its Jobs tab goes further").arg(search.source);
    } else {
        search.over = false;
        ask(place);
    }
}

QList<FoundJob> JobFinder::found() const
{
    QList<FoundJob> all;
    for (const Search& search : m_searches) {
        for (const Job& job : search.jobs)
            all << FoundJob{search.monitor, search.source, job};
    }
    std::ranges::stable_sort(all, std::greater(), [](const FoundJob& each) { return enqueuedAt(each.job); });
    return all;
}

bool JobFinder::isSearching() const
{
    return std::ranges::any_of(m_searches, [](const Search& each) { return !each.over && each.monitor; });
}

bool JobFinder::hasGaps() const
{
    return std::ranges::any_of(m_searches, [](const Search& each) { return !each.gap.isEmpty(); });
}

QString JobFinder::progress() const
{
    qint64 jobs = 0;
    qint64 complete = 0;
    QStringList busy;
    QStringList gaps;
    for (const Search& each : m_searches) {
        jobs += each.jobs.size();
        if (!each.gap.isEmpty())
            gaps << (each.gap.endsWith('.') ? each.gap : each.gap + '.');
        else if (each.over)
            ++complete;
        else if (each.monitor)
            busy << each.source;
    }
    QStringList sentences{Tr::tr("%Ln {job|jobs} found.", nullptr, jobs)};
    if (!busy.isEmpty())
        sentences << Tr::tr("Still looking in %1…").arg(busy.join(", "));
    else if (complete > 0)
        sentences << Tr::tr("Looked through %Ln {source|sources}.", nullptr, complete);
    return (sentences + gaps).join(' ');
}

} // namespace qs
