#pragma once

#include "model/domain/core/phrase.h"
#include "model/sources/changing_abilities.h"
#include "model/sources/spacetime/schedule_tables.h"

namespace qs::spacetime {

/// Deletes timers by primary key, one at a time. The server can put no condition on a timer's time, so the row is
/// compared just before.
class TimerRows : public RowStore {
public:
    TimerRows(const db::Address& address, const db::Deadlines& deadlines, Access access);

    void apply(const QList<PlanItem>& batch, const Recorder& record) override;
    Phrase whyNothingChanged() const override { return m_missed; }
    std::optional<RowImage> read(const QString& table, const RowImage& key) override;
    bool mayHaveGoneByItself(const RowRecord& record) override;

private:
    Api m_api;
    Access m_access;
    QList<ScheduleTable> m_tables;
    Phrase m_missed;
};

/// The key in the image of a timer's primary key.
QString keyIn(const RowImage& key);
Instant readClock(Api& api);

} // namespace qs::spacetime
