#include "model/guard/plan.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/domain/records/queue.h"
#include "model/domain/records/worker.h"
#include "model/guard/row_pack.h"
#include <QDataStream>
#include <QHash>

namespace qs {
namespace {

void require(bool succeeded, const QFile& file)
{
    if (!succeeded)
        throw Error(ErrorKind::Storage,
                    Tr::tr("Cannot keep the plan in the temporary folder: %1").arg(file.errorString()));
}

} // namespace

QStringList Plan::outlook(const QSet<QString>& excluded) const
{
    QMap<QString, HostLoad> loads = hosts;
    for (const PlanItem& item : items->preview()) {
        if (item.host && excluded.contains(item.id))
            loads[*item.host].change -= intent.action == Action::Undo ? 1 : -1;
    }

    QStringList lines;
    for (const auto& [host, load] : loads.asKeyValueRange()) {
        const qint64 left = load.rows + load.change;
        const QString rows = Tr::tr("%1 then has %Ln worker {row|rows}", nullptr, left).arg(hostLabel(host).text());
        if (!workerLimit)
            lines << Tr::tr("%1; max-workers is not set").arg(rows);
        else if (left < *workerLimit)
            lines << Tr::tr("%1 against a limit of %2: room for %Ln more", nullptr, *workerLimit - left)
                         .arg(rows, QString::number(*workerLimit));
        else
            lines
                << Tr::tr("%1 against a limit of %2: no new worker can start").arg(rows, QString::number(*workerLimit));
    }
    return lines;
}

QStringList Plan::sums() const
{
    constexpr qsizetype mostShown = 6;
    auto kinds = jobsByTaskAndQueue.keys();
    std::ranges::stable_sort(kinds, std::greater(), [&](const auto& kind) { return jobsByTaskAndQueue[kind]; });
    QStringList lines;
    qint64 rest = size();
    for (const auto& [task, queue] : size() > 1 ? kinds.mid(0, mostShown) : decltype(kinds)()) {
        const qint64 count = jobsByTaskAndQueue[{task, queue}];
        lines << Tr::tr("%Ln {job|jobs} of the task %1 in the queue %2", nullptr, count)
                     .arg(task, queueLabel(queue).text());
        rest -= count;
    }
    if (!lines.isEmpty() && rest > 0)
        lines << Tr::tr("%1 of other tasks or queues").arg(Count{rest}.text());
    QStringList states;
    for (const auto& [state, count] : jobsByState.asKeyValueRange())
        states << Count{count}.text() + ' ' + labelOf(state).toLower();
    return states.size() > 1 ? lines << states.join(", ") : lines;
}

void PlanSpool::append(const QList<PlanItem>& items)
{
    const qsizetype previewed = std::min(items.size(), previewSize - m_preview.size());
    m_preview << items.first(previewed);
    m_size += items.size();
    if (previewed == items.size())
        return;
    if (!m_overflow) {
        m_overflow = std::make_unique<QTemporaryFile>();
        require(m_overflow->open(), *m_overflow);
    }
    QDataStream stream(m_overflow.get());
    stream << packItems(std::span(items).subspan(previewed));
    require(stream.status() == QDataStream::Ok, *m_overflow);
}

void PlanSpool::forEach(const std::function<bool(const PlanItem&)>& visit) const
{
    if (m_overflow)
        require(m_overflow->flush() && m_overflow->seek(0), *m_overflow);
    if (!std::ranges::all_of(m_preview, visit))
        return;
    for (QDataStream stream(m_overflow.get()); !stream.atEnd();) {
        QByteArray part;
        stream >> part;
        require(stream.status() == QDataStream::Ok, *m_overflow);
        if (!std::ranges::all_of(unpackItems(part), visit))
            return;
    }
}

} // namespace qs
