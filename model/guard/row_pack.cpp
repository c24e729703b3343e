#include "model/guard/row_pack.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <functional>
#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

namespace qs {

namespace {

using protozero::pbf_reader;
using protozero::pbf_writer;
using Tag = protozero::pbf_tag_type;

// A sentence takes two tags: the first for text as it stands, the second for the number of its JSON.
enum PackField : Tag { TextTag = 1, ColumnsTag, ElementTag };
enum ElementField : Tag { IdTag = 1, HostTag, SubjectTag, NoteTag = 5, RowTag = 7, RestoresTag };
enum RowField : Tag { TableTag = 1, KeyTag, BeforeTag, AfterTag, OperationTag, CheckTag };
/// A cell's tag is `CellTag` plus its kind.
enum ImageField : Tag { NamesTag = 1, AsBeforeTag, CellTag };

[[noreturn]] void failAsDamaged()
{
    throw Error(ErrorKind::Storage, Tr::tr("Stored row images are damaged and cannot be used"));
}

class Packer {
public:
    pbf_writer element() { return {m_elementWriter, ElementTag}; }
    size_t size() const { return m_elements.size(); }
    QByteArray result() const { return QByteArray::fromStdString(m_dictionary).append(m_elements); }

    static void addBytes(pbf_writer& into, Tag tag, const QByteArray& bytes)
    {
        into.add_bytes(tag, bytes.constData(), static_cast<size_t>(bytes.size()));
    }

    void addHead(pbf_writer& into, const QString& id, const std::optional<QString>& host, const Phrase& subject,
                 const Phrase& note)
    {
        addBytes(into, IdTag, id.toUtf8());
        if (host)
            into.add_uint32(HostTag, numberOf(*host));
        addPhrase(into, SubjectTag, subject);
        addPhrase(into, NoteTag, note);
    }

    quint32 numberOf(const QString& text)
    {
        if (const auto known = m_texts.constFind(text); known != m_texts.cend())
            return *known;
        addBytes(m_dictionaryWriter, TextTag, text.toUtf8());
        return *m_texts.insert(text, static_cast<quint32>(m_texts.size()));
    }

    void addImage(pbf_writer& into, Tag tag, const RowImage& image, const RowImage* before = nullptr)
    {
        pbf_writer cells(into, tag);
        cells.add_uint32(NamesTag, numberOfColumns(image.keys()));
        const bool comparable = before != nullptr && before->hasColumnsOf(image);
        for (qsizetype place = 0; place < image.size(); ++place) {
            if (comparable && before->at(place) == image.at(place))
                cells.add_bool(AsBeforeTag, true);
            else
                addBytes(cells, CellTag + static_cast<Tag>(image.at(place).kind), image.at(place).bytes);
        }
    }

private:
    void addPhrase(pbf_writer& into, Tag tag, const Phrase& phrase)
    {
        if (phrase.isEmpty() || phrase.stored().isString()) {
            addBytes(into, tag, phrase.text().toUtf8());
            return;
        }
        if (phrase != m_lastPhrase.first)
            m_lastPhrase = {phrase,
                            numberOf(QJsonDocument(QJsonArray{phrase.stored()}).toJson(QJsonDocument::Compact))};
        into.add_uint32(tag + 1, m_lastPhrase.second);
    }

    quint32 numberOfColumns(const QStringList& columns)
    {
        if (const qsizetype known = m_columns.indexOf(columns); known >= 0)
            return static_cast<quint32>(known);
        // The count keeps the field from being empty, which would leave it out.
        std::vector numbers{static_cast<quint32>(columns.size())};
        for (const QString& column : columns)
            numbers.push_back(numberOf(column));
        m_dictionaryWriter.add_packed_uint32(ColumnsTag, numbers.begin(), numbers.end());
        m_columns << columns;
        return static_cast<quint32>(m_columns.size() - 1);
    }

