// libFuzzer's entry to every parser of ours; QUEUESCOPE_PARSER names one. To refuse input is fine, but only with Error.

#include "model/db/cql/wire.h"
#include "model/db/mysql/mysql_option_file.h"
#include "model/db/sql.h"
#include "model/domain/core/secrets.h"
#include "model/domain/schedules/cron.h"
#include "model/guard/row_codec.h"
#include "model/runtime/definition_json.h"
#include "model/snapshot/report.h"
#include "model/snapshot/snapshot.h"
#include "model/sources/payload.h"
#include "model/sources/profile/format/profile.h"
#include "model/sources/spacetime/exact_json.h"
#include "model/sources/spacetime/metrics.h"
#include "model/sources/spacetime/schedule_tables.h"
#include "model/sources/workflow/blob.h"
#include "model/workspace/sources/sources_file.h"

#include "model/guard/row_pack.h"
#include "model/sources/redis/json_members.h"
#include "model/sources/redis/rq/call.h"
#include "model/sources/redis/rq/keys.h"
#include "model/sources/redis/sidekiq/processes.h"
#include <QFile>
#include <QTemporaryDir>

namespace {

using namespace qs;
using Bytes = const QByteArray&;
using Parser = std::function<void(Bytes)>;

QString asFile(const QString& name, Bytes content)
{
    static const QTemporaryDir home;
    static const bool isHome = qputenv("HOME", home.path().toLocal8Bit());
    QFile file(home.filePath(name));
    if (!isHome || !file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        std::abort();
    return file.fileName();
}

void readSql(Bytes input)
{
    for (const db::Engine engine : {db::Engine::Sqlite, db::Engine::Postgres, db::Engine::Mysql}) {
        const db::Sql statement(QString::fromUtf8(input), {Value::text("'")});
        statement.outsideQuotes(engine);
        statement.toDisplayText(engine);
        statement.refuseTransactionControl(engine);
    }
}

void readCql(Bytes input)
{
    cql::Reader reader(input);
    for (const QList<cql::Value>& row : cql::Rows::read(reader).rows) {
        for (const cql::Value& value : row) {
            value.number();
            value.field("a").elements();
            value.elements();
        }
    }
}

void readRedisReplies(Bytes input)
{
    redis::ReplyReader reader;
    reader.feed(input);
    while (const auto reply = reader.next())
        reply->fields();
}

void readSnapshotFile(Bytes input)
{
    // The reader remembers a file by its name and time.
    static qint64 count = 0;
    const QString path = asFile(QString::number(++count), input);
    const auto remove = qScopeGuard([&] { QFile::remove(path); });
    htmlReport(*readSnapshot(path));
}

QList<Parser> parsersNamed(const QString& name)
{
    const QMap<QString, QList<Parser>> all{
        {"address",
         {[](Bytes in) { db::Address::parse(withoutCredentials(withoutSecrets(in), "word")); },
          [](Bytes in) { db::Address::parse(in).identity(); }}},
        {"time",
         {[](Bytes in) { formatDuration(parseDuration(in)); }, [](Bytes in) { formatInstant(parseInstant(in)); },
          [](Bytes in) { parseWallTime(in); }}},
        {"cron", {[](Bytes in) { Cron(in, Zone::fixed(1h)).next(Instant(500'000h)); }}},
        {"sql", {readSql}},
        {"payload", {[](Bytes in) { makeReadable(in); }}},
        {"definitions",
         {[](Bytes in) { runtime::jobsFromLines(in, {}); }, [](Bytes in) { runtime::stepsFromLines(in); },
          [](Bytes in) { runtime::scheduleFrom("name", in); }}},
        {"files",
         {[](Bytes in) { sources_file::read(asFile("sources.json", in)); },
          [](Bytes in) {
              asFile(".my.cnf", in);
              db::withMysqlDefaults({.engine = db::Engine::Mysql});
          },
          [](Bytes in) { decodeRecords(in); }, [](Bytes in) { unpackEntries(in, true); }}},
        {"blob",
         {[](Bytes in) { workflow::Blob::fromThrift(in); }, [](Bytes in) { workflow::Blob::fromSnappyThrift(in); },
          [](Bytes in) { workflow::Blob::fromProtobuf(in); }}},
        {"cql", {readCql}},
        {"redis",
         {readRedisReplies, [](Bytes in) { redis::JsonMembers(in).with("jid", "1"); },
          [](Bytes in) { redis::sidekiq::jobFrom(in); }, [](Bytes in) { redis::rq::callIn(in); },
          [](Bytes in) { redis::rq::timeIn(in); }}},
        {"profile", {[](Bytes in) { profile::parse("fuzzed", in, db::Engine::Postgres); }}},
        {"spacetime",
         {[](Bytes in) { spacetime::Metrics::parse(in, "c2"); },
          [](Bytes in) { spacetime::ScheduleTable{.timePosition = 1}.timersIn(spacetime::parseExactly(in)[0]); }}},
        {"snapshot", {readSnapshotFile}},
    };
    if (!all.contains(name))
        std::abort();
    return all[name];
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const QList<Parser> parsers = parsersNamed(qEnvironmentVariable("QUEUESCOPE_PARSER"));
    const QByteArray input(data, static_cast<qsizetype>(size));
    for (const Parser& parse : parsers) {
        try {
            parse(input);
        } catch (const Error&) {
            continue;
        }
    }
    return 0;
}
