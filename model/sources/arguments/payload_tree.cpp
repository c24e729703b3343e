#include "model/sources/arguments/payload_tree.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>

namespace qs {

namespace {

using NodeKind = PayloadNode::Kind;

// NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-shadowing-base-method): RapidJSON names these.
struct JsonTreeBuilder : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonTreeBuilder> {
    bool Null() { return add(NodeKind::Literal, "null"); }
    bool Bool(bool truth) { return add(NodeKind::Literal, truth ? "true" : "false"); }
    bool RawNumber(const char* text, rapidjson::SizeType size, bool)
    {
        return add(NodeKind::Literal, QString::fromUtf8(text, size));
    }
    bool String(const char* text, rapidjson::SizeType size, bool)
    {
        return add(NodeKind::Text, QString::fromUtf8(text, size));
    }
    bool Key(const char* text, rapidjson::SizeType size, bool)
    {
        key = QString::fromUtf8(text, size);
        return true;
    }
    bool StartObject()
    {
        add(NodeKind::Members, {});
        open.push_back(&open.back()->members.back());
        return open.size() <= deepestPayload + 1;
    }
    bool EndObject(rapidjson::SizeType)
    {
        open.pop_back();
        return true;
    }
    bool StartArray() { return StartObject(); }
    bool EndArray(rapidjson::SizeType count) { return EndObject(count); }

    bool add(NodeKind kind, const QString& text)
    {
        auto& members = open.back()->members;
        members.push_back({kind, key ? *key : QString::number(members.size()), !key, text});
        key.reset();
        return true;
    }

    std::vector<PayloadNode*> open;
    std::optional<QString> key;
};
// NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)

class PhpReader {
public:
    explicit PhpReader(QByteArrayView serialized) : m_rest(serialized) {}

    std::optional<PayloadNode> next()
    {
        PayloadNode node = value(0);
        return m_failed ? std::nullopt : std::optional(std::move(node));
    }
    bool atEnd() const { return m_rest.isEmpty(); }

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

    PayloadNode members(int depth, const QString& className)
    {
        PayloadNode node{.kind = NodeKind::Members, .className = className};
        const qsizetype count = length();
        expect("{");
        for (qsizetype index = 0; index < count && !m_failed; ++index) {
            const PayloadNode key = value(depth + 1);
            PayloadNode& member = node.members.emplace_back(value(depth + 1));
            // PHP marks private and protected properties with a prefix between NULs.
            member.key = className.isEmpty() ? key.text : key.text.section(QChar::Null, -1);
            member.keyIsPlace = key.kind != NodeKind::Text;
        }
        expect("}");
        return node;
    }

    PayloadNode value(int depth)
    {
        m_failed = m_failed || depth > deepestPayload;
        if (m_failed)
            return {};
        if (skip("N;"))
            return {.text = "null"};
        if (skip("b:"))
            return {.text = upTo(';') == "1" ? "true" : "false"};
        if (skip("i:") || skip("d:"))
            return {.text = QString::fromUtf8(upTo(';'))};
        if (skip("r:") || skip("R:"))
            return {.text = '&' + QString::fromUtf8(upTo(';'))};
        if (skip("s:"))
            return {.kind = NodeKind::Text, .text = sized("\"", "\";")};
        if (skip("E:"))
            return {.text = sized("\"", "\";")};
        if (skip("a:"))
            return members(depth, {});
        const bool custom = skip("C:");
        if (!custom)
            expect("O:");
        const QString className = sized("\"", "\":");
        return custom ? PayloadNode{.kind = NodeKind::Text, .text = sized("{", "}"), .className = className}
                      : members(depth, className);
    }

    QByteArrayView m_rest;
    bool m_failed = false;
};

} // namespace

const PayloadNode* PayloadNode::member(const QString& name) const
{
    const auto found = std::ranges::find(members, name, &PayloadNode::key);
    return found != members.end() ? &*found : nullptr;
}

std::optional<PayloadNode> readJsonPayload(QByteArrayView json)
{
    PayloadNode holder;
    JsonTreeBuilder builder;
    builder.open.push_back(&holder);
    rapidjson::MemoryStream bytes(json.constData(), json.size());
    if (rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(bytes, builder).IsError())
        return {};
    return std::move(holder.members.front());
}

std::optional<PayloadNode> readPhpPayload(QByteArrayView serialized)
{
    PhpReader reader(serialized);
    auto node = reader.next();
    return reader.atEnd() ? std::move(node) : std::nullopt;
}

std::optional<PayloadNode> readFirstPhpValue(QByteArrayView serialized)
{
    return PhpReader(serialized).next();
}

} // namespace qs
