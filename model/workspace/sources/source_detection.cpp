#include "model/workspace/sources/source_detection.h"

#include "model/db/cql/session.h"
#include "model/db/redis/client.h"
#include "model/db/sqlite/open_files.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/watching/source_findings.h"
#include "model/snapshot/snapshot_source.h"
#include "model/sources/cadence/cadence.h"
#include "model/sources/cakephp/cakephp_source.h"
#include "model/sources/profile/drafting/draft.h"
#include "model/sources/profile/format/library.h"
#include "model/sources/profile/profile_source.h"
#include "model/sources/redis/detection.h"
#include "model/sources/runtime/runtime_source.h"
#include "model/sources/spacetime/spacetime_source.h"
#include "model/sources/temporal/temporal.h"
#include "model/workspace/paths.h"

#include <array>

namespace qs {
namespace {

using ConnectionPtr = std::unique_ptr<db::Connection>;

/// Those that an address alone tells.
constexpr std::array byAddress{&snapshotDetector, &spacetime::detector};
/// Those that are looked for in a database, in this order, beside the profiles.
constexpr std::array byTable{&cakephp::detector, &runtime::detector, &cadence::detector, &temporal::detector};

bool isMeant(const db::Address& address, const QString& id, const QString& fullName = {})
{
    return address.system().isEmpty() || address.system().compare(id, Qt::CaseInsensitive) == 0 ||
           address.system() == fullName;
}

std::unique_ptr<Source> openOverOwnConnections(const db::Address& address)
{
    for (const Detector* system : byTable) {
        if (auto source = system->open != nullptr && isMeant(address, system->id) ? system->open(address) : nullptr)
            return source;
    }
    return nullptr;
}

/// Finds every queue in one SQL database, and opens the one that is meant, or else the first.
class QueueDetector {
public:
    explicit QueueDetector(const db::Address& address)
        : m_address(address), m_connection(db::Connection::open(address, db::Access::ReadOnly))
    {
        const QList<db::TableName> tables = m_tables = db::listTables(*m_connection);
        m_library = profile::loadLibrary(paths::profiles(), address.engine, tables);
        for (const Detector* system : byTable) {
            if (std::ranges::count(tables, system->table, &db::TableName::name) > 0)
                m_present << system->id;
        }
        for (const profile::Profile& each : m_library.profiles) {
            const profile::Search search = profile::findInstallations(*m_connection, each, tables);
            for (const profile::Installation& found : search.found)
                m_present << (search.found.size() > 1 ? found.fullName() : each.id);
            m_installations << search.found;
            if (!search.tooOld.isEmpty())
                m_tooOld = search.tooOld;
            if (!search.nearMisses.isEmpty() && each.tables[profile::jobsTable].name != "jobs")
                m_nearMiss = each.system + ": " + search.nearMisses.first().message;
            m_lookedFor << each.system + " (" + each.tables[profile::jobsTable].name +
                               (search.nearMisses.isEmpty() ? QString() : ": " + search.nearMisses.first().message) +
                               ')';
        }
    }

    std::unique_ptr<Source> open()
    {
        for (const Detector* system : byTable) {
            if (auto source = system->takeOver != nullptr && isMeant(m_address, system->id)
                                  ? system->takeOver(m_connection, m_address)
                                  : nullptr)
                return withNotices(std::move(source), {system->id});
        }
        for (const profile::Installation& each : m_installations) {
            if (isMeant(m_address, each.profile.id, each.fullName()))
                return withNotices(profile::open(std::move(m_connection), m_address, each),
                                   {each.profile.id, each.fullName()}, each.profile.unknown);
        }
        const QStringList likely =
            m_present.isEmpty() ? profile::likelyJobTables(*m_connection, m_tables) : QStringList();
        m_connection.reset();
        if (auto source = openOverOwnConnections(m_address))
            return source;
        throw Error(ErrorKind::UnknownSchema, whyNone(likely));
    }

private:
    std::unique_ptr<Source> withNotices(std::unique_ptr<Source> source, const QStringList& itsNames,
                                        const profile::Fields& unknown = {}) const
    {
        QStringList guesses;
        for (const profile::Fragment& each : unknown)
            guesses << each.text;
        QStringList others = m_address.system().isEmpty() ? m_present : QStringList();
        others.removeIf([&](const QString& name) { return itsNames.contains(name); });
        source->setNotices(
            present({otherSystemsFinding(source->traits().about.system, others, m_address.isFile()),
                     brokenProfilesFinding(m_library.complaints), unsureProfileFinding(itsNames.first(), guesses)}));
        return source;
    }

