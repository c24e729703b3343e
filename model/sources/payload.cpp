#include "model/sources/payload.h"

#include "model/domain/core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <rapidjson/prettywriter.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <optional>

namespace qs {

namespace {

constexpr int deepestNesting = 64;

QString newLine(int depth)
{
    return '\n' + QString(qsizetype{2} * depth, ' ');
}

QString quoted(const QString& text)
{
    const QString array = QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact));
    return array.mid(1, array.size() - 2);
}

// NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-shadowing-base-method): RapidJSON names these.
struct JsonIndenter : rapidjson::PrettyWriter<rapidjson::StringBuffer> {
    using PrettyWriter::PrettyWriter;

    /// RapidJSON 1.1 would put the number in quotes.
    bool RawNumber(const char* digits, rapidjson::SizeType size, bool)
    {
        return RawValue(digits, size, rapidjson::kNumberType);
    }
    bool StartObject() { return hasRoom() && PrettyWriter::StartObject(); }
    bool StartArray() { return hasRoom() && PrettyWriter::StartArray(); }
    bool hasRoom() const { return level_stack_.GetSize() < deepestNesting * sizeof(Level); }
};
// NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)

/// Streams the text through, since a parsed document would sort the keys and round large numbers.
std::optional<QString> layOutJson(const QByteArray& json)
{
    rapidjson::StringBuffer text;
    JsonIndenter indenter(text);
    indenter.SetIndent(' ', 2);
    rapidjson::MemoryStream bytes(json.constData(), json.size());
    rapidjson::EncodedInputStream<rapidjson::UTF8<>, rapidjson::MemoryStream> input(bytes);
    // Qt's parser decides what counts as JSON: one object or array, in valid UTF-8.
    if (QJsonDocument::fromJson(json).isNull() ||
        rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(input, indenter).IsError())
        return {};
    return QString::fromUtf8(text.GetString());
}

class PhpReader {
public:
    explicit PhpReader(QByteArrayView serialized) : m_rest(serialized) {}

    std::optional<QString> layOut()
    {
        const QString text = value(0);
        return m_failed || !m_rest.isEmpty() ? std::nullopt : std::optional(text);
    }

private:
    bool skip(QByteArrayView prefix)
    {
        const bool present = m_rest.startsWith(prefix);
        if (present)
            m_rest = m_rest.sliced(prefix.size());
        return present;
    }

    void expect(QByteArrayView prefix) { m_failed = !skip(prefix) || m_failed; }

    QByteArray take(qsizetype length)
    {
        m_failed = m_failed || length < 0 || length > m_rest.size();
        if (m_failed)
            return {};
        const QByteArray taken = m_rest.first(length).toByteArray();
        m_rest = m_rest.sliced(length);
        return taken;
    }

    QByteArray upTo(char end)
    {
        const QByteArray taken = take(m_rest.indexOf(end));
        take(1);
        return taken;
    }

    qsizetype length()
    {
        bool valid = false;
        const qsizetype number = upTo(':').toUInt(&valid);
        m_failed = m_failed || !valid;
        return number;
    }

    /// Lengths count bytes, not characters.
    QString sized(QByteArrayView open, QByteArrayView close)
    {
        const qsizetype size = length();
        expect(open);
        const QByteArray bytes = take(size);
        expect(close);
        return QString::fromUtf8(bytes.constData(), bytes.size());
    }

    QString members(int depth, bool ofObject)
    {
        const qsizetype count = length();
        expect("{");
        QStringList lines;
        for (qsizetype index = 0; index < count && !m_failed; ++index) {
            // PHP marks private and protected properties with a prefix between NULs.
            const QString key =
                ofObject && skip("s:") ? quoted(sized("\"", "\";").section(QChar::Null, -1)) : value(depth + 1);
            lines << newLine(depth + 1) + key + " => " + value(depth + 1);
        }
        expect("}");
        return lines.isEmpty() ? "[]" : '[' + lines.join(',') + newLine(depth) + ']';
    }

    QString value(int depth)
    {
        m_failed = m_failed || depth > deepestNesting;
        if (m_failed)
            return {};
        if (skip("N;"))
            return "null";
        if (skip("b:"))
            return upTo(';') == "1" ? "true" : "false";
        if (skip("i:") || skip("d:"))
            return QString::fromUtf8(upTo(';'));
        if (skip("r:") || skip("R:"))
            return '&' + QString::fromUtf8(upTo(';'));
        if (skip("s:"))
            return quoted(sized("\"", "\";"));
        if (skip("E:"))
            return sized("\"", "\";");
        if (skip("a:"))
            return members(depth, false);
        const bool custom = skip("C:");
        if (!custom)
            expect("O:");
        const QString className = sized("\"", "\":");
        return className + ' ' + (custom ? quoted(sized("{", "}")) : members(depth, true));
    }

    QByteArrayView m_rest;
    bool m_failed = false;
};

} // namespace

ReadablePayload makeReadable(const QByteArray& payload)
{
    if (const auto json = layOutJson(payload))
        return {"JSON", *json};
    if (const auto php = PhpReader(payload).layOut())
        return {Tr::phrase("PHP serialized"), *php};
    return {Tr::phrase("text"),
            QString::fromUtf8(payload.constData(), payload.size()).replace(QChar::Null, QChar(0x2400))};
}

void takeTexts(JobDetail& detail, const Value& payload, const Value& error, const Value& output)
{
    const auto cut = [&](const Value& text) {
        detail.truncated = detail.truncated || text.bytes.size() > longestDetail;
        return text.bytes.left(longestDetail);
    };
    if (!payload.bytes.isEmpty()) {
        const ReadablePayload readable = makeReadable(cut(payload));
        detail.payload = readable.text;
        detail.payloadFormat = readable.format;
    }
    detail.error = QString::fromUtf8(cut(error));
    detail.output = QString::fromUtf8(cut(output));
}

} // namespace qs
