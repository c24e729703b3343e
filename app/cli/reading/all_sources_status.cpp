#include "app/cli/reading/all_sources_status.h"
#include "app/cli/alerting/check_output.h"
#include "app/cli/arguments/open_source.h"
#include "app/cli/framework/listing_printer.h"
#include "app/cli/framework/terminal.h"
#include "app/cli/reading/finding_text.h"
#include "model/alerts/alert_store.h"
#include "model/domain/core/tr.h"
#include "model/workspace/paths.h"
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QThreadPool>

namespace qs::cli {

namespace {

QList<SourceGlance> glanceAtAll(const QList<SourceConfig>& configs, const Arguments& arguments)
{
    constexpr int mostAtOnce = 16;
    std::vector<SourceGlance> glances(configs.size());
    QThreadPool pool;
    pool.setMaxThreadCount(mostAtOnce);
    for (qsizetype place = 0; place < configs.size(); ++place) {
        pool.start([&, place] {
            glances[place] = SourceGlance::of(configs[place].name, attempt([&] {
                                                  OpenSource open(configs[place], arguments);
                                                  open.watchIfNeeded();
                                                  return open.sharedAssessment();
                                              }));
        });
    }
    pool.waitForDone();
    QList<SourceGlance> sorted(glances.begin(), glances.end());
    std::ranges::stable_sort(sorted, {}, &SourceGlance::health);
    return sorted;
}

QJsonObject glanceJson(const SourceGlance& glance)
{
    const auto workers = glance.workers();
    const auto number = [](const auto& value) { return value ? QJsonValue(*value) : QJsonValue(); };
    const auto count = [](const std::optional<Count>& value) {
        return value ? QJsonValue(value->value) : QJsonValue();
    };
    QJsonArray findings;
    for (const Finding& finding : glance.problems())
        findings << findingJson(finding, shellWord(glance.name), silencesFor(glance.name));
    QJsonArray trend;
    for (const qint64 waiting : glance.course())
        trend << waiting;
    const auto oldest = glance.oldestWait();
    return {{"id", glance.name},
            {"source", glance.name},
            {"state", idOf(glance.health())},
            {"health", idOf(glance.health())},
            {"system", glance.assessment ? glance.assessment->traits().about.system : QJsonValue()},
            {"living_workers", workers ? workers->first : QJsonValue()},
            {"workers", workers ? workers->second : QJsonValue()},
            {"waiting", count(glance.waiting())},
            {"failed", count(glance.failed())},
            {"oldest_wait_seconds", oldest ? toSeconds(*oldest) : QJsonValue()},
            {"finished_per_minute", number(glance.finishedPerMinute())},
            {"failure_rate", number(glance.failureRate())},
            {"trend", trend},
            {"findings", findings}};
}

QString trendText(const QList<qint64>& course)
{
    if (course.size() < 2)
        return "—";
    if (std::abs(course.last() - course.first()) <= std::max<qint64>(5, course.first() / 10))
        return Tr::tr("steady");
    return course.last() > course.first() ? Tr::tr("growing") : Tr::tr("shrinking");
}

void printAll(const QList<SourceGlance>& glances)
{
    say(labelOf(glances.first().health()).toUpper() + ": " + healthCounts(glances));
    for (auto [place, finding] : problemsOf(glances)) {
        const SourceGlance& source = glances[place];
        say();
        finding.title = Phrase(source.name + ": ") + finding.title;
        printFinding(finding, source.assessment ? *source.assessment : Assessment(), shellWord(source.name),
                     silencesFor(source.name));
    }
    QList<QStringList> rows{{Tr::tr("State"), Tr::tr("Source"), Tr::tr("Workers"), Tr::tr("Waiting"), Tr::tr("Trend"),
                             Tr::tr("Oldest"), Tr::tr("Out per min"), Tr::tr("Failing"), Tr::tr("Failed")}};
    const auto count = [](const std::optional<Count>& value) { return value ? value->text() : "—"; };
    for (const SourceGlance& each : glances) {
        const auto oldest = each.oldestWait();
        rows << QStringList{idOf(each.health()),
                            each.name,
                            each.workersText(),
                            count(each.waiting()),
                            trendText(each.course()),
                            oldest ? formatSpan(*oldest) : "—",
                            rateText(each.finishedPerMinute()),
                            shareText(each.failureRate()),
                            count(each.failed())};
    }
    say();
    TextTable().print(rows);
}

} // namespace

QList<Silence> silencesFor(const QString& source)
{
    static const QList<Silence> all = attempt([] {
                                          return QFileInfo::exists(paths::alerts())
                                                     ? AlertStore(paths::alerts()).silences(Clock().now())
                                                     : QList<Silence>();
                                      }).value_or(QList<Silence>());
    QList<Silence> own = all;
    own.removeIf([&](const Silence& each) { return each.source != source; });
    return own;
}

int showAllSources(const Arguments& arguments)
{
    arguments.excludes("--all", {"--nagios"});
    const QList<SourceGlance> glances = glanceAtAll(allSavedSources(arguments), arguments);
    QJsonArray listed;
    WatcherState state;
    for (const SourceGlance& each : glances) {
        listed << glanceJson(each);
        state.sources.emplace_back(each, silencesFor(each.name));
    }
    if (arguments.has("--json"))
        printJson(QJsonDocument(listed));
    else if (arguments.has("--prometheus"))
        write(prometheusText(state));
    else
        printAll(glances);
    return exitStatusOf(glances.first().health());
}

} // namespace qs::cli
