#include "model/alerts/alert.h"
#include "model/domain/core/clock.h"
#include "model/domain/fields/incident_fields.h"
#include "model/domain/fields/record_fields.h"
#include "model/guard/receipt_fields.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/saved_sources.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/packed.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/web_receiver.h"

#include <QDir>
#include <QRegularExpression>

#include <csignal>

using namespace qs;
using namespace qs::test;

namespace {

constexpr auto plantedMark = "PLANTED";
constexpr auto whereTheCommandIs = "run queuescopectl status to see it";

QString plantedIn(const QString& place)
{
    return QString("sync?token=") + plantedMark + '-' + place;
}

/// The places whose secrets stand in the text.
QStringList leaksIn(const QString& text)
{
    static const QRegularExpression secret(QString(plantedMark) + "[\\w-]*");
    QStringList found;
    for (const QRegularExpressionMatch& match : secret.globalMatch(text))
        found << match.captured();
    found.removeDuplicates();
    return found;
}

/// A record, as it is stored, with a secret in each field that can hold text: in whichever shape that field takes.
template <typename Record>
QJsonObject plantedRecord(const FieldTable<Record>& table, const QString& record, const QJsonObject& nested = {})
{
    QJsonObject stored;
    for (const Field<Record>& field : table.all()) {
        if (field.storedName == nullptr)
            continue;
        const QString text = plantedIn(record + '-' + field.storedName);
        const QJsonObject inner = nested.isEmpty() ? QJsonObject{{"id", text}, {"error", text}} : nested;
        for (const QJsonValue& shape :
             QList<QJsonValue>{text, QJsonArray{text, text, text, text, text}, QJsonArray{inner}}) {
            // Some fields show only beside those before them, and some only without.
            QJsonObject trial = stored;
            trial.insert(field.storedName, shape);
            const QJsonArray kept{field.store(table.load(trial)), field.store(table.load({{field.storedName, shape}}))};
            if (QJsonDocument(kept).toJson().contains(plantedMark)) {
                stored = trial;
                break;
            }
        }
    }
    return stored;
}

QJsonObject plantedWith(QJsonObject record, const QJsonObject& more)
{
    for (auto each = more.begin(); each != more.end(); ++each)
        record.insert(each.key(), each->isNull() ? QJsonValue(QJsonValue::Undefined) : each.value());
    return record;
}

/// As a consequence, as a root cause with each kind of command, and quoting an error.
QList<QJsonObject> plantedFindings()
{
    const QJsonObject whole = plantedRecord(findingFields(), "finding", plantedRecord(stepFields(), "step"));
    const QJsonValue none;
    const QJsonObject root = plantedWith(whole, {{"cause", none}});
    return {whole, root, plantedWith(root, {{"guarded_command", none}, {"with_errors", none}}),
            plantedWith(root, {{"evidence", none}, {"with_errors", none}})};
}

/// A snapshot that has passed no filter, and so can stand for any source.
QByteArray plantedSnapshot()
{
    const qint64 now = Clock().now().time_since_epoch().count();
    const qint64 before = now - 1'000'000;
    const QJsonObject job = plantedWith(plantedRecord(jobFields(), "job"), plantedRecord(jobDetailFields(), "detail"));
    QJsonObject facts{{"clock", QJsonObject{{"now", before}}},
                      {"source", QJsonObject{{"system", plantedIn("system")}, {"engine", plantedIn("engine")}}},
                      {"jobs", QJsonObject{{"tasks", QJsonArray{plantedIn("tasks")}}}},
                      {"database", QJsonObject{{"oldest_transaction", QJsonArray{"1", plantedIn("session"), before}}}},
                      {"unchecked", QJsonObject{{"reasons", QJsonArray{plantedIn("unchecked")}}}},
                      {"doubt/replica", QJsonObject{{"explanation", plantedIn("doubt")}}},
                      {"worker/" + plantedIn("worker"), plantedRecord(workerFields(), "worker")},
                      {"claim/" + plantedIn("claim"), plantedRecord(jobFields(), "claim")},
                      {"queue/" + plantedIn("queue"), plantedRecord(queueFields(), "queue")},
                      {"queue/" + plantedIn("other-queue"), plantedRecord(queueFields(), "queue")},
                      {"task/" + plantedIn("task"), plantedRecord(taskFields(), "task")},
                      {"timer/" + plantedIn("timer"), plantedRecord(timerFields(), "timer")},
                      {"schedule/" + plantedIn("schedule"), plantedRecord(scheduleFields(), "schedule")},
                      {"function/" + plantedIn("function"), plantedRecord(functionFields(), "function")}};
    for (const QJsonObject& finding : plantedFindings())
        facts.insert("finding/" + plantedIn(QString::number(facts.size())), finding);
    const QJsonArray spans{plantedWith(plantedRecord(spanFields(), "span"), {{"began", before}})};
    const QList<QJsonObject> lines{
        {{"format", "queuescope-snapshot"},
         {"version", 2},
         {"created", now},
         {"from", before},
         {"to", now},
         {"note", plantedIn("note")},
         {"errors", true},
         {"payloads", true}},
        {{"source", QJsonObject{{"name", plantedIn("name")}, {"address", plantedIn("address")}}}},
        {{"segment", QJsonObject()}},
        {{"frame", QJsonObject{{"at", before}, {"facts", facts}, {"spans", spans}}}},
        {{"frame", QJsonObject{{"at", now}, {"facts", QJsonObject{{"clock", QJsonObject{{"now", now}}}}}}}},
        {{"job", job}},
        {{"timer", plantedRecord(timerFields(), "timer")}},
        {{"failure", plantedRecord(failureFields(), "failure")}},
        {{"incidents", QJsonObject()}},
        {{"incident", plantedWith(plantedRecord(incidentFields(), "incident",
                                                {{"title", plantedIn("cause")}, {"error_class", plantedIn("class")}}),
                                  {{"began", before}, {"updated", now}})}},
        {{"event", plantedWith(plantedRecord(eventFields(), "event"), {{"at", now}})}},
        {{"receipt", plantedWith(plantedRecord(receiptFields(), "receipt"), {{"started", now}})}},
        {{"entry", plantedRecord(entryFields(), "entry")}},
        {{"end", QJsonObject()}}};
    QByteArray all;
    for (const QJsonObject& line : lines)
        all += QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
    return all;
}

/// The report and the summary of a snapshot.
QString reportsOf(const QString& snapshot)
{
    mustRun("queuescopectl", {"report", snapshot, "-o", snapshot + ".html"});
    return readFile(snapshot + ".html") + mustRun("queuescopectl", {"report", snapshot, "--summary"});
}

QString monitoringOf(const QString& source)
{
    return ctl({"status", source, "--nagios"}).out + ctl({"status", source, "--prometheus"}).out;
}

QString allTakenBy(const WebReceiver& receiver)
{
    QString all;
    for (const QJsonObject& each : receiver.taken)
        all += QJsonDocument(each).toJson();
    return all;
}

void saveForPlanting(QueueFixture& fixture, const QStringList& settings = {})
{
    SourceConfig config = configFor(fixture);
    config.name = "shop";
    for (const QString& each : settings)
        config.settings.assign(each);
    savedSources().save(config);
}

} // namespace

