#pragma once

#include <QByteArrayList>
#include <QHash>

#include <memory>
#include <optional>
#include <vector>

struct redisReader;

namespace qs::redis {

using Command = QByteArrayList;
using Fields = QHash<QByteArray, QByteArray>;

struct Reply {
    enum class Kind { Nil, Text, Array, Error };

    Kind kind = Kind::Nil;
    /// A number too is held as text.
    QByteArray bytes;
    std::vector<Reply> items;

    bool isNil() const { return kind == Kind::Nil; }
    bool isError() const { return kind == Kind::Error; }
    qint64 number() const { return bytes.toLongLong(); }
    /// Nil beyond the last.
    const Reply& operator[](size_t place) const;
    QByteArrayList texts() const;
    /// Of an array of names and values in turn.
    Fields fields() const;
};

using Replies = std::vector<Reply>;

QByteArray encode(const Command& command);

/// Turns the bytes from a server into its replies.
class ReplyReader {
public:
    ReplyReader();

    void feed(const QByteArray& bytes);
    /// Empty until a whole one has been fed. Throws if the bytes are not Redis's protocol, or too many.
    std::optional<Reply> next();

private:
    std::unique_ptr<redisReader, void (*)(redisReader*)> m_reader;
    std::unique_ptr<Reply> m_growing = std::make_unique<Reply>();
    qint64 m_fed = 0;
};

} // namespace qs::redis
