#include "model/sources/spacetime/timer_rows.h"

#include "model/domain/core/tr.h"
#include "model/sources/spacetime/values.h"

#include <QRegularExpression>

namespace qs::spacetime {

QString keyIn(const RowImage& key)
{
    return key.values().value(0).toString();
}

Instant readClock(Api& api)
{
    const auto sinceEpoch = microsecondsOf(api.timestamp());
    if (!sinceEpoch)
        throw Error(ErrorKind::Unsupported, Tr::tr("The server did not tell its time"));
    return Instant(*sinceEpoch);
}

TimerRows::TimerRows(const db::Address& address, const db::Deadlines& deadlines, Access access)
    : m_api(address, deadlines), m_access(access), m_tables(readScheduleTables(m_api))
{
}

std::optional<RowImage> TimerRows::read(const QString& table, const RowImage& key)
{
    const ScheduleTable found = tableNamed(m_tables, table);
    const QList<Timer> timers = found.timersIn(m_api.sql(found.selectOne(keyIn(key))));
    return timers.isEmpty() ? std::nullopt : std::optional(timers.first().row.seen);
}

bool TimerRows::mayHaveGoneByItself(const RowRecord& record)
{
    static const QRegularExpression oneShot(R"(\Atime\((.*)\)\z)", QRegularExpression::CaseInsensitiveOption);
    return std::ranges::any_of(record.before.value_or(RowImage()), [this](const Value& value) {
        const auto match = oneShot.match(value.toString());
        return match.hasMatch() &&
               attempt([&] { return parseInstant(match.captured(1)); }).value_or(Instant()) <= readClock(m_api);
    });
}

void TimerRows::apply(const QList<PlanItem>& batch, const Recorder& record)
{
    if (m_access != Access::ReadWrite)
        throw Error(ErrorKind::ReadOnly, Tr::tr("These rows were opened for reading"));
    m_missed = {};
    const RowRef& row = batch.first().changes.first().row;
    const RowRecord deletion{row.table, row.key, read(row.table, row.key), {}};
    if (deletion.before != row.seen) {
        record({ItemOutcome{deletion.before ? Tr::phrase("Its row has changed since the preview")
                                            : Tr::phrase("Its row is gone; it may have fired")}});
        return;
    }
    record({ItemOutcome{.records = {deletion}}});

    const auto result = attempt([&] { return m_api.sql(tableNamed(m_tables, row.table).deleteOne(keyIn(row.key))); });
    if (result && (*result)["stats"]["rows_deleted"] == "0")
        m_missed = Tr::phrase("Its row went just before the delete; it may have fired");
    // A delete that got no answer may have been committed all the same.
    if (!result && (!isOutage(result.error().kind()) || read(row.table, row.key) || mayHaveGoneByItself(deletion)))
        throw Error(result.error());
}

} // namespace qs::spacetime
