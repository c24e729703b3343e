#include "model/guard/plan_spool.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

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
