#include "model/runtime/store/reader.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace qs::runtime {

db::Sql Reader::rowsOf(const QStringList& texts) const
{
    const db::Sql list = db::Sql::bind(
        Value{Value::Kind::Text, QJsonDocument(QJsonArray::fromStringList(texts)).toJson(QJsonDocument::Compact)});
    return isPostgres() ? "SELECT value FROM jsonb_array_elements_text(CAST(" + list + " AS jsonb))"
                        : "SELECT value FROM json_each(" + list + ")";
}

} // namespace qs::runtime
