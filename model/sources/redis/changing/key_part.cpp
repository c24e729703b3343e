#include "model/sources/redis/changing/key_part.h"

#include "model/domain/core/tr.h"

namespace qs::redis {

namespace {

constexpr auto olderColumn = "(older neighbour)";
constexpr auto newerColumn = "(newer neighbour)";
constexpr auto expiresColumn = "(expires)";
constexpr auto contentsColumn = "contents";
/// In members, of a key that is removed whole.
constexpr qint64 largestKey = 5000;
/// Lua passes no more than 8,000 arguments on.
constexpr qsizetype mostArguments = 1000;
/// As the script has it.
constexpr qint64 neighbourDepth = 1000;

QByteArray textOf(qint64 number)
{
    return QByteArray::number(number);
}

/// As the script does it.
QByteArray flatten(const Reply& reply)
{
    if (reply.kind != Reply::Kind::Array)
        return reply.isNil() ? "-" : '=' + reply.bytes;
    QByteArray all;
    for (const Reply& each : reply.items)
        all += each.isNil() ? "-" : textOf(each.bytes.size()) + ':' + each.bytes;
    return all;
}

bool deletes(const RowChange& change)
{
    return change.operation == RowChange::Operation::Delete;
}

/// A row that one command reads.
class SimplePart : public KeyPart {
public:
    explicit SimplePart(Command read) : m_read(std::move(read)) {}

    QList<Command> nextReads() override { return m_reply ? QList<Command>() : QList<Command>{m_read}; }
    void addChecks(Steps& steps) const override { steps.checks << Command{m_reply.value_or("-")} + m_read; }

    void take(std::span<const Reply> replies) override
    {
        m_reply = flatten(replies.front());
        image = imageOf(replies.front());
    }

protected:
    virtual std::optional<RowImage> imageOf(const Reply& reply) const = 0;

    Command m_read;

private:
    std::optional<QByteArray> m_reply;
};

class ScoredMember : public SimplePart {
public:
    ScoredMember(const QByteArray& key, const QByteArray& member) : SimplePart({"ZSCORE", key, member}) {}

    void addWrites(const RowChange& change, Steps& steps) const override
    {
        if (deletes(change))
            steps.removals << Command{"ZREM", m_read[1], m_read[2]};
        else
            steps.additions << Command{"ZADD", m_read[1], change.values.value("score").bytes, m_read[2]};
    }

protected:
    std::optional<RowImage> imageOf(const Reply& reply) const override
    {
        return reply.isNil() ? std::nullopt : std::optional(scoreImage(reply.bytes));
    }
};

class SetMember : public SimplePart {
public:
    SetMember(const QByteArray& key, const QByteArray& member) : SimplePart({"SISMEMBER", key, member}) {}

    void addWrites(const RowChange& change, Steps& steps) const override
    {
        (deletes(change) ? steps.removals : steps.additions)
            << Command{deletes(change) ? "SREM" : "SADD", m_read[1], m_read[2]};
    }

protected:
    std::optional<RowImage> imageOf(const Reply& reply) const override
    {
        return reply.number() == 0 ? std::nullopt : std::optional(presentImage());
    }
};

class HashFields : public SimplePart {
public:
    HashFields(const QByteArray& key, const QByteArray& names)
        : SimplePart(Command{"HMGET", key} + names.split(' ')), m_names(QString::fromUtf8(names).split(' '))
    {
    }

    void addWrites(const RowChange& change, Steps& steps) const override
    {
        Command set{"HSET", m_read[1]};
        Command unset{"HDEL", m_read[1]};
        for (qsizetype place = 0; place < m_names.size(); ++place) {
            const Value* value = change.values.find(m_names[place]);
            if (deletes(change) || (value != nullptr && value->isNull()))
                unset << m_read[place + 2];
            else if (value != nullptr)
                set << m_read[place + 2] << value->bytes;
        }
        if (set.size() > 2)
            steps.additions << set;
        if (unset.size() > 2)
            steps.removals << unset;
    }

protected:
    std::optional<RowImage> imageOf(const Reply& reply) const override
    {
        if (std::ranges::all_of(reply.items, &Reply::isNil))
            return {};
        QList<Value> values;
        for (size_t place = 0; std::cmp_less(place, m_names.size()); ++place)
            values << (reply[place].isNil() ? Value() : bytesValue(reply[place].bytes));
        return RowImage::of(m_names, std::move(values));
    }

private:
    QStringList m_names;
};

/// It is looked for from both ends of its list, and only so far.
class ListElement : public KeyPart {
public:
    ListElement(QByteArray key, QByteArray element, bool takenRight, bool forChange, Surroundings& around)
        : m_key(std::move(key)), m_element(std::move(element)), m_takenRight(takenRight), m_forChange(forChange),
          m_around(around), m_fromTheRight(around.foundAtTheRight)
    {
    }

