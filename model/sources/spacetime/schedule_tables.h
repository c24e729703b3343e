#pragma once

#include "model/domain/records/timer.h"
#include "model/sources/spacetime/api.h"

namespace qs::spacetime {

/// A table whose rows call a function.
struct ScheduleTable {
    QString name;
    QString function;
    bool procedure = false;
    bool isPrivate = false;
    QString keyColumn;
    qsizetype keyPosition = 0;
    qsizetype timePosition = 0;

    QString selectSome(int limit) const;
    /// These throw unless the key is a whole number.
    QString selectOne(const QString& key) const;
    QString deleteOne(const QString& key) const;

    /// From the result of a SELECT. Each one's id is "TABLE/KEY", and its `row.seen` the whole row.
    QList<Timer> timersIn(const QJsonValue& result) const;
};

/// It runs no SQL, and so none of the module's hooks.
QList<ScheduleTable> readScheduleTables(Api& api);
/// Throws `NotFound` if there is none of that name.
ScheduleTable tableNamed(const QList<ScheduleTable>& tables, const QString& name);

} // namespace qs::spacetime