    std::string m_dictionary;
    std::string m_elements;
    pbf_writer m_dictionaryWriter{m_dictionary};
    pbf_writer m_elementWriter{m_elements};
    QHash<QString, quint32> m_texts;
    QList<QStringList> m_columns;
    std::pair<Phrase, quint32> m_lastPhrase;
};

class Unpacker {
public:
    void forEachElement(const QByteArray& packed, const std::function<void(pbf_reader)>& read)
    {
        try {
            for (pbf_reader pack(packed.constData(), static_cast<size_t>(packed.size())); pack.next();) {
                if (pack.tag() == TextTag)
                    m_texts << takeText(pack);
                else if (pack.tag() == ColumnsTag)
                    m_columns << takeColumns(pack);
                else
                    read(pbf_reader(takeView(pack)));
            }
        } catch (const protozero::exception&) {
            failAsDamaged();
        }
    }

    static protozero::data_view takeView(pbf_reader& from)
    {
        if (from.wire_type() != protozero::pbf_wire_type::length_delimited)
            failAsDamaged();
        return from.get_view();
    }

    static quint32 takeNumber(pbf_reader& from)
    {
        if (from.wire_type() != protozero::pbf_wire_type::varint)
            failAsDamaged();
        return from.get_uint32();
    }

    QString takeName(pbf_reader& from) const { return known(m_texts, takeNumber(from)); }

    /// Skips a field that is none of these.
    void takeHead(pbf_reader& from, QString& id, std::optional<QString>& host, Phrase& subject, Phrase& note)
    {
        const Tag tag = from.tag();
        if (tag == IdTag)
            id = takeText(from);
        else if (tag == HostTag)
            host = takeName(from);
        else if (tag == SubjectTag || tag == NoteTag)
            (tag == SubjectTag ? subject : note) = takeText(from);
        else if (tag == SubjectTag + 1 || tag == NoteTag + 1)
            (tag == SubjectTag + 1 ? subject : note) = phraseNumbered(takeNumber(from));
        else
            from.skip();
    }

    RowImage takeImage(pbf_reader& from, const RowImage* before = nullptr) const
    {
        QStringList columns;
        QList<Value> values;
        for (pbf_reader cells(takeView(from)); cells.next();) {
            if (cells.tag() == NamesTag) {
                columns = known(m_columns, takeNumber(cells));
                values.reserve(columns.size());
            } else if (cells.tag() == AsBeforeTag && before != nullptr && values.size() < before->size()) {
                cells.skip();
                values << before->at(values.size());
            } else if (cells.tag() >= CellTag && cells.tag() <= CellTag + static_cast<Tag>(Value::Kind::Real)) {
                const auto kind = static_cast<Value::Kind>(cells.tag() - CellTag);
                const protozero::data_view bytes = takeView(cells);
                values.emplace_back(
                    Value{kind, bytes.empty() ? QByteArray() : QByteArray(bytes.data(), std::ssize(bytes))});
            } else {
                failAsDamaged();
            }
        }
        if (values.size() != columns.size())
            failAsDamaged();
        return RowImage::of(std::move(columns), std::move(values));
    }

private:
    template <typename Item>
    static const Item& known(const QList<Item>& items, quint32 number)
    {
        if (number >= items.size())
            failAsDamaged();
        return items.at(number);
    }

    static QString takeText(pbf_reader& from)
    {
        const protozero::data_view text = takeView(from);
        return QString::fromUtf8(text.data(), std::ssize(text));
    }

    QStringList takeColumns(pbf_reader& from) const
    {
        QStringList columns;
        const protozero::data_view numbers = takeView(from);
        const char* next = numbers.data();
        const char* end = next + numbers.size();
        for (auto left = protozero::decode_varint(&next, end); left > 0; --left)
            columns << known(m_texts, static_cast<quint32>(protozero::decode_varint(&next, end)));
        return columns;
    }

    Phrase phraseNumbered(quint32 number)
    {
        Phrase& phrase = m_phrases[number];
        if (phrase.isEmpty())
            phrase = Phrase::fromStored(QJsonDocument::fromJson(known(m_texts, number).toUtf8())[0]);
        return phrase;
    }