/// No secret leaves the machine, whichever field holds it and whichever way it goes.
class PlantedSecretsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        for (const QString& path : {paths::savedSources(), paths::alerts()})
            QFile::remove(path);
    }

    void noFieldOfAnyRecordLetsOneOut()
    {
        const QString raw = QDir::home().filePath("raw.qscope");
        const QString copy = QDir::home().filePath("copy.qscope");
        writeFile(raw, plantedSnapshot());
        const QStringList planted = leaksIn(readFile(raw));
        for (const char* place : {"job-hold", "job-reference", "job-created", "finding-command", "finding-some_jobs",
                                  "finding-error", "step-heading", "schedule-last_run", "failure-samples",
                                  "entry-subject", "incident-title", "cause", "event-text"})
            QVERIFY2(planted.contains(QString(plantedMark) + '-' + place), place);
        QS_CONTAINS(ctl({"status", raw}).out, "PLANTED-finding-title");

        QCOMPARE(leaksIn(reportsOf(raw)).join(' '), "");
        QS_CONTAINS(QString(readFile(raw + ".html")), whereTheCommandIs);
        QCOMPARE(leaksIn(monitoringOf(raw)).join(' '), "");
        QCOMPARE(monitoringOf(raw).count("queuescope_queue_waiting_jobs{"), 2);
        for (const QStringList& options : {QStringList(), QStringList{"--include-errors", "--include-payloads"}}) {
            QCOMPARE(ctl(QStringList{"snapshot", raw, "-o", copy} + options).err, "");
            QCOMPARE(leaksIn(unpack(copy)).join(' '), "");
            QVERIFY(!unpack(copy).contains("command\":\""));
            for (const char* listing : {"workers", "timers", "journal"})
                QCOMPARE(ctlJson({listing, copy}).array().size(), 1);
            QCOMPARE(ctlJson({"queues", copy}).array().size(), 2);
        }
        for (const QJsonObject& stored : plantedFindings()) {
            const Alert alert = Alert::of(findingFields().load(stored), plantedIn("source"), "shop", Clock().now());
            QCOMPARE(leaksIn(QJsonDocument(alert.toJson()).toJson()).join(' '), "");
            QCOMPARE(alert.command, "");
            QS_CONTAINS(alert.remedy, whereTheCommandIs);
        }
        QCOMPARE(ctl({"status", "/no/such/api_key=PLANTED"}).status, 3);
        QS_CONTAINS(readFile(paths::log("queuescopectl")), "api_key=***");
    }

    void aKeysTokenStaysOutOfAllThatTheWatcherSendsAndSaves_data()
    {
        QTest::addColumn<QString>("key");
        QTest::newRow("a harmless key") << "SyncJob/Account/5512";
        QTest::newRow("a word") << "SyncJob/api_token=PLANTED";
        QTest::newRow("one that needs quoting") << "SyncJob/{\"it's\": 1, \"token\": \"a PLANTED\"}";
    }
    void aKeysTokenStaysOutOfAllThatTheWatcherSendsAndSaves()
    {
        QFETCH(const QString, key);
        ProfileFixture fixture("solid-queue", db::Engine::Sqlite);
        fixture.addWorker("living", 1s);
        fixture.addJob({.age = 20min});
        fixture.database().run("UPDATE solid_queue_jobs SET concurrency_key = " + db::Sql::bind(key));
        fixture.database().runScript(
            "DELETE FROM solid_queue_ready_executions; INSERT INTO solid_queue_blocked_executions "
            "(job_id, concurrency_key) SELECT id, concurrency_key FROM solid_queue_jobs;");
        saveForPlanting(fixture);
        const QJsonValue own = QJsonDocument::fromJson(ctl({"status", "shop", "--json"}).out.toUtf8())["findings"][0];
        QS_CONTAINS(own["title"].toString(), key);

        WebReceiver hook;
        WebReceiver alertmanager;
        const int port = freePort();
        Process watcher("queuescopectl", {"watch", "--alert-after", "0s", "--poll-every", "100ms", "--webhook-file",
                                          hook.urlFile(), "--alertmanager-file", alertmanager.urlFile(), "--listen",
                                          "127.0.0.1:" + QString::number(port)});
        QVERIFY(eventually([&] { return !hook.taken.isEmpty() && !alertmanager.taken.isEmpty(); }));
        const QString snapshot = QDir::home().filePath("shop.qscope");
        mustRun("queuescopectl", {"snapshot", "shop", "-o", snapshot});
        const QString served = askOverHttp(port, "GET /metrics") + askOverHttp(port, "GET /healthz");
        watcher.sendSignal(SIGTERM);
        for (const QString& text :
             {allTakenBy(hook), allTakenBy(alertmanager), unpack(snapshot), reportsOf(snapshot), monitoringOf("shop"),
              watcher.finish().out, QString(readFile(paths::log("queuescopectl")))}) {
            QS_CONTAINS(text, "SyncJob/");
            QVERIFY2(!(text + served).contains(plantedMark), qPrintable(text));
        }

        const QJsonValue saved =
            QJsonDocument::fromJson(ctl({"status", snapshot, "--json"}).out.toUtf8())["findings"][0];
        const QString command = own["remedy"]["command"].toString();
        const bool withheld = command.contains(plantedMark);
        for (const QJsonValue& remedy : {hook.taken[0].value("remedy"), saved["remedy"]}) {
            QCOMPARE(remedy["text"].toString().contains(whereTheCommandIs), withheld);
            QCOMPARE(remedy["command"].toString().isEmpty(), withheld || command.isEmpty());
        }
    }

    void subjectsWithSecretsKeepTheirOwnIdsAcrossRestarts()
    {
        CakephpFixture fixture(db::Engine::Sqlite);
        fixture.addWorker("living", 1s);
        QStringList settings;
        for (const QString queue : {"token:PLANTED1", "token:PLANTED2"}) {
            fixture.addJob({.age = 20min, .queue = queue});
            fixture.addJob({.state = JobState::Done, .queue = queue});
            settings << "queue." + queue + ".max-wait=1m";
        }
        saveForPlanting(fixture, settings);
        WebReceiver hook;
        const QStringList command{"watch", "--alert-after",  "0s",          "--poll-every",
                                  "100ms", "--webhook-file", hook.urlFile()};
        const auto ids = [&] {
            QStringList all;
            for (const QJsonObject& each : std::as_const(hook.taken))
                all << each["id"].toString();
            all.sort();
            return all;
        };
        {
            const Process watcher("queuescopectl", command);
            QVERIFY(eventually([&] { return hook.taken.size() == 2; }));
        }
        const QStringList first = ids();
        QVERIFY(first[0] != first[1]);
        QCOMPARE(leaksIn(allTakenBy(hook)).join(' '), "");

        hook.taken.clear();
        QFile::remove(paths::alerts());
        mustRun("queuescopectl",
                {"silence", "add", "shop", "--finding", first[0].section('/', 1), "--for", "1h", "--reason", "Known"});
        Process watcher("queuescopectl", command);
        QVERIFY(eventually([&] { return !hook.taken.isEmpty(); }));
        watcher.sendSignal(SIGTERM);
        QCOMPARE(watcher.finish().out.count("wait too long"), 1);
        QCOMPARE(ids(), first.mid(1));
    }

    void anAlertThatWasStoredUnfilteredIsSentFiltered()
    {
        const Alert alert = Alert::fromJson({{"source", "shop"},
                                             {"kind", "a"},
                                             {"subject", plantedIn("subject")},
                                             {"since", "2026-01-01T00:00:00Z"},
                                             {"at", "2026-01-01T00:00:00Z"},
                                             {"remedy", QJsonObject{{"command", "free " + plantedIn("command")}}}});
        QCOMPARE(leaksIn(QJsonDocument(alert.toJson()).toJson()).join(' '), "");
        QCOMPARE(alert.findingKey(), Alert::keyOf({.kind = "a", .subject = plantedIn("subject")}));
    }

    void whatAScheduleWroteToStandardErrorStaysOutOfNagios()
    {
        const QString store = QDir::home().filePath("jobs.db");
        mustRun("queuescopectl", {"schedule", "add", store, "broken", "--every", "100ms", "--", "sh", "-c",
                                  "echo card 4111 >&2; exit 1"});
        const Process worker("queuescopectl", {"worker", store});
        QString told;
        QVERIFY(eventually([&] {
            told = ctl({"status", store, "--nagios"}).out;
            return told.contains("The last run of broken failed");
        }));
        QVERIFY2(!told.contains("card 4111"), qPrintable(told));
        QS_CONTAINS(ctl({"status", store}).out, "card 4111");
    }
};

QS_SUITE(PlantedSecretsTest)

#include "planted_secrets_test.moc"
