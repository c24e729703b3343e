#include "model/sources/spacetime/exact_json.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QJsonArray>
#include <QJsonObject>
#include <rapidjson/reader.h>

namespace qs::spacetime {

namespace {

constexpr qsizetype deepest = 200;

// NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-shadowing-base-method): RapidJSON names these.
class Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
public:
    bool Null() { return add({}); }
    bool Bool(bool value) { return add(value); }
    /// Keys and numbers arrive here too.
    bool String(const char* text, rapidjson::SizeType size, bool) { return add(QString::fromUtf8(text, size)); }
    bool StartObject() { return StartArray(); }
    bool StartArray()
    {
        m_open.emplaceBack();
        return m_open.size() <= deepest;
    }
    bool EndArray(rapidjson::SizeType) { return add(m_open.takeLast()); }
    bool EndObject(rapidjson::SizeType)
    {
        const QJsonArray members = m_open.takeLast();
        QJsonObject object;
        for (qsizetype index = 0; index + 1 < members.size(); index += 2)
            object.insert(members[index].toString(), members[index + 1]);
        return add(object);
    }

    QJsonValue result() const { return m_open.first().first(); }

private:
    bool add(const QJsonValue& value)
    {
        m_open.last().append(value);
        return true;
    }

    QList<QJsonArray> m_open = QList<QJsonArray>(1);
};
// NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)

} // namespace

QJsonValue parseExactly(const QByteArray& json)
{
    Builder builder;
    rapidjson::StringStream stream(json.constData());
    if (rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, builder).IsError())
        throw Error(ErrorKind::Unsupported,
                    Tr::tr("The reply is not the JSON that SpacetimeDB sends; check the host and port"));
    return builder.result();
}

} // namespace qs::spacetime
