#include "app/cli/monitoring.h"

#include "model/domain/core/secrets.h"

#include "model/domain/fields/record_fields.h"
#include <QRegularExpression>

namespace qs::cli {
namespace {

QString label(const char* name, QString value)
{
    return QString("%1=\"%2\"").arg(name, value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"));
}

class MetricsText {
public:
    explicit MetricsText(const QString& source) : m_source(label("source", source)) {}

    void begin(const char* name, const char* help)
    {
        m_name = QString("queuescope_") + name;
        m_text += QString("# HELP %1 %2\n# TYPE %1 gauge\n").arg(m_name, help);
    }
    void sample(qint64 value, const QString& labels = {}) { sample(QString::number(value), labels); }

    void sample(const QString& value, const QString& labels)
    {
        m_text += m_name + '{' + m_source + (labels.isEmpty() ? "" : ",") + labels + "} " + value + '\n';
    }
    const QString& text() const { return m_text; }

private:
    QString m_source;
    QString m_name;
    QString m_text;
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

void exposeQueues(MetricsText& out, const Assessment& assessment)
{
    static const QList<std::array<const char*, 3>> figures{
        {"waiting", "queue_waiting_jobs", "Due jobs with no hold."},
        {"held", "queue_held_jobs", "Due jobs that a hold keeps back."},
        {"running", "queue_running_jobs", "Claimed jobs."},
        {"failed", "queue_failed_jobs", "Jobs that failed for good."},
        {"oldest_wait_seconds", "queue_oldest_wait_seconds", "How long the oldest waiting job has waited."},
        {"arrivals_per_minute", "queue_arrivals_per_minute", "Jobs that became due, over the last 15 minutes."},
        {"finished_per_minute", "queue_finished_per_minute", "Jobs that ended, over the last 15 minutes."},
        {"empty_in_seconds", "queue_empty_in_seconds", "When it will be empty, at those rates."}};
    if (assessment.queues.isEmpty())
        return;
    for (const auto& [field, name, help] : figures) {
        out.begin(name, help);
        for (const JudgedQueue& queue : assessment.queues) {
            if (const QJsonValue value = queueFields().listAsObject(queue).value(field); value.isDouble())
                out.sample(QString::number(value.toDouble(), 'g', 12), label("queue", queue.name));
        }
    }
    out.begin("queue_state", "1 for the state that a queue is in.");
    for (const JudgedQueue& queue : assessment.queues) {
        for (const auto& state : stateNames<QueueState>())
            out.sample(queue.state == state.state ? 1 : 0, label("queue", queue.name) + ',' + label("state", state.id));
    }
}

/// A bar would begin performance data, and a line break a new line.
QString plain(QString text)
{
    static const QRegularExpression special(R"([|\p{Cc}])");
    return text.replace(special, " ");
}

} // namespace

int exitStatusOf(const Assessment& assessment)
{
    if (assessment.health() == Severity::Critical)
        return 2;
    return assessment.health() == Severity::Warning ? 1 : 0;
}

QString prometheusText(const QString& source, const Result<Assessment>& assessment)
{
    MetricsText out(source);
    out.begin("up", "1 if the source could be read.");
    out.sample(assessment ? 1 : 0);
    if (!assessment)
        return out.text();
    out.begin("health", "0 fine, 1 warning, 2 critical.");
    out.sample(exitStatusOf(*assessment));
    out.begin("observed_timestamp_seconds", "When the source was read.");
    out.sample(assessment->now().time_since_epoch() / 1s);
    out.begin("findings", "Findings by kind and severity.");
    QMap<QString, qint64> findings;
    for (const Finding& finding : assessment->findings)
        ++findings[label("kind", finding.kind) + ',' + label("severity", idOf(finding.severity))];
    for (const auto& [labels, count] : findings.asKeyValueRange())
        out.sample(count, labels);
    exposeCounts(out, *assessment);
    exposeQueues(out, *assessment);
    return out.text();
}

QString nagiosText(const QString& source, const Result<Assessment>& assessment)
{
    if (!assessment)
        return "UNKNOWN: " + plain(source + ": " + withoutSecrets(assessment.error().message())) + '\n';
    QStringList figures;
    for (const auto& verdict : stateNames<Verdict>())
        figures << QString("workers_%1=%2").arg(verdict.id).arg(assessment->count(verdict.state));
    for (const auto& state : stateNames<JobState>())
        figures << QString("jobs_%1=%2").arg(state.id).arg(assessment->count(state.state).value);
    const QList<Finding>& findings = assessment->findings;
    QString text =
        QStringList{"OK", "WARNING", "CRITICAL"}.at(exitStatusOf(*assessment)) + ": " +
        plain(source + ": " + (findings.isEmpty() ? QString("no findings") : findings.first().title.text())) + " | " +
        figures.join(' ') + '\n';
    for (const Finding& finding : findings)
        text += plain(idOf(finding.severity) + ": " + finding.title.text() + ". " +
                      finding.evidence.withoutQuotedErrors().text()) +
                '\n';
    return text;
}

} // namespace qs::cli
