#include "model/sources/sql/sql_queue_source.h"

#include "model/sources/sql/obstacles.h"
#include "model/sources/sql/sql_row_store.h"

namespace qs {

SqlQueueSource::SqlQueueSource(std::unique_ptr<db::Connection> connection, db::Address address)
    : m_connection(std::move(connection)), m_address(std::move(address))
{
}

QString SqlQueueSource::describe(const RowChange& change, const ReadContext& context) const
{
    return statements(context).write(change).toDisplayText(m_address.engine);
}

std::unique_ptr<RowStore> SqlQueueSource::openRows(Access access, const ReadContext& context) const
{
    return std::make_unique<SqlRowStore>(m_address, access, statements(context));
}

Obstacles SqlQueueSource::findObstacles(QList<PlanItem>& items, const ReadContext& context)
{
    return findSqlObstacles(*m_connection, statements(context), items);
}

} // namespace qs
