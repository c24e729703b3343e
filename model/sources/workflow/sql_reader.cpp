#include "model/sources/workflow/sql_reader.h"

#include "model/db/engines.h"
#include "model/db/inspection/catalog.h"
#include "model/db/sqlite/open_files.h"
#include "model/domain/core/tr.h"

#include <QFileInfo>

namespace qs::workflow {

namespace {

constexpr int triesForAQuietRead = 4;
constexpr int triesInAll = 20;

} // namespace

SqlReader::SqlReader(db::Address address)
    : m_address(std::move(address)), m_unlocked(m_address.isFile() && db::hasRollbackJournal(m_address.database)),
      m_connection(m_unlocked ? nullptr : db::Connection::open(m_address, db::Access::ReadOnly))
{
}

void SqlReader::read(const std::function<void(db::Transaction&)>& work)
{
    if (!m_unlocked) {
        db::Transaction transaction(*m_connection, db::Access::ReadOnly);
        // Hidden rows would make living runs look gone.
        db::refuseHiddenRows(transaction);
        work(transaction);
        return;
    }
    if (!db::hasRollbackJournal(m_address.database))
        throw Error(ErrorKind::ConnectionLost,
                    Tr::tr("%1 has changed to WAL mode, and must be opened again").arg(m_address.database));
    // An unlocked read may see a write half done, so it is retried. Deleting needs the server stopped anyway.
    for (int tries = 1;; ++tries) {
        const QDateTime written = QFileInfo(m_address.database).lastModified();
        const auto done = attempt([&] {
            const auto connection = db::openSqliteUnlocked(m_address.database);
            db::Transaction transaction(*connection, db::Access::ReadOnly);
            work(transaction);
        });
        const bool quiet = QFileInfo(m_address.database).lastModified() == written &&
                           !QFileInfo::exists(m_address.database + "-journal");
        if (done && (quiet || tries >= triesForAQuietRead))
            return;
        if (!done && (quiet || tries >= triesInAll))
            throw Error(done.error());
        std::this_thread::sleep_for(5ms);
    }
}

QList<db::Row> SqlReader::rows(const db::Sql& query)
{
    QList<db::Row> found;
    read([&](db::Transaction& transaction) { found = transaction.run(query).rows; });
    return found;
}

} // namespace qs::workflow
