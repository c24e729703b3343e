#include "model/recording/flow_store.h"

#include "model/domain/core/tr.h"
#include "model/recording/history_file.h"
#include "model/recording/packed_flow.h"

#include <QSet>

namespace qs {

namespace {

using db::Sql;
using flow::Flow;

db::StoredFormat flowFormat(const QString& path)
{
    constexpr qint32 applicationId = 0x5153464c; // "QSFL"
    const QStringList toVersion1{
        "CREATE TABLE sources (id INTEGER PRIMARY KEY, source TEXT NOT NULL UNIQUE, saved INTEGER NOT NULL, zone TEXT,"
        " zone_set INTEGER NOT NULL, outline BLOB NOT NULL)",
        "CREATE TABLE steps (source INTEGER NOT NULL, block INTEGER NOT NULL, task TEXT NOT NULL, queue TEXT NOT NULL,"
        " steps BLOB NOT NULL)",
        "CREATE UNIQUE INDEX steps_by_key ON steps (source, block, task, queue)",
    };
    return db::fileFormat(path, applicationId, {toVersion1});
}

/// Stands for the sum of a queue's tasks, or of all queues. These are stored too, so that a chart reads few rows.
QString sumName()
{
    return QStringLiteral("\x02");
}

Sql literal(qint64 number)
{
    return QString::number(number);
}

Sql literal(Instant instant)
{
    return literal(instant.time_since_epoch().count());
}

Sql blob(const QByteArray& bytes)
{
    return Sql::bind(Value{Value::Kind::Bytes, bytes});
}

/// A source's rows, within one transaction. A row holds one task's steps in one block of time: an hour where steps are
/// minutes, and otherwise a day.
class SourceRows {
public:
    SourceRows(db::Connection& connection, db::Access access, QString path, QString source)
        : m_transaction(connection, access), m_path(std::move(path)), m_source(std::move(source))
    {
        const db::Row row =
            m_transaction
                .run("SELECT id, saved, zone, zone_set, outline FROM sources WHERE source = " + Sql::bind(m_source))
                .rows.value(0);
        if (row.isEmpty())
            return;
        m_id = row[0].toInteger();
        if (!row[2].isNull())
            m_zone = {Zone::named(row[2].toString()), row[3].toBool(), Instant(Duration(row[1].toInteger()))};
        m_outline = unpacked(packed_flow::unpackOutline(row[4].bytes));
    }

    bool isCorrectedBy(const std::optional<FlowZone>& zone) const { return zone && m_zone && zone->corrects(*m_zone); }
    const flow::Coverage& known() const { return m_outline.known(); }

    Flow read(const FlowQuery& query)
    {
        flow::Beginnings since = m_outline.beginnings();
        std::ranges::transform(since, query.finest, since.begin(), std::ranges::max);
        Flow all(since);
        const TimeRange range = query.wholeStepsOf(all);
        const Sql keys = keysOf(query);
        QList<TimeRange> blocks = blocksOf(range);
        qsizetype first = query.mostBytes == FlowQuery().mostBytes ? 0 : blocks.size();
        for (qint64 bytes = 0; first > 0 && bytes < query.mostBytes;) {
            --first;
            bytes += m_transaction.run("SELECT SUM(length(steps))" + rowsOf(blocks[first]) + keys).scalar().toInteger();
        }
        for (const TimeRange& block : blocks.mid(first))
            all.add(load(block, keys).within(range));
        return all;
    }

