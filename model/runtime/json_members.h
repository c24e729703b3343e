#pragma once

#include "model/runtime/definitions.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace qs::runtime {

using JsonWriter = rapidjson::Writer<rapidjson::StringBuffer>;

inline void writeText(JsonWriter& writer, std::string_view content)
{
    writer.String(content.data(), static_cast<rapidjson::SizeType>(content.size()));
}

/// A parsed value. RapidJSON's own document does not compile with current compilers, and loses digits.
struct JsonNode {
    enum class Type { Null, Flag, Number, Text, Array, Object };

    Type type = Type::Null;
    /// A text's content, or a number or a flag as it was written.
    std::string content;
    std::vector<JsonNode> items;
    /// Of a member of an object.
    std::string key;
};

/// Throws unless it is one object.
JsonNode parseObject(QByteArrayView json);
/// Text as it is; any other JSON as its text.
std::string asText(const JsonNode& value);

/// Hands out an object's members by type, in any letter case, and notices those that nobody asked for.
class Members {
public:
    /// What is no object has no members. It must outlive this.
    explicit Members(const JsonNode& object);

    bool has(std::string_view key) const { return m_left.contains(key); }
    /// Null if there is none.
    const JsonNode& any(std::string_view key);
    const JsonNode& object(const char* key);
    const std::vector<JsonNode>& array(const char* key);
    std::string string(const char* key, const std::string& otherwise = {});
    Duration duration(const char* key, Duration otherwise = {});
    std::optional<int> number(const char* key);
    bool flag(const char* key, bool otherwise);
    std::map<std::string, std::string> strings(const char* key);

    /// The one of these keys that is present.
    std::string_view oneOf(std::initializer_list<const char*> keys) const;
    void finish() const;

private:
    const JsonNode& typed(const char* key, JsonNode::Type type, const char* wanted);

    std::map<std::string, const JsonNode*, std::less<>> m_left;
};

} // namespace qs::runtime
