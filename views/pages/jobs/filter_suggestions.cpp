#include "views/pages/jobs/filter_suggestions.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/domain/search/matching.h"
#include "model/domain/search/typed_filter.h"

namespace qs {

namespace {

constexpr qsizetype mostSuggestions = 200;

} // namespace

void FilterSuggestions::learn(const Assessment& assessment)
{
    m_tasks = assessment.observation.summary.jobs.tasks;
    m_queues.clear();
    for (const JudgedQueue& queue : assessment.queues)
        m_queues << queue.name;
    for (const auto& each : stateNames<JobState>())
        m_counts[each.state] = assessment.count(each.state).text();
}

void FilterSuggestions::learn(const QList<Job>& jobs)
{
    for (const Job& job : jobs) {
        for (const Argument& argument : job.arguments) {
            if (const auto same = sameAs(argument);
                same && m_arguments.size() < mostSuggestions && !m_arguments.contains(same->name))
                m_arguments.insert(same->name, same->value.left(40).simplified());
        }
    }
}

QList<FilterSuggestions::Suggestion> FilterSuggestions::names() const
{
    QList<Suggestion> all{{"queue:"}, {"task:"}, {"since:", Tr::tr("2h, 14:30, monday")}, {"before:"}};
    if (m_forJobs)
        all.prepend({"state:"});
    all << Suggestion{{}, Tr::tr("A range of time…")};
    for (const auto& [name, value] : m_arguments.asKeyValueRange())
        all << Suggestion{nameInTerms(name) + ':', Tr::tr("such as %1").arg(value)};
    return all;
}

QList<FilterSuggestions::Suggestion> FilterSuggestions::terms(bool withCounts) const
{
    QList<Suggestion> all;
    for (const auto& each : m_forJobs ? stateNames<JobState>() : QList<StateName<JobState>>())
        all << Suggestion{termOf("state", each.id), withCounts ? m_counts.value(each.state) : QString()};
    for (const QString& queue : m_queues)
        all << Suggestion{termOf("queue", queue)};
    for (const QString& task : m_tasks)
        all << Suggestion{termOf("task", task)};
    for (const char* when : {"15m", "1h", "24h", "7d", "today", "yesterday"})
        all << Suggestion{termOf("since", when)};
    for (const char* when : {"1h", "24h", "7d", "30d", "today"})
        all << Suggestion{termOf("before", when)};
    return all;
}

QList<FilterSuggestions::Suggestion> FilterSuggestions::to(const QString& word, bool withCounts) const
{
    const bool named = word.contains(':');
    const QString name = word.section(':', 0, 0) + ':';
    const QString value = named ? word.section(':', 1) : word;
    QList<Suggestion> found;
    for (const Suggestion& each : named ? QList<Suggestion>() : names()) {
        if (each.term.contains(word, Qt::CaseInsensitive))
            found << each;
    }
    // A bare number is a value to look for, and not the beginning of a time or a name.
    const bool offersTerms = named || (word.size() > 1 && word.front().isLetter());
    for (const Suggestion& each : offersTerms ? terms(withCounts) : QList<Suggestion>()) {
        if ((!named || each.term.startsWith(name, Qt::CaseInsensitive)) &&
            each.term.section(':', 1).contains(value, Qt::CaseInsensitive))
            found << each;
    }
    return found.mid(0, mostSuggestions);
}

} // namespace qs
