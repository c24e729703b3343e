#include "model/sources/redis/changing/key_store.h"

#include "model/domain/core/clock.h"
#include "model/domain/core/tr.h"

namespace qs::redis {

namespace {

/// For each item, ARGV has its checks, its writes and its follow-ups. Each of those is a count and then the commands,
/// and each command a count and then its words. It returns the numbers of the items whose checks failed.
constexpr auto checkAndWrite = R"lua(
local argv, call, at = ARGV, redis.call, 1

local function flatten(reply)
  if type(reply) ~= 'table' then return reply and '=' .. reply or '-' end
  local parts = {}
  for i = 1, #reply do parts[i] = reply[i] and #reply[i] .. ':' .. reply[i] or '-' end
  return table.concat(parts)
end

local function putBack(key, element, firstInLine, older, newer)
  local olderIsRight = firstInLine == 'RPUSH'
  local function beside(neighbour, before)
    return neighbour ~= '' and call('LPOS', key, neighbour, 'MAXLEN', 1000)
      and call('LINSERT', key, before and 'BEFORE' or 'AFTER', neighbour, element)
  end
  return beside(older, olderIsRight) or beside(newer, not olderIsRight) or call(firstInLine, key, element)
end

local function each(visit)
  local count = tonumber(argv[at])
  at = at + 1
  for _ = 1, count do
    local last = at + argv[at]
    if visit then visit(at + 1, last) end
    at = last + 1
  end
end

local same, allowed = true, {}
local function check(first, last)
  if not same then return end
  local reply = call(unpack(argv, first + 1, last))
  if argv[first] == 'any' then same = reply ~= false else same = flatten(reply) == argv[first] end
end
local function permit(first, last)
  if argv[first] == 'IFFIELD' then first = first + 4 end
  local name = argv[first]
  if allowed[name] or name == 'PUTBACK' or not redis.acl_check_cmd then return end
  if not redis.acl_check_cmd(unpack(argv, first, last)) then error({err = 'NOPERM this login may not run ' .. name}) end
  allowed[name] = true
end
local function write(first, last)
  if argv[first] == 'PUTBACK' then putBack(unpack(argv, first + 1, last)) else call(unpack(argv, first, last)) end
end
local function follow(first, last)
  if argv[first] == 'IFFIELD' then
    if call('HEXISTS', argv[first + 1], argv[first + 2]) ~= tonumber(argv[first + 3]) then return end
    first = first + 4
  end
  redis.pcall(unpack(argv, first, last))
end

local changed, number = {}, 0
while at <= #argv do
  same = true
  each(check)
  if not same then changed[#changed + 1] = number end
  local writes = at
  each(same and permit)
  each(same and permit)
  at = writes
  each(same and write)
  each(same and follow)
  number = number + 1
end
return changed
)lua";

/// One script takes this much work, which holds Redis for about two milliseconds. A unit is the time for going through
/// one element of a list.
constexpr qint64 mostWork = 20'000;
constexpr qint64 workOfACommand = 40;
constexpr qint64 bytesPerWork = 20;
/// Each is read while all the others are still in the list before it.
constexpr qsizetype mostRemovedFromLists = 500;

using Parts = std::vector<std::unique_ptr<KeyPart>>;

Phrase changedMeanwhile()
{
    return Tr::phrase("It has changed or moved since the plan was made");
}

bool pushes(const RowChange& change)
{
    return change.operation == RowChange::Operation::Insert && isInAList(change.row.key);
}

bool holds(const RowChange& change, const std::optional<RowImage>& image)
{
    if (change.operation == RowChange::Operation::Insert)
        return !image;
    if (!image)
        return change.checks.contains(QLatin1String(check::orAbsent));
    const RowImage& seen = change.row.seen;
    for (qsizetype place = 0; place < seen.size(); ++place) {
        if (image->value(seen.keyAt(place)) != seen.at(place))
            return false;
    }
    return true;
}

std::optional<RowImage> imageAfter(const RowChange& change, std::optional<RowImage> before)
{
    if (change.operation != RowChange::Operation::Update)
        return change.operation == RowChange::Operation::Insert ? std::optional(comparablePart(change.values))
                                                                : std::nullopt;
    for (qsizetype place = 0; place < change.values.size(); ++place) {
        if (before->contains(change.values.keyAt(place)))
            before->insert(change.values.keyAt(place), change.values.at(place));
    }
    return before;
}

/// Items for one call of the script.
struct Call {
    Command command{"EVAL", checkAndWrite, "0"};
    /// In the batch.
    QList<qsizetype> places;
    qint64 work = 0;

    void add(const QList<Command>& commands)
    {
        command << QByteArray::number(commands.size());
        for (const Command& each : commands) {
            command << QByteArray::number(each.size()) << each;
            work += workOfACommand;
            for (const QByteArray& word : each)
                work += word.size() / bytesPerWork;
        }
    }
};

class KeyStore : public RowStore {
public:
    KeyStore(const db::Address& address, Access access, QueueSystem& system)
        : m_client(address, access), m_access(access)
    {
        const Layout layout = system.readLayout();
        for (const JobSet& set : layout.sets) {
            if (set.isTimed())
                m_timedSets << QString::fromUtf8(set.key);
        }
        m_followUps = system.followUps();
    }

