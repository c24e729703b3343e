#pragma once

#include "model/db/dialect.h"
#include "model/domain/core/phrase.h"
#include "model/sources/profile/installation.h"
#include "model/sources/source.h"

namespace qs::profile {

/// What a profile says of one installation's rows at one instant: as SQL, and as values.
class RowMapper {
public:
    RowMapper(const Installation& installation, const ReadContext& context, Instant since = {});

    const Profile& profile() const { return m_installation.profile; }
    const db::Dialect& dialect() const { return m_dialect; }

    /// With its placeholders filled in.
    QString expand(const Fragment& fragment) const;
    /// In parentheses; NULL if it is absent.
    QString value(const Fragment& fragment) const;
    /// A condition as 1 or 0.
    QString flag(const Fragment& condition) const;
    /// The place of the first case that fits, or NULL.
    QString firstCase(const QList<Case>& cases) const;
    /// Selects a value so that it can be written back or compared unchanged.
    QString exactly(const QString& expression) const;
    /// " FROM … WHERE …", to which conditions are added with AND.
    QString from(const Fields& section, const QString& alsoFrom = {}) const;

    QString time(Instant instant) const;
    Timestamp stamp(const Value& stored) const;
    /// The same for all times in one minute.
    QString minuteOf(const QString& time) const;

    QString ofJob(const char* field) const { return value(profile().jobs.value(field)); }
    /// Running and stuck both mean claimed.
    QString inState(JobState state) const;
    /// The `JobState` as a number, or NULL for a row that is in none.
    QString state() const;
    /// Empty if no job could have that id.
    std::optional<db::Sql> boundId(const QString& id) const;

    /// The keys under [jobs] that are selected as they stand.
    static QStringList plainJobKeys();
    QString jobColumns() const;
    Job job(const db::Row& row) const;
    QString workerColumns() const;
    Worker worker(const db::Row& row) const;

    /// The key and the watched columns of a table that goes by that alias.
    QStringList refColumns(const QString& table, const QString& alias) const;
    /// From those, which begin at `first`.
    RowRef ref(const QString& table, const db::Row& row, qsizetype first) const;

private:
    void setTimeout(Job& job, const Value& stored) const;
    Phrase reasonFor(const Job& job, const Value& block) const;

    const Installation& m_installation;
    const ReadContext& m_context;
    db::Dialect m_dialect;
    Zone m_zone;
    /// By placeholder.
    QHash<QString, QString> m_replacements;
};

} // namespace qs::profile
