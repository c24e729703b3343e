#include "model/sources/redis/json_members.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cstring>

namespace qs::redis {

namespace {

bool isBlank(char each)
{
    return each == ' ' || each == '\n' || each == '\r' || each == '\t';
}

const char* skipBlanks(const char* at, const char* end)
{
    while (at < end && isBlank(*at))
        ++at;
    return at;
}

/// From its opening quote to just after its closing one, or to `end`.
const char* skipString(const char* at, const char* end)
{
    for (const char* first = ++at; at < end; ++at) {
        at = static_cast<const char*>(std::memchr(at, '"', static_cast<size_t>(end - at)));
        if (at == nullptr)
            break;
        const char* escapes = at;
        while (escapes > first && escapes[-1] == '\\')
            --escapes;
        if ((at - escapes) % 2 == 0)
            return at + 1;
    }
    return end;
}

const char* skipValue(const char* at, const char* end)
{
    for (qsizetype depth = 0; at < end;) {
        if (depth == 0 && (*at == ',' || *at == '}' || *at == ']' || isBlank(*at)))
            break;
        if (*at == '{' || *at == '[')
            ++depth;
        else if (*at == '}' || *at == ']')
            --depth;
        at = *at == '"' ? skipString(at, end) : at + 1;
    }
    return at;
}

} // namespace

JsonMembers::JsonMembers(QByteArray json) : m_json(std::move(json))
{
    const char* const end = m_json.constData() + m_json.size();
    const char* at = skipBlanks(m_json.constData(), end);
    for (char opening = '{'; at < end && *at == opening; opening = ',') {
        const char* name = skipBlanks(at + 1, end);
        if (name == end || *name != '"')
            break;
        const char* nameEnd = skipString(name, end);
        at = skipBlanks(nameEnd, end);
        if (at == end || *at != ':')
            break;
        const char* value = skipBlanks(at + 1, end);
        at = skipValue(value, end);
        if (at == value)
            break;
        m_members.append({{name + 1, nameEnd - 1}, {value, at}});
        at = skipBlanks(at, end);
        if (at < end && *at == '}' && skipBlanks(at + 1, end) == end)
            return;
    }
    m_members.clear();
}

QByteArrayView JsonMembers::raw(QByteArrayView name) const
{
    // As in other parsers, the last of two with one name counts.
    for (const Member* each = m_members.end(); each != m_members.begin();) {
        --each;
        if (each->name.size() == name.size() && each->name == name)
            return each->value;
    }
    return {};
}

QByteArray JsonMembers::text(QByteArrayView name) const
{
    const QByteArrayView value = raw(name);
    if (value.size() < 2 || value.front() != '"')
        return value == "null" ? QByteArray() : value.toByteArray();
    if (!value.contains('\\'))
        return value.sliced(1, value.size() - 2).toByteArray();
    return QJsonDocument::fromJson('[' + value.toByteArray() + ']')[0].toString().toUtf8();
}

QByteArray JsonMembers::with(QByteArrayView name, const QByteArray& rawValue) const
{
    QByteArray changed = m_json;
    if (const QByteArrayView value = raw(name); !value.isEmpty())
        return changed.replace(value.data() - m_json.constData(), value.size(), rawValue);
    return isEmpty() ? changed
                     : changed.insert(changed.lastIndexOf('}'), ",\"" + name.toByteArray() + "\":" + rawValue);
}

} // namespace qs::redis
