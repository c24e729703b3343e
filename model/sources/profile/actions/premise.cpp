#include "model/sources/profile/actions/premise.h"

#include <QDataStream>
#include <QIODevice>
#include <algorithm>
#include <map>

namespace qs::profile {

namespace {

Premise premiseIn(const QString& check)
{
    QDataStream stream(QByteArray::fromBase64(check.sliced(1).toLatin1()));
    Premise premise;
    qint64 now = 0;
    qint64 due = 0;
    stream >> premise.action >> premise.table >> now >> due >> premise.subject.id >> premise.fit.found >>
        premise.fit.place >> premise.fit.state >> premise.fit.related >> premise.locksOwnRow;
    premise.now = Instant(Duration(now));
    premise.due = Instant(Duration(due));
    while (!stream.atEnd()) {
        QString column;
        Value value;
        stream >> column >> value.kind >> value.bytes;
        premise.subject.row.key.insert(column, value);
    }
    return premise;
}

/// For premises of one action, table and time: the ids of the subjects for which they hold.
QSet<QString> stillHolding(const QList<Premise>& premises, db::Transaction& transaction,
                           const RowStatements& statements, const Installation& whole, ReadContext context)
{
    const Premise& first = premises.first();
    const auto part = std::ranges::find_if(
        whole.parts, [&](const Installation& each) { return each.profile.ownTable == first.table; });
    const Installation& installation = part == whole.parts.end() ? whole : *part;
    context.now = first.now;
    const CaseReader reader([&](const db::Sql& query) { return transaction.run(query).rows; }, installation, context,
                            first.due, first.action);
    QList<Subject> subjects;
    QList<RowImage> unlocked;
    for (const Premise& premise : premises) {
        subjects << premise.subject;
        if (premise.locksOwnRow)
            unlocked << premise.subject.row.key;
    }
    // Locks come in statements of their own, since one that has waited for a lock does not see what was done meanwhile.
    if (!unlocked.isEmpty())
        statements.readImages(transaction, installation.tables[first.table].name.text(), unlocked, true);
    if (reader.lock()) {
        const CaseReader::Found taken = reader.read({reader.mapper().flag(reader.lock())}, subjects);
        subjects.removeIf(
            [&](const Subject& each) { return !taken.contains(each.id) || !taken[each.id][0][0].toBool(); });
    }
    const QHash<QString, CaseFit> fits = reader.fits(subjects);
    QSet<QString> holding;
    for (const Premise& premise : premises) {
        if (fits.value(premise.subject.id) == premise.fit)
            holding << premise.subject.id;
    }
    return holding;
}

} // namespace

QString Premise::asCheck() const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << action << table << qint64{now.time_since_epoch().count()} << qint64{due.time_since_epoch().count()}
           << subject.id << fit.found << fit.place << fit.state << fit.related << locksOwnRow;
    for (const auto& [column, value] : subject.row.key.cells())
        stream << column << value.kind << value.bytes;
    return RowStatements::premiseMark + QString::fromLatin1(bytes.toBase64());
}

RowStatements::Premises premisesFor(const Installation& installation, const ReadContext& context)
{
    const auto failing = [installation, context](db::Transaction& transaction, const RowStatements& statements,
                                                 const QStringList& checks) {
        std::map<std::tuple<QString, QString, Instant, Instant, QString>, std::pair<QStringList, QList<Premise>>> alike;
        for (const QString& check : checks) {
            const Premise premise = premiseIn(check);
            auto& [texts, premises] = alike[{premise.action, premise.table, premise.now, premise.due,
                                             isOnQueue(premise.action) ? premise.subject.id : QString()}];
            texts << check;
            premises << premise;
        }
        QSet<QString> failed;
        for (const auto& [kind, group] : alike) {
            const QSet<QString> holding = stillHolding(group.second, transaction, statements, installation, context);
            for (qsizetype place = 0; place < group.first.size(); ++place) {
                if (!holding.contains(group.second[place].subject.id))
                    failed << group.first[place];
            }
        }
        return failed;
    };
    return {.failing = failing, .takeLocks = static_cast<bool>(installation.profile.lock)};
}

} // namespace qs::profile
