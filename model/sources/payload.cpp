#include "model/sources/payload.h"

#include "model/domain/core/tr.h"
#include "model/sources/arguments/payload_tree.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <rapidjson/prettywriter.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <optional>

namespace qs {

namespace {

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
    bool hasRoom() const { return level_stack_.GetSize() < deepestPayload * sizeof(Level); }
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

QString layOutPhp(const PayloadNode& node, int depth)
{
    const QString named = node.className.isEmpty() ? QString() : node.className + ' ';
    if (node.kind != PayloadNode::Kind::Members)
        return named + (node.kind == PayloadNode::Kind::Text ? quoted(node.text) : node.text);
    QStringList lines;
    for (const PayloadNode& each : node.members)
        lines << newLine(depth + 1) + (each.keyIsPlace ? each.key : quoted(each.key)) + " => " +
                     layOutPhp(each, depth + 1);
    return named + (lines.isEmpty() ? "[]" : '[' + lines.join(',') + newLine(depth) + ']');
}

} // namespace

ReadablePayload makeReadable(const QByteArray& payload)
{
    if (const auto json = layOutJson(payload))
        return {"JSON", *json};
    if (const auto php = readPhpPayload(payload))
        return {Tr::phrase("PHP serialized"), layOutPhp(*php, 0)};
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
