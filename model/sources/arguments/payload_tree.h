#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace qs {

/// Nothing that is nested deeper is read.
inline constexpr int deepestPayload = 64;

/// JSON, YAML or PHP-serialized data, with its keys in order and every digit. Nothing in it is evaluated.
struct PayloadNode {
    /// A literal is a number, a truth value, null, or PHP's enum case or reference.
    enum class Kind { Literal, Text, Members };

    Kind kind = Kind::Literal;
    /// In its parent: a name, or a place.
    QString key;
    bool keyIsPlace = false;
    QString text;
    /// Of a PHP or Ruby object.
    QString className;
    std::vector<PayloadNode> members;

    /// Null if it has none of that name.
    const PayloadNode* member(const QString& name) const;
};

std::optional<PayloadNode> readJsonPayload(QByteArrayView json);
/// The first document. An alias is not followed, and reads "*NAME".
std::optional<PayloadNode> readYamlPayload(QByteArrayView yaml);
std::optional<PayloadNode> readPhpPayload(QByteArrayView serialized);
/// The first value, whatever follows it.
std::optional<PayloadNode> readFirstPhpValue(QByteArrayView serialized);

} // namespace qs