    void add(const Flow& part, const std::optional<FlowZone>& zone, Instant now)
    {
        if (m_id == 0)
            m_id =
                m_transaction
                    .run("INSERT INTO sources VALUES (NULL, " + Sql::bind(m_source) + ", 0, NULL, 0, X'') RETURNING id")
                    .scalar()
                    .toInteger();
        age(now);
        // Steps that are longer than they should be here cannot be parted.
        TimeRange range{m_outline.keptSince(), part.known().extent().to};
        for (const size_t tier : {1U, 2U}) {
            if (part.beginnings().at(tier) > m_outline.beginnings().at(tier))
                range.from = std::max(range.from, part.beginnings().at(tier));
        }
        for (TimeRange block = blockAt(std::max(range.from, part.known().extent().from)); block.from < range.to;
             block = blockAt(block.to)) {
            if (!part.known().endWithin(block) || known().lengthWithSuccesses(block) == block.length())
                continue;
            const Flow before = load(block, keysOf({.byTask = true}));
            const Flow news = part.within(flow::overlapOf(block, {range.from, block.to}));
            // Where finished jobs are deleted, one program may have watched what another could only look for in the
            // rows.
            const bool better = news.known().shareOf(block).basis.successes &&
                                !before.known().shareOf(news.known().extent()).basis.successes;
            if (Flow after = better ? news : before; after.fillFrom(better ? before : news) || better)
                write(block, after, before);
        }
        // A zone that was set says more than an offset that agrees with it.
        if (zone && (zone->set || !m_zone || !m_zone->set))
            m_zone = zone;
        m_transaction.run("UPDATE sources SET saved = " + literal(now) +
                          ", zone = " + (m_zone ? Sql::bind(m_zone->zone.name()) : "NULL") +
                          ", zone_set = " + literal(m_zone && m_zone->set ? 1 : 0) +
                          ", outline = " + blob(packed_flow::packOutline(m_outline)) + " WHERE id = " + literal(m_id));
        m_transaction.commit();
    }

    void drop()
    {
        m_transaction.run("DELETE FROM steps WHERE source = " + literal(m_id));
        m_transaction.run("DELETE FROM sources WHERE id = " + literal(m_id));
        m_transaction.commit();
    }

private:
    template <typename T>
    T unpacked(std::optional<T> value) const
    {
        if (!value)
            throw Error(ErrorKind::Storage,
                        Tr::tr("%1 is damaged; delete it, and the flow is read from the rows again").arg(m_path));
        return std::move(*value);
    }

    TimeRange blockAt(Instant at) const
    {
        const Duration length = m_outline.stepAt(at).length() > 1min ? 24h : 1h;
        return {flow::floorTo(at, length), flow::floorTo(at, length) + length};
    }

    /// Those that touch the range and hold any known time, oldest first.
    QList<TimeRange> blocksOf(const TimeRange& range) const
    {
        const TimeRange held = flow::overlapOf(range, known().extent());
        QList<TimeRange> blocks;
        for (Instant at = held.from; at < held.to; at = blockAt(at).to) {
            if (known().endWithin(blockAt(at)))
                blocks << blockAt(at);
        }
        return blocks;
    }

    Sql rowsOf(const TimeRange& block) const
    {
        return " FROM steps WHERE source = " + literal(m_id) + " AND block = " + literal(block.from);
    }

    static Sql keysOf(const FlowQuery& query)
    {
        const flow::Scope& scope = query.scope;
        const bool summed = !query.byTask && !scope.task;
        Sql keys =
            (summed || scope.task ? " AND task = " : " AND task <> ") + Sql::bind(scope.task.value_or(sumName()));
        if (summed || scope.queue)
            keys += " AND queue = " + Sql::bind(scope.queue.value_or(sumName()));
        return keys;
    }

    Flow load(const TimeRange& block, const Sql& keys)
    {
        Flow loaded = m_outline.within(block);
        const auto name = [](const Value& stored) {
            return stored.toString() == sumName() ? flow::Key::otherName() : stored.toString();
        };
        for (const db::Row& row : m_transaction.run("SELECT queue, task, steps" + rowsOf(block) + keys).rows) {
            loaded.addSteps({name(row[0]), name(row[1])}, unpacked(packed_flow::unpackSteps(row[2].bytes)));
        }
        return loaded;
    }

