#pragma once

#include "model/domain/core/phrase.h"
#include "model/sources/workflow/tables.h"

namespace qs::workflow {

/// Lets a timer be deleted only if, read and judged again just now, it is still an orphan.
class OrphanRows : public RowStore {
public:
    OrphanRows(const System& system, std::unique_ptr<Tables> tables, std::unique_ptr<RowStore> rows)
        : m_system(system), m_tables(std::move(tables)), m_rows(std::move(rows))
    {
    }

    void apply(const QList<PlanItem>& batch, const Recorder& record) override;
    std::optional<RowImage> read(const QString& table, const RowImage& key) override
    {
        return m_rows->read(table, key);
    }

private:
    /// One for each item; empty where it may go.
    Phrases objections(const QList<PlanItem>& batch);

    const System& m_system;
    std::unique_ptr<Tables> m_tables;
    std::unique_ptr<RowStore> m_rows;
};

} // namespace qs::workflow
