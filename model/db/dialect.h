#pragma once

#include "model/db/connection.h"

namespace qs::db {

/// What the SQL engines spell differently, and what only some can do. Each answer lists SQLite, PostgreSQL and MySQL,
/// in that order. Expressions passed in are ours, never a user's.
class Dialect {
public:
    explicit Dialect(Engine engine) : m_engine(engine) {}
    static QList<Dialect> all() { return {Dialect(Engine::Sqlite), Dialect(Engine::Postgres), Dialect(Engine::Mysql)}; }

    Engine engine() const { return m_engine; }
    /// As a profile names it.
    QString name() const { return pick("sqlite", "postgresql", "mysql"); }
    /// Where a password is looked up if none is given.
    QString passwordFile() const { return pick("", "~/.pgpass", "~/.my.cnf"); }

    /// Otherwise each value has a type of its own, and times are text in any spelling.
    bool hasTypedColumns() const { return pick(false, true, true); }
    /// Otherwise a time with a zone is shown in the session's zone, with no offset.
    bool showsOffsets() const { return pick(true, true, false); }
    /// Whether a column without a zone keeps a writer's local time, and drops the offset that came with it.
    bool dropsOffsets() const { return pick(false, true, false); }
    bool hasReturning() const { return pick(true, true, false); }
    bool hasArrays() const { return pick(false, true, false); }
    /// Whether an update can take values from a joined VALUES list unchanged. MySQL converts them on the way.
    bool updatesFromValues() const { return pick(true, true, false); }
    /// Whether such a join may read the whole table, unless the statement also lists the keys.
    bool mayScanToJoin() const { return pick(false, true, false); }
    /// Whether `indexHint` rules out reading in key order, even where most rows match.
    bool alwaysObeysIndexHints() const { return pick(true, false, false); }

    // Names and values.

    QString quote(const QString& identifier) const;
    /// Keeps the backslashes in quoted text from being read as escapes.
    QString escapeBackslashes(QString text) const { return text.replace('\\', pick("\\", "\\", "\\\\")); }
    /// Any text as an expression, for where a bound value will not do.
    QString textLiteral(const QString& text) const;
    Value boolean(bool value) const
    {
        return pick(Value::integer(value), Value::text(value ? "true" : "false"), Value::integer(value));
    }
    /// To compare with a binary column.
    Sql bindBytes(const QByteArray& bytes) const;
    /// The content of a cell of a binary column.
    QByteArray bytesOf(const Value& cell) const;
    /// For the first row of a VALUES list, from which PostgreSQL takes the types of the others.
    QString nullLike(const QString& table, const QString& column) const;

    // Reading values unaltered, and finding them again.

    /// Selects an expression as the server's own text, which reaches us unaltered.
    QString exact(const QString& expression) const;
    /// To compare with what `exact` selects.
    Value exactValue(const QString& text) const;
    /// As `exact`, cut to about `length` characters.
    QString prefix(const QString& expression, int length) const;
    /// As `exact`; but of a text that is longer than twice `length`, only so much of each end, with a line break
    /// between.
    QString ends(const QString& expression, int length) const;
    /// Selects a floating-point column with enough digits to write it back unchanged.
    QString exactFloat(const QString& expression) const;
    /// Selects a value so that it can be written back, or compared with its column.
    QString comparable(const QString& expression) const { return hasTypedColumns() ? exact(expression) : expression; }
    /// A value that was read through `comparable`, ready to be compared with its column.
    Value comparand(const Value& value) const;
    /// True where the expression still has a value that was read through `exact`; letter case counts.
    Sql same(const QString& expression, const Value& value) const;
    Sql sameFloat(const QString& expression, const Value& value) const;
    /// Gives each column a name of its own. PostgreSQL calls a cast after its column, and an ORDER BY that names the
    /// column would then sort by the text.
    static QString selectList(QStringList columns);

    // Text and numbers.

    /// True where the expression contains the text, in any letter case.
    Sql contains(const QString& expression, const QString& needle) const;
    QString concatenated(const QStringList& expressions) const;
    QString integer(const QString& expression) const;
    struct Function {
        qsizetype arguments = 0;
        /// With %1, %2 and so on for the arguments.
        QString form;
    };
    /// Those that give the same on every engine, by the names that profiles call them.
    QMap<QString, Function> textFunctions() const;

    // Times.

    /// The later of two times, where only the first can be NULL.
    QString later(const QString& nullable, const QString& other) const;
    /// `wall` is "YYYY-MM-DD HH:MM:SS", with or without a fraction.
    QString timeLiteral(const QString& wall) const { return pick("'", "TIMESTAMP '", "'") + wall + '\''; }
    QString zonedTimeLiteral(Instant instant) const;
    /// Seconds since 1970. A time with no zone counts as UTC.
    QString secondsOf(const QString& time) const;
    QString timeFromSeconds(const QString& seconds, bool withZone) const;
    /// Where times are text: milliseconds since 1970, with unreadable ones last. Elsewhere the time as it is.
    Sql sortableTime(const Sql& time) const;
    /// Makes a session that shows no offsets show UTC.
    void showTimesInUtc(Connection& connection) const;
    /// Whether the session shows TIMESTAMP columns in another zone than UTC, without saying so.
    bool shiftsTimestamps(Transaction& transaction) const;

    // Statements.

    /// Follows a table's name and alias. Empty where the engine takes no hints.
    QString indexHint(const QString& index) const;
    /// For the rest of the transaction, the planner uses an index wherever it can.
    void preferIndexes(Transaction& transaction) const;
    /// Blocks writers as little as the engine can. The names are written as they are given.
    QString createIndex(const QString& name, const QString& table, const QString& columns) const;
    /// Between an insert's columns and its values: lets it set a column that the server would number.
    QString overridingIdentity() const { return pick("", " OVERRIDING SYSTEM VALUE", ""); }
    /// Follows "DELETE FROM table" or "UPDATE table SET …", to change at most `limit` rows that meet the condition.
    Sql whereAtMost(const QString& table, const Sql& condition, int limit) const;
    /// Runs an insert of one row, and returns what the server put in the column that it numbers.
    Value insertNumbered(Transaction& transaction, const Sql& insert, const QString& column) const;

private:
    template <class A, class B, class C>
    std::common_type_t<A, B, C> pick(A sqlite, B postgres, C mysql) const
    {
        return byEngine(m_engine, std::move(sqlite), std::move(postgres), std::move(mysql));
    }

    Engine m_engine;
};

} // namespace qs::db