    /// `before` is what the block holds now.
    void write(const TimeRange& block, const Flow& given, const Flow& before)
    {
        constexpr qsizetype rowsAtOnce = 200;
        Flow after(m_outline.beginnings());
        after.add(given.within(block));
        QList<Sql> rows;
        const auto put = [&](const QString& queue, const QString& task, const flow::Steps& steps) {
            rows << "(" +
                        Sql::join({literal(m_id), literal(block.from), Sql::bind(task), Sql::bind(queue),
                                   blob(packed_flow::pack(steps, packed_flow::Precision::Rounded))},
                                  ", ") +
                        ")";
        };
        QSet<QString> queues;
        QSet<flow::Key> keys(after.series().keyBegin(), after.series().keyEnd());
        keys.unite({before.series().keyBegin(), before.series().keyEnd()});
        for (const flow::Key& key : std::as_const(keys)) {
            if (const flow::Steps steps = after.series().value(key); steps != before.series().value(key)) {
                put(key.queue, key.task, steps);
                queues << key.queue;
            }
        }
        for (const QString& queue : std::as_const(queues))
            put(queue, sumName(), after.stepsOf({.queue = queue}, block));
        if (!queues.isEmpty())
            put(sumName(), sumName(), after.stepsOf({}, block));
        for (qsizetype first = 0; first < rows.size(); first += rowsAtOnce)
            m_transaction.run("INSERT INTO steps VALUES " + Sql::join(rows.mid(first, rowsAtOnce), ", ") +
                              " ON CONFLICT DO UPDATE SET steps = excluded.steps");
        m_outline.known().remove(block);
        m_outline.known().add(after.known());
    }

    void age(Instant now)
    {
        const Flow before = m_outline;
        Flow aged = known().isEmpty() ? Flow(flow::Grain(), now) : m_outline;
        aged.age(now);
        if (aged.beginnings() != before.beginnings())
            dropOld(aged.keptSince());
        for (Instant day = flow::floorTo(aged.known().extent().from, 24h); day < aged.known().extent().to; day += 24h) {
            const TimeRange whole{day, day + 24h};
            if (aged.stepAt(day) == before.stepAt(day) || !aged.known().endWithin(whole))
                continue;
            m_outline = before;
            const Flow steps = read({.range = whole, .byTask = true, .finest = aged.beginnings()});
            m_transaction.run("DELETE FROM steps WHERE source = " + literal(m_id) +
                              " AND block >= " + literal(whole.from) + " AND block < " + literal(whole.to));
            m_outline = aged;
            write(whole, steps, {});
        }
        m_outline = aged;
    }

    /// Also of sources that nobody has watched since.
    void dropOld(Instant since)
    {
        const Sql forgotten = "sources WHERE saved < " + literal(since) + " AND id <> " + literal(m_id);
        m_transaction.run("DELETE FROM steps WHERE source = " + literal(m_id) + " AND block < " + literal(since));
        m_transaction.run("DELETE FROM steps WHERE source IN (SELECT id FROM " + forgotten + ")");
        m_transaction.run("DELETE FROM " + forgotten);
    }

    db::Transaction m_transaction;
    QString m_path;
    QString m_source;
    qint64 m_id = 0;
    std::optional<FlowZone> m_zone;
    /// With no steps.
    Flow m_outline;
};

} // namespace

FlowStore::FlowStore(const QString& path, QString source, db::Access access) : m_path(path), m_source(std::move(source))
{
    m_connection = openHistoryFile(path, access, flowFormat(path), Tr::tr("The stored flow cannot be opened: %1"));
}

Flow FlowStore::read(const FlowQuery& query)
{
    if (!m_connection)
        return {};
    SourceRows rows(*m_connection, db::Access::ReadOnly, m_path, m_source);
    return rows.isCorrectedBy(query.zone) ? Flow() : rows.read(query);
}

flow::Coverage FlowStore::known(const std::optional<FlowZone>& zone)
{
    if (!m_connection)
        return {};
    const SourceRows rows(*m_connection, db::Access::ReadOnly, m_path, m_source);
    return rows.isCorrectedBy(zone) ? flow::Coverage() : rows.known();
}

void FlowStore::add(const Flow& part, const std::optional<FlowZone>& zone, Instant now)
{
    if (part.known().isEmpty())
        return;
    SourceRows rows(*m_connection, db::Access::ReadWrite, m_path, m_source);
    if (!rows.isCorrectedBy(zone))
        rows.add(part, zone, now);
}

void FlowStore::dropIfCorrectedBy(const FlowZone& zone)
{
    SourceRows rows(*m_connection, db::Access::ReadWrite, m_path, m_source);
    if (rows.isCorrectedBy(zone))
        rows.drop();
}

} // namespace qs