    QList<Command> nextReads() override
    {
        if (m_stage == Stage::Neighbours)
            return {{"LINDEX", m_key, textOf(m_place - 1)}, {"LINDEX", m_key, textOf(m_place + 1)}};
        return m_stage == Stage::Read ? QList<Command>() : QList<Command>{search(), {"LLEN", m_key}};
    }

    void take(std::span<const Reply> replies) override
    {
        if (m_stage == Stage::Neighbours) {
            const QByteArray left = m_place > 0 ? replies[0].bytes : QByteArray();
            image->insert(olderColumn, bytesValue(m_takenRight ? replies[1].bytes : left));
            image->insert(newerColumn, bytesValue(m_takenRight ? left : replies[1].bytes));
            m_stage = Stage::Read;
        } else if (!replies[0].isNil()) {
            m_place = replies[0].number();
            const qint64 fromTheRight = replies[1].number() - 1 - m_place;
            m_around.foundAtTheRight = m_fromTheRight = fromTheRight < m_place;
            m_depth = std::min(m_place, fromTheRight);
            image = presentImage();
            m_stage = m_forChange ? Stage::Neighbours : Stage::Read;
        } else if (m_stage == Stage::OneEnd && replies[1].number() > deepestInAList) {
            m_fromTheRight = !m_fromTheRight;
            m_stage = Stage::OtherEnd;
        } else {
            if (replies[1].number() > 2 * deepestInAList)
                obstacle =
                    Tr::phrase(
                        "It is not within %1 places of either end of its list, and a search of the whole list would block Redis")
                        .arg(Count{deepestInAList}.phrase());
            m_stage = Stage::Read;
        }
    }

    void addChecks(Steps& steps) const override
    {
        if (image) {
            steps.checks << Command{"any"} + search();
            steps.searched += 2 * m_depth;
        }
    }

    void addWrites(const RowChange& change, Steps& steps) const override
    {
        const QByteArray first = m_takenRight ? "RPUSH" : "LPUSH";
        if (deletes(change)) {
            steps.removals << Command{"LREM", m_key, m_fromTheRight ? "-1" : "1", m_element};
        } else if (change.values.contains(olderColumn)) {
            steps.additions.prepend({putBack, m_key, m_element, first, change.values.value(olderColumn).bytes,
                                     change.values.value(newerColumn).bytes});
            steps.searched += 2 * neighbourDepth;
        } else {
            const QByteArray last = m_takenRight ? "LPUSH" : "RPUSH";
            steps.additions.prepend({change.checks.contains(check::firstInLine) ? first : last, m_key, m_element});
        }
    }

private:
    enum class Stage { OneEnd, OtherEnd, Neighbours, Read };

    Command search() const
    {
        return {"LPOS", m_key, m_element, "RANK", m_fromTheRight ? "-1" : "1", "MAXLEN", textOf(deepestInAList)};
    }

    QByteArray m_key;
    QByteArray m_element;
    bool m_takenRight;
    bool m_forChange;
    Surroundings& m_around;
    bool m_fromTheRight;
    Stage m_stage = Stage::OneEnd;
    qint64 m_place = 0;
    qint64 m_depth = 0;
};

class WholeKey : public KeyPart {
public:
    WholeKey(QByteArray key, const QByteArray& type, const Surroundings& around)
        : m_key(std::move(key)), m_around(around)
    {
        static const QHash<QByteArray, Commands> byType{
            {"string", {"EXISTS", {"GET"}, "SET"}},
            {"hash", {"HLEN", {"HGETALL"}, "HSET"}},
            {"list", {"LLEN", {"LRANGE", "0", "-1"}, "RPUSH"}},
            {"set", {"SCARD", {"SMEMBERS"}, "SADD"}},
            {"zset", {"ZCARD", {"ZRANGE", "0", "-1", "WITHSCORES"}, "ZADD"}}};
        m_commands = byType.value(type, byType["string"]);
        m_commands.read.insert(1, m_key);
    }

    QList<Command> nextReads() override
    {
        if (!m_size)
            return {{m_commands.size, m_key}};
        if (m_size > 0 && m_size <= largestKey && !image)
            return {m_commands.read, {"PTTL", m_key}};
        return {};
    }

