#include "model/runtime/store/history.h"

namespace qs::runtime {

void record(Txn& txn, const RunRecord& run)
{
    constexpr qsizetype longestDetail = 1000;
    txn.run(
        "INSERT INTO qs_history (schedule, lane, due, began, ended, outcome, detail, worker, job) VALUES " +
        tuple({sql(run.schedule), sql(run.kind), sql(run.due), sql(run.began), sql(run.ended), sql(run.outcome),
               sqlOrNull(run.detail.left(longestDetail).remove(QChar::Null)), sqlOrNull(run.worker), sql(run.job)}));
}

QList<RunRecord> readHistory(Txn& txn, const QString& schedule, qint64 limit)
{
    QList<RunRecord> runs;
    const db::Sql where = schedule.isEmpty() ? db::Sql() : " WHERE schedule = " + sql(schedule);
    for (const db::Row& row :
         txn.run("SELECT schedule, lane, due, began, ended, outcome, detail, worker, job FROM qs_history" + where +
                 " ORDER BY id DESC LIMIT " + sql(limit))
             .rows)
        runs << RunRecord{row[0].toString(), row[1].toString(), instantIn(row[2]), instantIn(row[3]), instantIn(row[4]),
                          row[5].toString(), row[6].toString(), row[7].toString(), integerOf(row[8])};
    return runs;
}

} // namespace qs::runtime
