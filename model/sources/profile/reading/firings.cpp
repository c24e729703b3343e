#include "model/domain/core/tr.h"
#include "model/sources/profile/reading/queue_reader.h"

namespace qs::profile {

FiringsBySchedule QueueReader::firings(const QStringList& names, const TimeRange& range)
{
    enum { Name, JobId, Made, ForSlot, Began, Ended, Failing };
    const Fields& section = profile().firings;
    const auto field = [&](const char* name) { return m_mapper.value(section.value(name)); };
    QStringList columns;
    for (const char* name : {"name", "job", "fired", "due", "began", "ended"})
        columns << m_mapper.dialect().exact(field(name));
    columns << m_mapper.flag(section.value("failing"));
    const QString time = field(section.contains("due") ? "due" : "fired");
    const db::Sql query = db::Sql("SELECT " + db::Dialect::selectList(columns) + m_mapper.from(section) + " AND " +
                                  field("name") + " IN ") +
                          db::Sql::list(names) +
                          db::Sql(" AND " + time + " >= " + m_mapper.time(range.from) + " AND " + time +
                                  " <= " + m_mapper.time(range.to) + " ORDER BY " + time + " DESC LIMIT " +
                                  QString::number(FiringQuery::mostRows));

    FiringsBySchedule found;
    for (const db::Row& row : run(Tr::tr("the jobs of schedules"), query)) {
        const auto at = [&](int column) { return m_mapper.stamp(row[column]).at; };
        if (const auto made = at(Made) ? at(Made) : at(ForSlot))
            found[row[Name].toString()] << ScheduleFiring{*made,     at(ForSlot),           at(Began),
                                                          at(Ended), row[Failing].toBool(), row[JobId].toString()};
    }
    return found;
}

} // namespace qs::profile