    QString whyNone(const QStringList& likely) const
    {
        const QString broken =
            m_library.complaints.isEmpty()
                ? QString()
                : ' ' + Tr::tr("Not used, because it has a mistake: %1").arg(m_library.complaints.join("; "));
        if (!m_address.system().isEmpty() && !m_present.isEmpty())
            return Tr::tr("This database holds no system \"%1\"; it holds %2.")
                       .arg(m_address.system(), m_present.join(", ")) +
                   broken;
        if (!m_tooOld.isEmpty())
            return m_tooOld + broken;
        if (!likely.isEmpty())
            return Tr::tr(
                       "%1 holds no queue that QueueScope knows, but its table %2 looks like one. For a profile that reads it, run: queuescopectl profile draft %3 %4")
                       .arg(m_address.toString(), likely.first(), shellWord(m_address.toString()),
                            shellWord(likely.first())) +
                   (m_nearMiss.isEmpty() ? QString() : " (" + m_nearMiss + ')') + broken;
        QStringList lookedFor;
        for (const Detector* system : byTable)
            lookedFor << QString("%1 (%2)").arg(system->name, system->table);
        lookedFor << m_lookedFor;
        lookedFor.removeDuplicates();
        return Tr::tr(
                   "%1 holds no queue that QueueScope knows; check that it is the right database. Looked for: %2. For a jobs table of your own, queuescopectl profile draft proposes a profile.")
                   .arg(m_address.toString(), lookedFor.join("; ")) +
               broken;
    }

    const db::Address& m_address;
    ConnectionPtr m_connection;
    profile::Library m_library;
    QList<profile::Installation> m_installations;
    /// As an address would name them.
    QStringList m_present;
    QStringList m_lookedFor;
    QString m_nearMiss;
    QString m_tooOld;
    QList<db::TableName> m_tables;
};

} // namespace

std::unique_ptr<Source> openSource(const db::Address& address)
{
    for (const Detector* system : byAddress) {
        if (system->claims(address))
            return system->open(address);
    }
    if (address.engine == db::Engine::Redis)
        return redis::open(address, paths::lostJobs());
    // Merely connecting to such a file locks it, which can hang a workflow engine, so those must be ruled out first.
    if (!address.speaksSql() || (address.isFile() && db::hasRollbackJournal(address.database))) {
        if (auto source = openOverOwnConnections(address))
            return source;
    }
    if (!address.speaksSql())
        throw Error(
            ErrorKind::UnknownSchema,
            Tr::tr(
                "%1 holds no queue that QueueScope knows; check that it is the right keyspace. Looked for: Cadence, Temporal (executions)")
                .arg(address.toString()));
    return QueueDetector(address).open();
}

db::Fingerprint fingerprintOf(const db::Address& address, const db::Deadlines& deadlines)
{
    for (const Detector* system : byAddress) {
        if (system->readFingerprint != nullptr && system->claims(address))
            return system->readFingerprint(address, deadlines);
    }
    if (address.engine == db::Engine::Redis)
        return redis::readFingerprint(address, deadlines);
    return address.engine == db::Engine::Cassandra ? cql::readFingerprint(address, deadlines)
                                                   : db::readFingerprint(address, deadlines);
}

} // namespace qs
