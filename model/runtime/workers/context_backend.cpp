#include "model/runtime/workers/context_backend.h"

#include "model/domain/core/tr.h"
#include "model/runtime/services.h"

using namespace qs::runtime;

qs::Result<void> qs::runtime::callHandler(const std::function<void()>& call)
{
    try {
        return attempt(call);
    } catch (...) {
        return std::unexpected(
            Error(ErrorKind::Other, Tr::tr("The handler threw something that is not a std::exception")));
    }
}

std::vector<qs::api::Row> qs::runtime::runUserSql(Txn& txn, const std::string& statement, const api::Row& parameters)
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

namespace queuescope {

const std::string& Context::payload() const
{
    return m_backend.payload;
}

std::int64_t Context::jobId() const
{
    return m_backend.jobId;
}

int Context::attempt() const
{
    return m_backend.attemptNumber;
}

bool Context::stopRequested()
{
    return m_backend.stopRequested();
}

bool Context::sleepFor(Duration duration)
{
    return m_backend.sleepFor(duration);
}

std::vector<Row> Context::query(const std::string& statement, const Row& parameters)
{
    std::vector<Row> rows;
    exposed([&] { m_backend.transact([&](Txn& txn) { rows = runUserSql(txn, statement, parameters); }); });
    return rows;
}

std::int64_t Context::enqueue(const Job& job)
{
    std::int64_t id = 0;
    exposed([&] { m_backend.transact([&](Txn& txn) { id = qs::runtime::enqueue(txn, {job}).first(); }); });
    return id;
}

void Context::print(const std::string& text)
{
    m_backend.output.append(text);
}

} // namespace queuescope
