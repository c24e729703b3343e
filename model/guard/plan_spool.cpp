#include "model/guard/plan_spool.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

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

/// Writes and reads a part of a plan. Column names and sentences repeat from item to item, so each is written once.
class ItemCodec {
public:
    explicit ItemCodec(QDataStream& stream) : m_stream(stream) {}

    void write(const PlanItem& item)
    {
        m_stream << item.id << item.host.has_value() << item.host.value_or(QString()) << item.restores
                 << qint64{item.changes.size()};
        write(item.subject);
        write(item.consequence);
        for (const RowChange& change : item.changes) {
            m_stream << static_cast<qint8>(change.operation) << change.checks;
            write(change.row.table);
            for (const RowImage* image : {&change.row.key, &change.row.seen, &change.values})
                write(*image);
        }
    }

    PlanItem read()
    {
        PlanItem item;
        bool hasHost = false;
        QString host;
        qint64 changes = 0;
        m_stream >> item.id >> hasHost >> host >> item.restores >> changes;
        item.host = hasHost ? std::optional(host) : std::nullopt;
        item.subject = readPhrase();
        item.consequence = readPhrase();
        while (item.changes.size() < changes) {
            RowChange& change = item.changes.emplace_back();
            change.operation = static_cast<RowChange::Operation>(take<qint8>());
            m_stream >> change.checks;
            change.row.table = readName();
            for (RowImage* image : {&change.row.key, &change.row.seen, &change.values})
                *image = readImage();
        }
        return item;
    }

private:
    enum PhraseForm : qint8 { Verbatim, AsBefore, Whole };

    template <typename T>
    T take()
    {
        T value{};
        m_stream >> value;
        return value;
    }

    void write(const QString& name)
    {
        const auto known = m_numbers.constFind(name);
        m_stream << (known != m_numbers.cend() ? *known : -1);
        if (known == m_numbers.cend()) {
            m_stream << name;
            m_numbers.insert(name, static_cast<qint32>(m_numbers.size()));
        }
    }

    QString readName()
    {
        const auto number = take<qint32>();
        return number < 0 ? m_names.emplace_back(take<QString>()) : m_names.value(number);
    }

    void write(const Phrase& phrase)
    {
        if (phrase.stored().isString())
            m_stream << qint8{Verbatim} << phrase.text();
        else if (std::exchange(m_lastPhrase, phrase) == phrase)
            m_stream << qint8{AsBefore};
        else
            m_stream << qint8{Whole} << phrase.stored();
    }

    Phrase readPhrase()
    {
        const auto form = take<qint8>();
        if (form == Whole)
            m_lastPhrase = Phrase::fromStored(take<QJsonValue>());
        return form == Verbatim ? Phrase(take<QString>()) : m_lastPhrase;
    }

    void write(const RowImage& image)
    {
        m_stream << static_cast<qint32>(image.size());
        for (auto cell = image.cbegin(); cell != image.cend(); ++cell) {
            write(cell.key());
            m_stream << static_cast<qint8>(cell->kind);
            if (!cell->isNull())
                m_stream << cell->bytes;
        }
    }

    RowImage readImage()
    {
        RowImage image;
        for (auto left = take<qint32>(); left > 0; --left) {
            const QString column = readName();
            const auto kind = static_cast<Value::Kind>(take<qint8>());
            image.insert(image.cend(), column, {kind, kind == Value::Kind::Null ? QByteArray() : take<QByteArray>()});
        }
        return image;
    }

    QDataStream& m_stream;
    QHash<QString, qint32> m_numbers;
    QStringList m_names;
    Phrase m_lastPhrase;
};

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
    QByteArray part;
    QDataStream into(&part, QIODevice::WriteOnly);
    ItemCodec codec(into);
    for (const PlanItem& item : items.sliced(previewed))
        codec.write(item);
    QDataStream stream(m_overflow.get());
    stream << part;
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
        QDataStream from(part);
        for (ItemCodec codec(from); !from.atEnd();) {
            if (!visit(codec.read()))
                return;
        }
    }
}

} // namespace qs
