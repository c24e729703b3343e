#include "model/guard/plan_spool.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/guard/row_codec.h"

#include <QDataStream>

namespace qs {

namespace {

void require(bool succeeded, const QFile& file)
{
    if (!succeeded)
        throw Error(ErrorKind::Storage,
                    Tr::tr("Cannot keep the plan in the temporary folder: %1").arg(file.errorString()));
}

} // namespace

void PlanSpool::append(const PlanItem& item)
{
    ++m_size;
    if (m_preview.size() < previewSize) {
        m_preview << item;
        return;
    }
    if (!m_overflow) {
        m_overflow = std::make_unique<QTemporaryFile>();
        require(m_overflow->open(), *m_overflow);
    }
    QDataStream stream(m_overflow.get());
    stream << encodeItem(item);
    require(stream.status() == QDataStream::Ok, *m_overflow);
}

void PlanSpool::forEach(const std::function<bool(const PlanItem&)>& visit) const
{
    if (m_overflow)
        require(m_overflow->flush() && m_overflow->seek(0), *m_overflow);
    for (const PlanItem& item : m_preview) {
        if (!visit(item))
            return;
    }
    QDataStream stream(m_overflow.get());
    for (qint64 index = m_preview.size(); index < m_size; ++index) {
        QByteArray encoded;
        stream >> encoded;
        require(stream.status() == QDataStream::Ok, *m_overflow);
        if (!visit(decodeItem(encoded)))
            return;
    }
}

} // namespace qs