    void take(std::span<const Reply> replies) override
    {
        if (!m_size) {
            m_size = replies[0].number();
            if (m_size > largestKey)
                obstacle = Tr::phrase("The key %1 has more than %2 members, and removing it would block Redis")
                               .arg(QString::fromUtf8(m_key), Count{largestKey}.phrase());
            return;
        }
        m_contents = m_commands.write == "SET" ? QByteArrayList{replies[0].bytes} : replies[0].texts();
        // The order of a hash or a set can change by itself.
        if (m_commands.write == "SADD")
            std::ranges::sort(m_contents);
        if (m_commands.write == "HSET") {
            const Fields fields = replies[0].fields();
            QByteArrayList names = fields.keys();
            std::ranges::sort(names);
            m_contents.clear();
            for (const QByteArray& name : std::as_const(names))
                m_contents << name << fields[name];
        }
        const qint64 left = replies[1].number();
        image = wholeImage(m_contents,
                           left > 0 ? std::optional(m_around.now + std::chrono::milliseconds(left)) : std::nullopt);
    }

    void addChecks(Steps& steps) const override
    {
        steps.checks << Command{'=' + textOf(m_size.value_or(0)), m_commands.size, m_key};
        steps.searched += 10 * m_size.value_or(0);
        if (image && m_commands.write == "SET")
            steps.checks << Command{'=' + m_contents.value(0)} + m_commands.read;
        if (m_contents.isEmpty() || m_commands.write != "HSET")
            return;
        Command read{{}, "HMGET", m_key};
        for (qsizetype place = 0; place < std::min(m_contents.size(), mostArguments); place += 2) {
            read.first() += textOf(m_contents[place + 1].size()) + ':' + m_contents[place + 1];
            read << m_contents[place];
        }
        steps.checks << read;
    }

    void addWrites(const RowChange& change, Steps& steps) const override
    {
        if (deletes(change)) {
            steps.removals << Command{"DEL", m_key};
            return;
        }
        ReplyReader reader;
        reader.feed(change.values.value(contentsColumn).bytes);
        QByteArrayList contents = reader.next().value_or(Reply()).texts();
        // ZRANGE gives the member before its score, and ZADD takes it after.
        if (m_commands.write == "ZADD")
            std::ranges::reverse(contents);
        for (qsizetype first = 0; first < contents.size(); first += mostArguments)
            steps.additions << Command{m_commands.write, m_key} + contents.mid(first, mostArguments);
        steps.searched += 10 * contents.size();
        if (const Value expires = change.values.value(expiresColumn); !expires.isNull())
            steps.additions << Command{"PEXPIREAT", m_key, expires.bytes};
    }

private:
    struct Commands {
        QByteArray size;
        Command read;
        QByteArray write;
    };

    QByteArray m_key;
    const Surroundings& m_around;
    Commands m_commands;
    std::optional<qint64> m_size;
    QByteArrayList m_contents;
};

} // namespace

std::unique_ptr<KeyPart> KeyPart::of(const RowRef& row, bool forChange, Surroundings& around)
{
    const QString kind = row.key.size() == 1 ? row.key.keyAt(0) : QString();
    const QByteArray key = row.table.toUtf8();
    const QByteArray which = kind.isEmpty() ? QByteArray() : row.key.at(0).bytes;
    if (kind == QLatin1String(part::scored))
        return std::make_unique<ScoredMember>(key, which);
    if (kind == QLatin1String(part::fields))
        return std::make_unique<HashFields>(key, which);
    if (isInAList(row.key))
        return std::make_unique<ListElement>(key, which, kind == QLatin1String(part::takenRight), forChange, around);
    if (kind == QLatin1String(part::member))
        return std::make_unique<SetMember>(key, which);
    if (kind == QLatin1String(part::whole))
        return std::make_unique<WholeKey>(key, which, around);
    throw Error(ErrorKind::Unsupported, Tr::tr("This change to %1 is not one for Redis").arg(row.table));
}

RowImage scoreImage(const QByteArray& score)
{
    static const QStringList columns{"score"};
    return RowImage::of(columns, {bytesValue(score)});
}

RowImage presentImage()
{
    static const RowImage image{{"present", Value::integer(1)}};
    return image;
}

RowImage wholeImage(const QByteArrayList& contents, std::optional<Instant> expires)
{
    return {{contentsColumn, bytesValue(encode(contents))},
            {expiresColumn, expires ? Value::integer(toMilliseconds(expires->time_since_epoch())) : Value()}};
}

RowImage comparablePart(RowImage image)
{
    while (!image.isEmpty() && image.keyAt(0).startsWith('('))
        image.remove(QString(image.keyAt(0)));
    return image;
}

bool isInAList(const RowImage& key)
{
    return key.size() == 1 &&
           (key.keyAt(0) == QLatin1String(part::takenLeft) || key.keyAt(0) == QLatin1String(part::takenRight));
}

} // namespace qs::redis
