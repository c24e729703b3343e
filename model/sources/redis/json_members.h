#pragma once

#include <QByteArray>
#include <QVarLengthArray>

namespace qs::redis {

/// The members of a JSON object as its bytes spell them, so that a payload can be changed without being encoded again.
class JsonMembers {
public:
    /// It has none unless this is one whole object.
    explicit JsonMembers(QByteArray json);

    bool isEmpty() const { return m_members.isEmpty(); }
    /// Empty if there is no such member.
    QByteArrayView raw(QByteArrayView name) const;
    /// A string without its quotes and escapes, nothing for null, and any other value as it stands.
    QByteArray text(QByteArrayView name) const;
    /// With this member set or added, and every other byte as it was.
    QByteArray with(QByteArrayView name, const QByteArray& rawValue) const;

private:
    struct Member {
        QByteArrayView name;
        QByteArrayView value;
    };

    QByteArray m_json;
    QVarLengthArray<Member, 24> m_members;
};

} // namespace qs::redis
