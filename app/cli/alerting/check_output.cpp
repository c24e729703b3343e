#include "app/cli/alerting/check_output.h"

#include "model/domain/core/secrets.h"

#include "model/domain/fields/told_finding.h"
#include <QRegularExpression>

namespace qs::cli {
namespace {

QString label(const char* name, const QString& given)
{
    QString value = SecretFilter().name(given);
    return QString("%1=\"%2\"").arg(name, value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"));
}

/// Keeps the samples of one metric together, whichever source they are of.
class MetricsText {
public:
    /// For the samples that follow; empty for none.
    void setSource(const QString& source) { m_source = source.isEmpty() ? QString() : label("source", source); }

    void begin(const char* name, const char* help)
    {
        m_name = QString("queuescope_") + name;
        if (!m_samples.contains(m_name)) {
            m_names << m_name;
            m_samples[m_name] = QString("# HELP %1 %2\n# TYPE %1 gauge\n").arg(m_name, help);
        }
    }

    void sample(qint64 value, const QString& labels = {}) { sample(QString::number(value), labels); }
    void sample(const QString& value, const QString& labels)
    {
        m_samples[m_name] += m_name + '{' + m_source + (labels.isEmpty() || m_source.isEmpty() ? "" : ",") + labels +
                             "} " + value + '\n';
    }

    QString text() const
    {
        QString all;
        for (const QString& name : m_names)
            all += m_samples[name];
        return all;
    }

private:
    QString m_source;
    QString m_name;
    QStringList m_names;
    QHash<QString, QString> m_samples;
};

void exposeCounts(MetricsText& out, const Assessment& assessment)
{
    out.begin("workers", "Workers by verdict.");
    for (const auto& verdict : stateNames<Verdict>())
        out.sample(assessment.count(verdict.state), label("state", verdict.id));
    out.begin("jobs", "Jobs by state.");
    for (const auto& state : stateNames<JobState>())
        out.sample(assessment.count(state.state).value, label("state", state.id));
    out.begin("jobs_capped", "1 where the count of jobs is a lower bound.");
    for (const auto& state : stateNames<JobState>())
        out.sample(assessment.count(state.state).capped ? 1 : 0, label("state", state.id));
    out.begin("timers", "Timers by state.");
    const auto& timerScan = assessment.observation.summary.timerScan;
    if (!timerScan)
        out.sample(assessment.observation.summary.timers.pending.value, label("state", "pending"));
    for (const auto& state : timerScan ? stateNames<TimerState>() : QList<StateName<TimerState>>())
        out.sample(timerScan->count(state.state), label("state", state.id));
    out.begin("timers_capped", "1 if the counts of timers are lower bounds.");
    out.sample((timerScan ? !timerScan->complete || !timerScan->failedShards.isEmpty()
                          : assessment.observation.summary.timers.pending.capped)
                   ? 1
                   : 0);
}

struct QueueFigure {
    const char* name;
    const char* help;
    std::function<std::optional<double>(const JudgedQueue&)> value;
};

const QList<QueueFigure>& queueFigures()
{
    using Queue = const JudgedQueue&;
    static const QList<QueueFigure> figures{
        {"queue_waiting_jobs", "Due jobs with no hold.", [](Queue queue) { return queue.waiting.value; }},
        {"queue_held_jobs", "Due jobs that a hold keeps back.", &JudgedQueue::held},
        {"queue_running_jobs", "Claimed jobs.", &JudgedQueue::running},
        {"queue_failed_jobs", "Jobs that failed for good.", &JudgedQueue::failed},
        {"queue_oldest_wait_seconds", "How long the oldest waiting job has waited.",
         [](Queue queue) { return queue.oldestWait.transform(toSeconds); }},
        {"queue_arrivals_per_minute", "Jobs that become due now.", &JudgedQueue::arrivalsPerMinute},
        {"queue_finished_per_minute", "Jobs that end now.", &JudgedQueue::finishedPerMinute},
        {"queue_rate_span_seconds", "The time that its rates, waits and run times cover.",
         [](Queue queue) { return queue.rateSpan.transform(toSeconds); }},
        {"queue_empty_in_seconds", "When it will be empty, at those rates.",
         [](Queue queue) { return queue.emptyIn.transform(toSeconds); }},
        {"queue_wait_p50_seconds", "The median wait for a first attempt.",
         [](Queue queue) { return queue.waits.median.transform(toSeconds); }},
        {"queue_wait_p95_seconds", "The 95th percentile of that wait.",
         [](Queue queue) { return queue.waits.p95.transform(toSeconds); }},
        {"queue_usual_wait_seconds", "The wait that is usual at this time.",
         [](Queue queue) { return queue.usualWait.transform(toSeconds); }},
        {"queue_run_p50_seconds", "The median run time of its successes.",
         [](Queue queue) { return queue.runs.median.transform(toSeconds); }},
        {"queue_run_p95_seconds", "The 95th percentile of that run time.",
         [](Queue queue) { return queue.runs.p95.transform(toSeconds); }},
        {"queue_slots", "How many of its jobs can run at once.", [](Queue queue) { return queue.capacity.slotCount; }},
        {"queue_busy_share", "The share of its slots that is busy, from 0 to 1.",
         [](Queue queue) { return queue.capacity.busyShare(); }},
        {"queue_slots_needed", "How many slots keep up with its arrivals.",
         [](Queue queue) { return queue.capacity.slotsNeeded; }}};
    return figures;
}

void exposeQueues(MetricsText& out, const QList<JudgedQueue>& queues)
{
    if (queues.isEmpty())
        return;
    for (const QueueFigure& figure : queueFigures()) {
        out.begin(figure.name, figure.help);
        for (const JudgedQueue& queue : queues) {
            if (const auto value = figure.value(queue))
                out.sample(QString::number(*value, 'g', 12), label("queue", queue.name));
        }
    }
    out.begin("queue_state", "1 for the state that a queue is in.");
    for (const JudgedQueue& queue : queues) {
        for (const auto& state : stateNames<QueueState>())
            out.sample(queue.state == state.state ? 1 : 0, label("queue", queue.name) + ',' + label("state", state.id));
    }
}

/// Null for one that could not be read.
void exposeSource(MetricsText& out, const Assessment* assessment)
{
    out.begin("up", "1 if the source could be read.");
    out.sample(assessment != nullptr ? 1 : 0);
    if (assessment == nullptr)
        return;
    out.begin("health", "0 fine, 1 warning, 2 critical.");
    out.sample(exitStatusOf(assessment->health()));
    out.begin("observed_timestamp_seconds", "When the source was read.");
    out.sample(assessment->now().time_since_epoch() / 1s);
    out.begin("findings", "Findings by kind and severity.");
    QMap<QString, qint64> findings;
    for (const Finding& finding : assessment->findings)
        ++findings[label("kind", finding.kind) + ',' + label("severity", idOf(finding.severity))];
    for (const auto& [labels, count] : findings.asKeyValueRange())
        out.sample(count, labels);
    exposeCounts(out, *assessment);
}

/// In Nagios output, a | starts performance data and a line break starts a new line.
QString plain(QString text)
{
    static const QRegularExpression special(R"([|\p{Cc}])");
    return text.replace(special, " ");
}

} // namespace

int exitStatusOf(Severity health)
{
    if (health == Severity::Critical)
        return 2;
    return health == Severity::Warning ? 1 : 0;
}

QString prometheusText(const QString& source, const Result<Assessment>& assessment)
{
    MetricsText out;
    out.setSource(source);
    exposeSource(out, assessment ? &*assessment : nullptr);
    exposeQueues(out, assessment ? assessment->queues : QList<JudgedQueue>());
    return out.text();
}

QString prometheusText(const WatcherState& state)
{
    constexpr qsizetype mostQueues = 100;
    constexpr qsizetype longestQueueName = 200;
    MetricsText out;
    for (const auto& [glance, silences] : state.sources) {
        const Assessment* current = glance.trouble ? nullptr : glance.assessment.get();
        // Reporting a source that is still connecting as down would raise a false alarm at every start.
        if (glance.isConnecting())
            continue;
        out.setSource(glance.name);
        exposeSource(out, current);
        QMap<QString, qint64> roots;
        for (const Finding& finding : glance.problems())
            ++roots[label("kind", finding.kind) + ',' + label("severity", idOf(finding.severity)) + ',' +
                    label("silenced", silenceOf(finding, silences, Clock().now()) ? "true" : "false")];
        out.begin("root_causes", "Root causes that are warnings or worse, and a source that cannot be read.");
        for (const auto& [labels, count] : roots.asKeyValueRange())
            out.sample(count, labels);
        if (current == nullptr)
            continue;
        QList<JudgedQueue> queues = current->queues;
        queues.removeIf([](const JudgedQueue& each) { return each.name.size() > longestQueueName; });
        queues = queues.mid(0, mostQueues);
        exposeQueues(out, queues);
        out.begin("queues_left_out", "Queues that have no metrics of their own, as there are too many.");
        out.sample(current->queues.size() - queues.size());
    }
    out.setSource({});
    out.begin("alerts_waiting", "Alerts that a receiver has not taken yet.");
    for (const auto& [receiver, count] : state.waitingAlerts.asKeyValueRange())
        out.sample(count, label("receiver", receiver));
    return out.text();
}

QString nagiosText(const QString& source, const Result<Assessment>& assessment)
{
    const SecretFilter filter;
    const QString prefix = filter.text(source) + ": ";
    if (!assessment)
        return "UNKNOWN: " + plain(prefix + filter.text(withoutSecrets(assessment.error().message()))) + '\n';
    QStringList figures;
    for (const auto& verdict : stateNames<Verdict>())
        figures << QString("workers_%1=%2").arg(verdict.id).arg(assessment->count(verdict.state));
    for (const auto& state : stateNames<JobState>())
        figures << QString("jobs_%1=%2").arg(state.id).arg(assessment->count(state.state).value);
    const QList<Finding>& findings = assessment->findings;
    QString text =
        QStringList{"OK", "WARNING", "CRITICAL"}.at(exitStatusOf(assessment->health())) + ": " +
        plain(prefix + (findings.isEmpty() ? QString("no findings") : filter.sentence(findings.first().title))) +
        " | " + figures.join(' ') + '\n';
    for (const Finding& finding : findings) {
        const ToldFinding told(finding, filter);
        text += plain(idOf(finding.severity) + ": " + told.title + ". " + told.evidence).trimmed() + '\n';
    }
    return text;
}

} // namespace qs::cli
