#include "app/cli/monitoring.h"

#include "model/domain/core/secrets.h"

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
    void sample(qint64 value, const QString& labels = {})
    {
        m_text +=
            m_name + '{' + m_source + (labels.isEmpty() ? "" : ",") + labels + "} " + QString::number(value) + '\n';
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
        text += plain(idOf(finding.severity) + ": " + finding.title.text() + ". " + finding.evidence.text()) + '\n';
    return text;
}

} // namespace qs::cli
