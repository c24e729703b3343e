#pragma once

#include "model/sources/changing_abilities.h"
#include "model/sources/reading_abilities.h"
#include "model/sources/sql/row_statements.h"

namespace qs {

/// The abilities that every queue in a SQL database has, and the parts of them that follow from its statements.
class SqlQueueSource : public Source,
                       public JobLister,
                       public JobScanner,
                       public RunHistory,
                       public HealthReader,
                       public Changeable,
                       public ObstacleFinder,
                       public WorkerActions,
                       public JobActions {
public:
    SqlQueueSource(std::unique_ptr<db::Connection> connection, db::Address address);

    void cancel() override { m_connection->cancel(); }
    LearntErrors& learntErrors() override { return m_learntErrors; }
    QString describe(const RowChange& change, const ReadContext& context) const override;
    std::unique_ptr<RowStore> openRows(Access access, const ReadContext& context) const override;
    Obstacles findObstacles(QList<PlanItem>& items, const ReadContext& context) override;

protected:
    virtual RowStatements statements(const ReadContext& context) const = 0;
    db::Connection& connection() const { return *m_connection; }
    const db::Address& address() const { return m_address; }

private:
    std::unique_ptr<db::Connection> m_connection;
    db::Address m_address;
    LearntErrors m_learntErrors;
};

} // namespace qs