    void apply(const QList<PlanItem>& batch, const Recorder& record) override
    {
        if (m_access == Access::ReadOnly)
            throw Error(ErrorKind::ReadOnly, Tr::tr("The connection is read-only"));
        m_missed.clear();
        m_around.now = m_client.time().value_or(Clock().now());
        Parts parts;
        QList<KeyPart*> unread;
        qsizetype taken = 0;
        for (qsizetype searches = 0; taken < batch.size() && searches < mostRemovedFromLists; ++taken) {
            for (const RowChange& change : batch[taken].changes) {
                parts.push_back(KeyPart::of(change.row, true, m_around));
                // To show that an element is not in a list yet would take a search of all of it.
                if (!pushes(change))
                    unread << parts.back().get();
                searches += !pushes(change) && isInAList(change.row.key) ? 1 : 0;
            }
        }
        readAll(unread);

        QList<ItemOutcome> outcomes;
        QList<Call> calls(1);
        auto first = parts.cbegin();
        for (qsizetype place = 0; place < taken; first += batch[place++].changes.size()) {
            Steps steps;
            const ItemOutcome& outcome = outcomes.emplace_back(prepare(batch[place].changes, first, steps));
            if (!outcome.applied())
                continue;
            if (calls.last().work + steps.searched > mostWork && !calls.last().places.isEmpty())
                calls.emplace_back();
            Call& call = calls.last();
            call.add(steps.checks);
            call.add(steps.additions + steps.removals);
            call.add(m_followUps(outcome.records));
            call.places << place;
            call.work += steps.searched;
        }
        record(outcomes);
        // One at a time, so that other clients get their turn between them.
        for (const Call& call : std::as_const(calls)) {
            for (const Reply& number : call.places.isEmpty() ? Replies() : m_client.run(call.command).items)
                m_missed.insert(call.places.value(number.number()), changedMeanwhile());
        }
    }

    QMap<qsizetype, Phrase> whyNothingChanged() const override { return m_missed; }

    std::optional<RowImage> read(const QString& table, const RowImage& key) override
    {
        const auto found = KeyPart::of({table, key}, false, m_around);
        readAll({found.get()});
        return found->image ? std::optional(comparablePart(*found->image)) : std::nullopt;
    }

    bool mayHaveGoneByItself(const RowRecord& record) override
    {
        return isInAList(record.key) || m_timedSets.contains(record.table);
    }

private:
    void readAll(QList<KeyPart*> parts)
    {
        while (!parts.isEmpty()) {
            QList<Command> reads;
            QList<qsizetype> counts;
            QList<KeyPart*> asking;
            for (KeyPart* each : std::as_const(parts)) {
                if (const QList<Command> own = each->nextReads(); !own.isEmpty()) {
                    reads << own;
                    counts << own.size();
                    asking << each;
                }
            }
            const Replies replies = m_client.tryAll(reads);
            if (const auto error = std::ranges::find_if(replies, &Reply::isError); error != replies.end())
                m_client.fail(*error);
            auto next = replies.begin();
            for (qsizetype place = 0; place < asking.size(); next += counts[place++])
                asking[place]->take({next, next + counts[place]});
            parts = asking;
        }
    }

    static ItemOutcome prepare(const QList<RowChange>& changes, Parts::const_iterator parts, Steps& steps)
    {
        ItemOutcome outcome;
        for (const RowChange& change : changes) {
            const KeyPart& row = **parts++;
            if (!row.obstacle.isEmpty())
                return ItemOutcome::refusal(row.obstacle);
            if (!holds(change, row.image))
                return {changedMeanwhile()};
            row.addChecks(steps);
            if (change.checks.contains(QLatin1String(check::only)) ||
                (change.operation != RowChange::Operation::Insert && !row.image))
                continue;
            row.addWrites(change, steps);
            outcome.records << RowRecord{change.row.table, change.row.key, row.image, imageAfter(change, row.image)};
        }
        return outcome;
    }

    Client m_client;
    Access m_access;
    FollowUps m_followUps;
    /// The system takes their members out as they fall due.
    QSet<QString> m_timedSets;
    KeyPart::Surroundings m_around;
    QMap<qsizetype, Phrase> m_missed;
};

QString wordFor(const QByteArray& word)
{
    constexpr qsizetype longestShown = 120;
    if (word.size() > longestShown || word.startsWith("{\"") || word.startsWith('['))
        return Tr::tr("<%Ln {byte|bytes}>", nullptr, word.size());
    return shellWord(QString::fromUtf8(word));
}

} // namespace

std::unique_ptr<RowStore> openKeyStore(const db::Address& address, Access access, QueueSystem& system)
{
    return std::make_unique<KeyStore>(address, access, system);
}

QString describeChange(const RowChange& change)
{
    KeyPart::Surroundings around;
    const auto row = KeyPart::of(change.row, true, around);
    Steps steps;
    const bool only = change.checks.contains(QLatin1String(check::only));
    if (!only)
        row->addWrites(change, steps);
    QStringList lines;
    for (Command command : only ? row->nextReads() : steps.additions + steps.removals) {
        if (command.first() == putBack)
            command = {"LINSERT", command[1], "BEFORE|AFTER", "NEIGHBOUR", command[2]};
        QStringList words;
        for (const QByteArray& word : command.mid(1))
            words << (word == "BEFORE|AFTER" || word.startsWith('-') ? QString(word.left(20)) : wordFor(word));
        lines << command.first() + ' ' + words.join(' ');
    }
    return only ? Tr::tr("only if unchanged: %1").arg(lines.join("; ")) : lines.join("; ");
}

} // namespace qs::redis
