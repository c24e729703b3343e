#include "model/sources/arguments/payload_tree.h"

#include <QScopeGuard>

#include <yaml.h>

namespace qs {

namespace {

QString yamlText(const yaml_char_t* text, qsizetype size = -1)
{
    return QString::fromUtf8(reinterpret_cast<const char*>(text), size);
}

/// "!ruby/object:Shop::Order" gives "Shop::Order".
QString classInTag(const yaml_char_t* tag)
{
    return yamlText(tag).section(':', 1);
}

class YamlReader {
public:
    explicit YamlReader(QByteArrayView yaml) : m_failed(yaml_parser_initialize(&m_parser) == 0)
    {
        yaml_parser_set_input_string(&m_parser,
                                     reinterpret_cast<const unsigned char*>(yaml.isEmpty() ? "" : yaml.data()),
                                     static_cast<size_t>(yaml.size()));
    }
    ~YamlReader() { yaml_parser_delete(&m_parser); }
    Q_DISABLE_COPY_MOVE(YamlReader)

    std::optional<PayloadNode> read()
    {
        auto root = next(0);
        return m_failed ? std::nullopt : std::move(root);
    }

private:
    /// Empty at the end of a list or a map.
    std::optional<PayloadNode> next(int depth)
    {
        yaml_event_t event{};
        const auto release = qScopeGuard([&] { yaml_event_delete(&event); });
        m_failed = m_failed || depth > deepestPayload || yaml_parser_parse(&m_parser, &event) == 0;
        switch (m_failed ? YAML_NO_EVENT : event.type) {
        case YAML_STREAM_START_EVENT:
        case YAML_DOCUMENT_START_EVENT: return next(depth);
        case YAML_ALIAS_EVENT: return PayloadNode{.text = '*' + yamlText(event.data.alias.anchor)};
        case YAML_SCALAR_EVENT: return scalar(event);
        case YAML_SEQUENCE_START_EVENT: return list(depth);
        case YAML_MAPPING_START_EVENT: return map(depth, classInTag(event.data.mapping_start.tag));
        default: return {};
        }
    }

    static PayloadNode scalar(const yaml_event_t& event)
    {
        const QString text = yamlText(event.data.scalar.value, static_cast<qsizetype>(event.data.scalar.length));
        if (text.isEmpty() && event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE)
            return {.text = "null"};
        return {.kind = PayloadNode::Kind::Text, .text = text};
    }

    PayloadNode list(int depth)
    {
        PayloadNode node{.kind = PayloadNode::Kind::Members};
        while (auto element = next(depth + 1)) {
            element->key = QString::number(node.members.size());
            element->keyIsPlace = true;
            node.members.push_back(std::move(*element));
        }
        return node;
    }

    PayloadNode map(int depth, const QString& className)
    {
        PayloadNode node{.kind = PayloadNode::Kind::Members, .className = className};
        while (const auto key = next(depth + 1)) {
            PayloadNode& member = node.members.emplace_back(next(depth + 1).value_or(PayloadNode()));
            // Ruby writes a symbol with a colon.
            member.key = key->text.mid(key->text.startsWith(':') ? 1 : 0);
        }
        return node;
    }

    yaml_parser_t m_parser{};
    bool m_failed;
};

} // namespace

std::optional<PayloadNode> readYamlPayload(QByteArrayView yaml)
{
    return YamlReader(yaml).read();
}

} // namespace qs
