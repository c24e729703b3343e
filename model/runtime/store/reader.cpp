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

std::optional<Instant> Reader::localNow() const
{
    if (m_txn != nullptr && !isPostgres())
        return m_txn->now();
    if (const Clock* clock = m_txn != nullptr ? m_txn->givenClock() : m_store->givenClock())
        return clock->now();
    return isPostgres() ? std::nullopt : std::optional(Clock().now());
}

} // namespace qs::runtime
