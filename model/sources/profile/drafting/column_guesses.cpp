#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/sources/profile/drafting/guesses.h"
#include <QRegularExpression>

namespace qs::profile::drafting {

namespace {

using Holds = Purpose::Holds;

/// No zone is further ahead of UTC.
constexpr Duration furthestZone = 15h;

/// How many different meanings its values have as words for states; 0 unless half of them have one.
qsizetype meaningsIn(const SampledColumn& column)
{
    const QStringList all = column.distinct() + column.labels;
    QSet<int> meanings;
    qsizetype known = 0;
    for (const QString& each : all) {
        if (const auto usual = usualMeaningOf(each)) {
            meanings << static_cast<int>(usual->meaning);
            ++known;
        }
    }
    return known * 2 >= all.size() ? meanings.size() : 0;
}

class ColumnGuesser {
public:
    explicit ColumnGuesser(Guesses& guesses) : m_guesses(guesses), m_columns(guesses.sample.columns) {}

    void guess()
    {
        for (const SampledColumn& column : QList(m_columns))
            m_columns << namesInside(column);

        lendTimeForms();
        for (const auto& [key, name] : m_guesses.corrections.chosen.asKeyValueRange()) {
            const auto found = std::ranges::find(m_columns, name, &SampledColumn::name);
            if (found != m_columns.end() && !labelOfPurpose(key).isEmpty())
                m_guesses.use(key, found - m_columns.begin(), {});
        }
        guessKey();
        guessStateColumn();
        for (const Purpose& purpose : purposes()) {
            if (purpose.holds != Holds::Key && purpose.holds != Holds::States && isOpen(purpose.key))
                guessByName(purpose);
        }
        preferCountFromZero();
        doubtTask();
        if (m_guesses.sample.rows == 0)
            m_guesses.doubt("rows", Tr::tr("The table is empty, so no guess could be checked against its values."));
    }

private:
    bool isOpen(const QString& key) const { return !m_guesses.has(key) && !m_guesses.corrections.chosen.contains(key); }

    /// The place of the free column with the lowest score that is not negative; -1 if there is none.
    qsizetype best(const std::function<qsizetype(const SampledColumn&)>& score) const
    {
        qsizetype found = -1;
        qsizetype lowest = 0;
        for (qsizetype place = 0; place < m_columns.size(); ++place) {
            const bool taken = m_guesses.places.values().contains(place) || m_guesses.key == QList{place};
            if (const qsizetype own = taken ? -1 : score(m_columns[place]); own >= 0 && (found < 0 || own < lowest))
                std::tie(found, lowest) = std::pair(place, own);
        }
        return found;
    }

    /// A column with no time yet most likely stores them as one of its type does.
    void lendTimeForms()
    {
        for (SampledColumn& column : m_columns) {
            for (const SampledColumn& other : std::as_const(m_columns)) {
                if (column.form && column.form->assumed && other.form && !other.form->assumed &&
                    (other.type == column.type || (column.holdsNumbers() && other.holdsNumbers())))
                    column.form = other.form;
            }
        }
    }

