#include "model/runtime/json_members.h"

#include "model/domain/core/tr.h"
#include <cmath>

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

namespace qs::runtime {
namespace {

using Type = JsonNode::Type;

// NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-shadowing-base-method): RapidJSON names these.
/// Builds the tree from the parser's events.
class NodeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, NodeBuilder> {
public:
    bool Null() { return add(Type::Null); }
    bool Bool(bool value) { return add(Type::Flag, value ? "true" : "false"); }
    bool RawNumber(const char* digits, rapidjson::SizeType size, bool) { return add(Type::Number, {digits, size}); }
    bool String(const char* content, rapidjson::SizeType size, bool) { return add(Type::Text, {content, size}); }
    bool Key(const char* key, rapidjson::SizeType size, bool)
    {
        m_key.assign(key, size);
        return true;
    }
    bool StartObject() { return open(Type::Object); }
    bool StartArray() { return open(Type::Array); }
    bool EndObject(rapidjson::SizeType)
    {
        m_open.pop_back();
        return true;
    }
    bool EndArray(rapidjson::SizeType count) { return EndObject(count); }

    JsonNode root;

private:
    bool add(Type type, std::string content = {})
    {
        JsonNode& node = m_open.empty() ? root : m_open.back()->items.emplace_back();
        node = {type, std::move(content), {}, std::exchange(m_key, {})};
        return true;
    }
    bool open(Type type)
    {
        constexpr std::size_t deepestNesting = 1024;
        add(type);
        m_open.push_back(m_open.empty() ? &root : &m_open.back()->items.back());
        return m_open.size() <= deepestNesting;
    }

    std::vector<JsonNode*> m_open;
    std::string m_key;
};
// NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)

void writeNode(JsonWriter& writer, const JsonNode& node)
{
    switch (node.type) {
    case Type::Null: writer.Null(); return;
    case Type::Text: writeText(writer, node.content); return;
    case Type::Flag:
    case Type::Number: writer.RawValue(node.content.data(), node.content.size(), rapidjson::kNumberType); return;
    case Type::Array:
        writer.StartArray();
        for (const JsonNode& item : node.items)
            writeNode(writer, item);
        writer.EndArray();
        return;
    case Type::Object:
        writer.StartObject();
        for (const JsonNode& item : node.items) {
            writeText(writer, item.key);
            writeNode(writer, item);
        }
        writer.EndObject();
        return;
    }
}

std::string plainKey(const std::string& key)
{
    const bool plain = std::ranges::all_of(key, [](char each) { return (each >= 'a' && each <= 'z') || each == '_'; });
    return plain ? key : text(key).trimmed().toLower().toStdString();
}

} // namespace

JsonNode parseObject(QByteArrayView json)
{
    if (json.startsWith("\xEF\xBB\xBF"))
        json = json.sliced(3);
    rapidjson::MemoryStream bytes(json.data(), json.size());
    NodeBuilder builder;
    auto problem = rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(bytes, builder).Code();
    // The parser takes a NUL for the end.
    if (problem == rapidjson::kParseErrorNone && std::cmp_less(bytes.Tell(), json.size()))
        problem = rapidjson::kParseErrorDocumentRootNotSingular;
    if (problem != rapidjson::kParseErrorNone) {
        const QString why =
            problem == rapidjson::kParseErrorTermination ? "Too deeply nested." : rapidjson::GetParseError_En(problem);
        throw Error(ErrorKind::BadInput, Tr::tr("it is not valid JSON (%1)").arg(why.toLower().chopped(1)));
    }
    if (builder.root.type != Type::Object)
        throw Error(ErrorKind::BadInput, Tr::tr("a JSON object was expected"));
    return std::move(builder.root);
}

std::string asText(const JsonNode& value)
{
    if (value.type != Type::Array && value.type != Type::Object)
        return value.content;
    rapidjson::StringBuffer written;
    JsonWriter writer(written);
    writeNode(writer, value);
    return {written.GetString(), written.GetSize()};
}

Members::Members(const JsonNode& object)
{
    for (const JsonNode& member : object.items) {
        if (object.type == Type::Object && member.type != Type::Null)
            m_left[plainKey(member.key)] = &member;
    }
}

const JsonNode& Members::any(std::string_view key)
{
    static const JsonNode none;
    const auto found = m_left.find(key);
    return found == m_left.end() ? none : *m_left.extract(found).mapped();
}

const JsonNode& Members::typed(const char* key, JsonNode::Type type, const char* wanted)
{
    const JsonNode& value = any(key);
    if (value.type != type)
        throw Error(ErrorKind::BadInput, Tr::tr("\"%1\" must be %2").arg(key, Tr::tr(wanted)));
    return value;
}

const JsonNode& Members::object(const char* key)
{
    return typed(key, Type::Object, QT_TRANSLATE_NOOP("qs::Tr", "an object"));
}

const std::vector<JsonNode>& Members::array(const char* key)
{
    return typed(key, Type::Array, QT_TRANSLATE_NOOP("qs::Tr", "an array")).items;
}

std::string Members::string(const char* key, const std::string& otherwise)
{
    return has(key) ? asText(typed(key, Type::Text, QT_TRANSLATE_NOOP("qs::Tr", "text"))) : otherwise;
}

Duration Members::duration(const char* key, Duration otherwise)
{
    const char* wanted = QT_TRANSLATE_NOOP("qs::Tr", "a duration such as \"90s\"");
    return has(key) ? parseDuration(text(asText(typed(key, Type::Text, wanted)))) : otherwise;
}

std::optional<int> Members::number(const char* key)
{
    if (!has(key))
        return {};
    bool isNumber = false;
    const double number = QByteArray::fromStdString(asText(any(key))).toDouble(&isNumber);
    const bool whole = isNumber && number == std::trunc(number) && number >= std::numeric_limits<int>::min() &&
                       number <= std::numeric_limits<int>::max();
    if (!whole)
        throw Error(ErrorKind::BadInput, Tr::tr("\"%1\" must be a whole number").arg(key));
    return static_cast<int>(number);
}

bool Members::flag(const char* key, bool otherwise)
{
    return has(key) ? typed(key, Type::Flag, QT_TRANSLATE_NOOP("qs::Tr", "true or false")).content == "true"
                    : otherwise;
}

std::map<std::string, std::string> Members::strings(const char* key)
{
    std::map<std::string, std::string> found;
    if (has(key)) {
        for (const auto& member : object(key).items)
            found[member.key] = asText(member);
    }
    return found;
}

std::string_view Members::oneOf(std::initializer_list<const char*> keys) const
{
    const auto isPresent = [this](const char* key) { return has(key); };
    if (std::ranges::count_if(keys, isPresent) != 1)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("exactly one of %1 is needed").arg(QStringList(keys.begin(), keys.end()).join(", ")));
    return *std::ranges::find_if(keys, isPresent);
}

void Members::finish() const
{
    if (!m_left.empty())
        throw Error(ErrorKind::BadInput,
                    Tr::tr("\"%1\" is not a key that belongs here").arg(text(m_left.begin()->first)));
}

} // namespace qs::runtime