    QStringList m_texts;
    QList<QStringList> m_columns;
    QHash<quint32, Phrase> m_phrases;
};

RowChange takeChange(const Unpacker& unpacker, pbf_reader row)
{
    RowChange change;
    while (row.next()) {
        if (row.tag() == TableTag)
            change.row.table = unpacker.takeName(row);
        else if (row.tag() == OperationTag)
            change.operation = static_cast<RowChange::Operation>(Unpacker::takeNumber(row));
        else if (row.tag() == CheckTag)
            change.checks << unpacker.takeName(row);
        else if (row.tag() == KeyTag)
            change.row.key = unpacker.takeImage(row);
        else if (row.tag() == BeforeTag)
            change.row.seen = unpacker.takeImage(row);
        else
            change.values = unpacker.takeImage(row);
    }
    return change;
}

RowRecord takeRecord(const Unpacker& unpacker, pbf_reader row)
{
    RowRecord record;
    while (row.next()) {
        if (row.tag() == TableTag)
            record.table = unpacker.takeName(row);
        else if (row.tag() == KeyTag)
            record.key = unpacker.takeImage(row);
        else if (row.tag() == BeforeTag)
            record.before = unpacker.takeImage(row);
        else
            record.after = unpacker.takeImage(row, record.before ? &*record.before : nullptr);
    }
    return record;
}

} // namespace

QByteArray packItems(std::span<const PlanItem> items)
{
    Packer packer;
    for (const PlanItem& item : items) {
        pbf_writer element = packer.element();
        packer.addHead(element, item.id, item.host, item.subject, item.consequence);
        if (item.restores)
            element.add_bool(RestoresTag, true);
        for (const RowChange& change : item.changes) {
            pbf_writer row(element, RowTag);
            row.add_uint32(TableTag, packer.numberOf(change.row.table));
            row.add_uint32(OperationTag, static_cast<quint32>(change.operation));
            for (const QString& check : change.checks)
                row.add_uint32(CheckTag, packer.numberOf(check));
            packer.addImage(row, KeyTag, change.row.key);
            packer.addImage(row, BeforeTag, change.row.seen);
            packer.addImage(row, AfterTag, change.values);
        }
    }
    return packer.result();
}

QList<PlanItem> unpackItems(const QByteArray& packed)
{
    QList<PlanItem> items;
    Unpacker unpacker;
    unpacker.forEachElement(packed, [&](pbf_reader element) {
        for (PlanItem& item = items.emplace_back(); element.next();) {
            if (element.tag() == RowTag)
                item.changes << takeChange(unpacker, pbf_reader(Unpacker::takeView(element)));
            else if (element.tag() == RestoresTag)
                item.restores = Unpacker::takeNumber(element) != 0;
            else
                unpacker.takeHead(element, item.id, item.host, item.subject, item.consequence);
        }
    });
    return items;
}

QByteArray packEntries(std::span<const JournalEntry>& entries)
{
    constexpr size_t largestPack = 2 << 20;
    Packer packer;
    for (; !entries.empty() && packer.size() < largestPack; entries = entries.subspan(1)) {
        const JournalEntry& entry = entries.front();
        pbf_writer element = packer.element();
        packer.addHead(element, entry.itemId, entry.host, entry.subject, entry.note);
        for (const RowRecord& record : entry.records) {
            pbf_writer row(element, RowTag);
            row.add_uint32(TableTag, packer.numberOf(record.table));
            packer.addImage(row, KeyTag, record.key);
            if (record.before)
                packer.addImage(row, BeforeTag, *record.before);
            if (record.after)
                packer.addImage(row, AfterTag, *record.after, record.before ? &*record.before : nullptr);
        }
    }
    return packer.result();
}

QList<JournalEntry> unpackEntries(const QByteArray& packed, bool withImages)
{
    QList<JournalEntry> entries;
    Unpacker unpacker;
    unpacker.forEachElement(packed, [&](pbf_reader element) {
        for (JournalEntry& entry = entries.emplace_back(); element.next();) {
            if (element.tag() == RowTag && withImages)
                entry.records << takeRecord(unpacker, pbf_reader(Unpacker::takeView(element)));
            else
                unpacker.takeHead(element, entry.itemId, entry.host, entry.subject, entry.note);
        }
    });
    return entries;
}

} // namespace qs
