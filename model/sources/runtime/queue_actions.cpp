#include "model/domain/core/tr.h"
#include "model/runtime/services.h"
#include "model/sources/runtime/actions.h"

namespace qs::runtime {

namespace {

RowChange changeOfQueue(Txn& txn, const QString& name, const Intent& intent)
{
    checkName(name.toStdString(), Tr::tr("A queue's name"));
    const bool limiting = intent.action == Action::LimitQueue;
    RowChange change{RowChange::Operation::Update,
                     {"qs_queues", {{"name", Value::text(name)}}},
                     limiting ? rowOf(QueueLimits::fromJson(intent.definition))
                              : RowImage{{"paused", Value::integer(intent.action == Action::PauseQueue ? 1 : 0)}}};
    const db::Rows found =
        txn.run("SELECT " + change.values.keys().join(", ") + " FROM qs_queues WHERE name = " + sql(name));
    if (!limiting && found.scalar().toBool() == (intent.action == Action::PauseQueue))
        throw Error(ErrorKind::Refused, (found.scalar().toBool() ? Tr::tr("The queue %1 is paused already")
                                                                 : Tr::tr("The queue %1 is not paused"))
                                            .arg(name));
    if (found.rows.isEmpty()) {
        change.operation = RowChange::Operation::Insert;
        change.values.insert(change.row.key);
    } else {
        change.row.seen = RowImage::of(change.values.keys(), found.rows.first());
    }
    return change;
}

} // namespace

PlanItem planQueueChange(Txn& txn, const Intent& intent)
{
    requireVersion(txn, versionWithQueues);
    const QStringList& names = intent.selection.keys();
    PlanItem item{.id = names.join(", "), .subject = names.join(", ")};
    for (const QString& name : names)
        item.changes << changeOfQueue(txn, name, intent);
    if (intent.action == Action::LimitQueue) {
        item.detail = readQueueControls(txn, txn.now()).value(names.value(0)).limits.phrase().text();
        item.consequence =
            Tr::phrase("From now on: %1. Running jobs go on").arg(QueueLimits::fromJson(intent.definition).phrase());
    } else {
        item.consequence = intent.action == Action::PauseQueue
                               ? Tr::phrase("No more of its jobs start; running ones go on")
                               : Tr::phrase("Its jobs start again");
    }
    return item;
}

} // namespace qs::runtime
