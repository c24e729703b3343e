#include "model/runtime/store/user_sql.h"

namespace qs::runtime {

std::vector<api::Row> runUserSql(Txn& txn, const std::string& statement, const api::Row& parameters)
{
    db::Sql query(text(statement));
    for (const auto& parameter : parameters)
        query.values += sql(parameter).values;
    std::vector<api::Row> rows;
    for (const db::Row& found : txn.run(query).rows) {
        api::Row& row = rows.emplace_back();
        for (const Value& value : found)
            row.push_back(value.isNull() ? std::nullopt : std::optional(value.bytes.toStdString()));
    }
    return rows;
}

} // namespace qs::runtime
