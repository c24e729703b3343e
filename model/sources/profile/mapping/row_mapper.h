#pragma once

#include "model/db/dialect.h"
#include "model/domain/core/phrase.h"
#include "model/sources/profile/mapping/installation.h"
#include "model/sources/profile/mapping/time_formats.h"
#include "model/sources/source.h"

namespace qs::profile {

/// What a profile says of one installation's rows at one instant: as SQL, and as values.
class RowMapper {
public:
    RowMapper(const Installation& installation, const ReadContext& context, Instant since = {});

    /// What {due} stands for; the present unless it is set.
    void setDue(Instant due) { m_replacements.insert("due", time(due)); }

    /// What {until} stands for; a day ahead unless it is set.
    void setUntil(Instant until) { m_replacements.insert("until", time(until)); }

    const Profile& profile() const { return m_installation.profile; }
    const db::Dialect& dialect() const { return m_dialect; }

    /// With its placeholders filled in.
    QString expand(const Fragment& fragment) const;
    Advice expand(const Advice& advice) const;
    /// How long finished jobs are meant to stay.
    Duration retention() const;
    /// In parentheses; NULL if it is absent.
    QString value(const Fragment& fragment) const;
    /// A condition as 1 or 0.
    QString flag(const Fragment& condition) const;
    /// The place of the first case that fits, or NULL.
    QString firstCase(const QList<Case>& cases) const;
    /// Selects a value so that it can be written back or compared unchanged.
    QString exactly(const QString& expression) const { return m_dialect.comparable(expression); }

    /// " FROM … WHERE …", to which conditions are added with AND.
    QString from(const Fields& section, const QString& alsoFrom = {}) const;

    QString time(Instant instant) const { return m_times.literal(instant); }
    Timestamp stamp(const Value& stored) const { return m_times.stamp(stored); }

    QString ofJob(const char* field) const { return value(profile().jobs.value(field)); }
    /// Running and stuck both mean claimed.
    QString inState(JobState state) const;
    /// The `JobState` as a number, or NULL for a row that is in none.
    QString state() const;
    /// Empty if no job could have that id.
    std::optional<db::Sql> boundId(const QString& id) const;
    /// A condition that an index can serve.
    db::Sql hasId(const QStringList& ids) const;

    /// The keys under [jobs] that are selected as they stand.
    static QStringList plainJobKeys();
    /// What a field of any section holds.
    static bool isCondition(const QString& field);
    static bool isTime(const QString& field);
    static bool isNumber(const QString& field);
    QString jobColumns() const;
    Job job(const db::Row& row) const;
    QString workerColumns() const;
    Worker worker(const db::Row& row) const;

    /// The key and the watched columns of a table that goes by that alias.
    QStringList refColumns(const QString& table, const QString& alias) const;
    /// Reads the `refColumns` of a row, which begin at its column `first`.
    RowRef ref(const QString& table, const db::Row& row, qsizetype first) const;

private:
    void setTimeout(Job& job, const Value& stored) const;
    static Phrase reasonFor(const Job& job);
    TimeFormat formatOf(Times times) const { return {times, m_installation.engine, m_context.zone, m_context.now}; }

    const Installation& m_installation;
    const ReadContext& m_context;
    db::Dialect m_dialect;
    TimeFormat m_times;
    /// By placeholder.
    QHash<QString, QString> m_replacements;
};

} // namespace qs::profile