    void guessKey()
    {
        const auto placeOf = [&](const QString& name) -> qsizetype {
            return std::ranges::find(m_columns, name, &SampledColumn::name) - m_columns.begin();
        };
        QList<qsizetype>& key = m_guesses.key;
        if (m_guesses.has("id")) {
            key = {m_guesses.places["id"]};
            return;
        }
        const db::Table& table = m_guesses.sample.table;
        for (const db::Index& index : table.indexes) {
            QList<qsizetype> places;
            for (const QString& name : index.columns) {
                if (placeOf(name) < m_columns.size() && !m_columns[placeOf(name)].values.contains(Value()))
                    places << placeOf(name);
            }
            if (index.unique && places.size() == index.columns.size() &&
                (key.isEmpty() || places < key || places.size() < key.size()) &&
                (key.isEmpty() || places.size() <= key.size()))
                key = places;
        }
        const qsizetype named = best([&](const SampledColumn& column) -> qsizetype {
            if (column.derived || !column.isUnique())
                return -1;
            if (column.spellings.first() == "id")
                return 0;
            // SQLite lists no index for a key that is an integer.
            return (key.isEmpty() || column.type == "integer") && column.isNamed(".*(id|key|no|number|seq)") &&
                           (key.isEmpty() || (&column == &m_columns.first() && column.engine == db::Engine::Sqlite))
                       ? 1
                       : -1;
        });
        const bool firstWillDo = key.isEmpty() && m_guesses.sample.rows > 0 && m_columns.first().isUnique() &&
                                 m_columns.first().holdsNumbers();
        if (named >= 0 || firstWillDo)
            key = {std::max<qsizetype>(named, 0)};
        if (key.isEmpty())
            throw Error(
                ErrorKind::Unsupported,
                Tr::tr("%1 has no id and no unique key, so nothing tells its rows apart").arg(table.name.text()));
        if (key.size() == 1)
            m_guesses.use("id", key.first(), Tr::tr("it tells the rows apart"));
    }

    void guessStateColumn()
    {
        const Purpose& purpose = purposeOf("state");
        const qsizetype place = !isOpen("state") ? -1 : best([&](const SampledColumn& column) -> qsizetype {
            const qsizetype rank = column.rankFor(purpose);
            if (!suits(column, purpose) || column.isNamed(".*(http|response|previous|prev|old|last)(status|state).*"))
                return -1;
            const qsizetype meanings = meaningsIn(column);
            if (meanings > 0 && rank >= 0)
                return rank;
            // The name of a queue or a task may be such a word by chance.
            if (meanings > 1 && column.rankFor(purposeOf("group")) < 0 && column.rankFor(purposeOf("task")) != 0)
                return 3;
            // One that most rows leave empty, or that holds sentences, tells of progress at most.
            const bool notes =
                column.labels.isEmpty() && (column.values.count(Value()) * 2 > column.values.size() ||
                                            !column.distinct().filter(QRegularExpression(" .* ")).isEmpty());
            return rank < 0 || notes ? -1 : 2 + (3 * rank);
        });
        if (place < 0)
            return;
        const SampledColumn& column = m_columns[place];
        m_guesses.use("state", place, Tr::tr("from the values of the column %1").arg(column.name));
        if (column.rankFor(purpose) < 0 && meaningsIn(column) < 3)
            m_guesses.doubt("state", Tr::tr("Only its values suggest that %1 holds the state.").arg(column.name));
    }

    /// What its name promises, its values must bear out.
    bool bearsOut(const SampledColumn& column, const Purpose& purpose) const
    {
        const auto isFar = [&](const std::optional<Instant>& each) {
            return each > m_guesses.context.now + furthestZone;
        };
        if (purpose.holds == Holds::PastTimes && std::ranges::count_if(column.instants, isFar) > 0 &&
            purpose.key != "created")
            return false;
        // An empty column of numbers called "failed" is more likely a flag, and one of text called "schedule" no time.
        if (purpose.isTime() && !column.hasTime().any() && !column.type.contains("time"))
            return column.isNamed(".*(at|on|ts|time|date|stamp|ms|until|after|before|for)");
        if (purpose.key == "task")
            return column.isSet().count() * 2 >= m_guesses.sample.rows && !column.holdsNumbers() &&
                   column.type != "uuid";
        return purpose.key != "group" || !column.isNamed(".*id") || (!column.holdsNumbers() && column.isSet().any());
    }

