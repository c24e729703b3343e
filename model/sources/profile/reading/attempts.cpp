#include "model/db/inspection/id_counter.h"
#include "model/sources/profile/reading/queue_reader.h"

namespace qs::profile {

void QueueReader::describeAttempts(JobTable& table)
{
    if (profile().ownTable != jobsTable)
        return;
    table.retriesInNewRows = profile().retriesInNewRows;
    if (const Fields& section = profile().attempts; !section.isEmpty()) {
        const auto field = [&](const char* name) { return m_mapper.value(section.value(name)); };
        table.earlierAttempts = {m_mapper.from(section), field("job"),   field("number"), field("due"),
                                 field("began"),         field("ended"), field("worker"), field("error")};
    }
    const db::Table jobs = m_installation.tables.value(jobsTable);
    const QString id = profile().jobs["id"].text;
    if (const auto column = jobs.spellingOf(id.mid(2));
        column && id.startsWith("j.") && profile().idType == IdType::Integer)
        table.idCounter = [this, jobs, column] { return db::readIdCounter(*m_transaction, jobs, *column); };
}

} // namespace qs::profile
