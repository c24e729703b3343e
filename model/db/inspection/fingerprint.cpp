#include "model/db/inspection/fingerprint.h"

#include "model/db/sqlite/open_files.h"

namespace qs::db {

namespace {

Fingerprint mysqlFingerprint(Transaction& transaction)
{
    const Row row = transaction
                        .run("SELECT CONCAT_WS(':', @@hostname, @@port, @@datadir),"
                             " IF(@@lower_case_table_names = 0, DATABASE(), LOWER(DATABASE()))")
                        .rows.at(0);
    return {row[0].toString(), row[1].toString()};
}

Fingerprint postgresFingerprint(Transaction& transaction)
{
    const Row row =
        transaction
            .run("SELECT has_function_privilege('pg_control_system()', 'execute'), current_database(),"
                 " CASE WHEN NOT pg_is_in_recovery() THEN extract(epoch FROM pg_postmaster_start_time()) END")
            .rows.at(0);
    return {row[0].toBool() ? transaction.run("SELECT system_identifier FROM pg_control_system()").scalar().toString()
                            : QString(),
            row[1].toString(), row[2].toString()};
}

} // namespace

Fingerprint readFingerprint(const Address& address, const Deadlines& deadlines)
{
    const auto askServer = byEngine(address.engine, nullptr, postgresFingerprint, mysqlFingerprint);
    if (askServer == nullptr)
        return {fileIdentity(address.database)};
    const auto connection = Connection::open(address, Access::ReadOnly, deadlines);
    Transaction transaction(*connection, Access::ReadOnly);
    return askServer(transaction);
}

} // namespace qs::db