    void guessByName(const Purpose& purpose)
    {
        const qsizetype place = best([&](const SampledColumn& column) -> qsizetype {
            const qsizetype rank = column.rankFor(purpose);
            if (rank < 0 || !suits(column, purpose) || !bearsOut(column, purpose))
                return -1;
            // Many jobs share a task, whereas a title is each job's own.
            const bool title = purpose.key == "task" && m_guesses.sample.rows > 2 && column.isUnique();
            return (2 * rank) + (title || column.derived || (column.form && column.form->zoneless) ? 1 : 0);
        });
        if (place >= 0)
            m_guesses.use(purpose.key, place, Tr::tr("from the name and values of %1").arg(m_columns[place].name));
        if (place >= 0 || !purpose.isTime() || purpose.key == "updated")
            return;
        const qsizetype unread = best([&](const SampledColumn& column) {
            return !column.form && !column.holdsFlags() && column.isNamed(".*(at|on|time|date|after|until)")
                       ? column.rankFor(purpose)
                       : -1;
        });
        if (unread >= 0)
            m_guesses.doubt(purpose.key,
                            Tr::tr("The values of %1 cannot be read as times.").arg(m_columns[unread].name));
    }

    /// Beside a count that starts at 0, one that never does is a limit.
    void preferCountFromZero()
    {
        const Purpose& purpose = purposeOf("attempts");
        if (!m_guesses.has("attempts") || m_guesses.corrections.chosen.contains("attempts") ||
            (!m_guesses.isSet("attempts")).any())
            return;
        const qsizetype place = best([&](const SampledColumn& column) {
            return column.holdsNumbers() && (!column.isSet()).any() ? column.rankFor(purpose) : -1;
        });
        if (place >= 0)
            m_guesses.use("attempts", place, Tr::tr("from the name and values of %1").arg(m_columns[place].name));
    }

    void doubtTask()
    {
        const qsizetype rows = m_guesses.sample.rows;
        if (const qsizetype worker = best([](const SampledColumn& each) { return each.isNamed("worker") ? 0 : -1; });
            worker >= 0 && isOpen("worker"))
            m_guesses.use("worker", worker, Tr::tr("from the name and values of %1").arg(m_columns[worker].name));
        const qsizetype repeated = !isOpen("task") ? -1 : best([&](const SampledColumn& column) -> qsizetype {
            const QStringList all = column.distinct();
            const bool names =
                std::ranges::all_of(all, [](const QString& each) { return fits(each, R"([\p{L}_][\w.:\\/#-]{2,})"); });
            return (column.isText() || column.type == "varbinary") && names && column.isSet().count() == rows &&
                           all.size() > 1 && all.size() < rows
                       ? 0
                       : -1;
        });
        if (repeated >= 0)
            m_guesses.use("task", repeated, Tr::tr("from the values of the column %1").arg(m_columns[repeated].name));
        const SampledColumn* task = m_guesses.column("task");
        if (task == nullptr) {
            m_guesses.doubt("task", Tr::tr("No column seems to name the task, so all jobs are called \"job\"."));
            return;
        }
        const qsizetype rank = task->rankFor(purposeOf("task"));
        if (rank < 0 || rank > 1 || (rank == 1 && rows >= 20 && task->isUnique()))
            m_guesses.doubt("task", Tr::tr("%1 may not be what names the task.").arg(task->name));
    }

    Guesses& m_guesses;
    QList<SampledColumn>& m_columns;
};

} // namespace

bool suits(const SampledColumn& column, const Purpose& purpose)
{
    switch (purpose.holds) {
    case Holds::Key: return !column.derived && column.isUnique();
    case Holds::States:
        return column.holdsNames() && column.type != "uuid" && !column.hasTime().any() &&
               column.distinct().size() <= mostStates &&
               std::ranges::all_of(column.distinct(), [](const QString& each) { return fits(each, "[^{}]{0,40}"); });
    case Holds::Times:
    case Holds::PastTimes: return column.form.has_value();
    case Holds::Flags: return column.holdsFlags();
    case Holds::Numbers: return column.holdsNumbers() && !column.hasTime().any();
    case Holds::Names: return column.holdsNames() && !column.hasTime().any();
    case Holds::Text:
        return (column.isText() || !(column.holdsFlags() || column.holdsNumbers()) || column.type.isEmpty()) &&
               !column.type.contains("time") && !column.hasTime().any();
    default: return !column.hasTime().any();
    }
}

void guessColumns(Guesses& guesses)
{
    ColumnGuesser(guesses).guess();
}

} // namespace qs::profile::drafting
