#include "model/domain/core/tr.h"
#include "model/sources/profile/drafting/guesses.h"
#include <QRegularExpression>
#include <ranges>

namespace qs::profile::drafting {

namespace {

class Doubter {
public:
    explicit Doubter(Guesses& guesses)
        : m_guesses(guesses), m_waiting(in(JobState::Pending) | in(JobState::Scheduled) | in(JobState::Retrying))
    {
    }

    void doubt()
    {
        if (m_guesses.has("state"))
            doubtValues();
        else
            doubtMarks();
        doubtWaiting();
        doubtDeadLetters();
        doubtOtherColumns();
        doubtNeighbours();
        if (!in(JobState::Running).isNever() && !has("claimed") && !has("updated") && !has("heartbeat") &&
            !has("lease"))
            m_guesses.doubt("claimed",
                            Tr::tr("No column says when a job began, so a stuck job looks like one that runs."));
    }

private:
    RowTest in(JobState state) const { return m_guesses.inState(state); }
    RowTest isSet(const char* purpose) const { return m_guesses.isSet(purpose); }
    bool has(const char* purpose) const { return m_guesses.has(purpose); }

    /// Whether a value is in use whose word fits the pattern.
    bool hasWord(const QString& pattern) const
    {
        return std::ranges::any_of(m_guesses.values, [&](const StateValue& each) {
            return !each.expected && fits(plainName(each.text), pattern);
        });
    }

    bool hasAttemptsLeft(const RowTest& rows) const
    {
        for (qsizetype row = 0; has("attempts") && has("max_attempts") && row < m_guesses.sample.rows; ++row) {
            if (rows.rows.testBit(row) && m_guesses.column("attempts")->values[row].toInteger() <
                                              m_guesses.column("max_attempts")->values[row].toInteger())
                return true;
        }
        return false;
    }

    /// The purpose of a column whose values speak against that of the state; empty if none does.
    QString contradictionOf(const StateValue& value) const
    {
        const RowTest rows = m_guesses.column("state")->isAmong({value.text});
        const auto some = [&](const char* purpose) { return (rows & isSet(purpose)).any(); };
        const bool final = fits(plainName(value.text), "dead.*|dlq|discarded|buried|exhausted|.*permanent.*|fatal");
        if (value.meaning <= Meaning::Running) {
            for (const char* end : {"cancelled", "done_flag", "failed_flag", "failed", "finished"}) {
                // A job that waits for a retry may keep the end of its last attempt.
                if (some(end) && (rows & isSet(end) & !isSet("attempts") & !isSet("error")).any() &&
                    value.meaning != Meaning::Retrying)
                    return end;
            }
        }
        if (value.meaning < Meaning::Held && (rows & m_guesses.isExhausted()).any())
            return "max_attempts";
        if (value.meaning == Meaning::Waiting && m_guesses.claimIsLock() &&
            (rows & m_waiting & isSet("claimed") & !isSet("error") & !m_guesses.isEarly()).any())
            return "claimed";
        // Where others had more attempts, the application may still take these.
        if (value.meaning == Meaning::Failed && !final && rows.any() && !has("max_attempts") &&
            !m_guesses.hasMeaning(Meaning::Retrying).any() && !(m_waiting & isSet("error")).any() &&
            m_guesses.attemptsIn(rows).first < m_guesses.attemptsIn(!m_guesses.none()).second)
            return "attempts";
        if (value.meaning == Meaning::Running && has("claimed") && rows.mostly(!isSet("claimed")))
            return "claimed";
        if (value.meaning == Meaning::Done && (some("failed_flag") || (some("error") && !in(JobState::Failed).any())))
            return some("failed_flag") ? "failed_flag" : "error";
        if (value.meaning == Meaning::Done && has("finished") && rows.mostly(!isSet("finished")))
            return "finished";
        if (value.meaning == Meaning::Failed && !final && (rows & m_guesses.isEarly()).any())
            return has("retry_due") ? "retry_due" : "due";
        if (value.meaning == Meaning::Failed && !final &&
            (hasAttemptsLeft(rows) || (some("retry_due") && (rows & !isSet("retry_due")).any())))
            return hasAttemptsLeft(rows) ? "max_attempts" : "retry_due";
        return {};
    }

    /// Of two words for one state, the weaker is often a step on the way to it.
    bool hasRival(const StateValue& value) const
    {
        const QString plain = plainName(value.text);
        return (fits(plain, "pending|waiting|new|created") && hasWord("ready|available|runnable")) ||
               (fits(plain, "failed|error|errored|failure") &&
                hasWord("dead.*|dlq|discarded|buried|exhausted|.*permanent.*|fatal")) ||
               (fits(plain, "error|errored") && hasWord("failed")) ||
               (fits(plain, "sent|published|processed") && hasWord("done|completed?|succeeded|success|finished")) ||
               (plain == "active" && hasWord("disabled|running|processing|inprogress"));
    }

    /// Whether one of these jobs was made due again after it began.
    bool wasPutOff(const RowTest& rows) const
    {
        const auto due = m_guesses.due();
        return has("retry_due") ||
               (due && has("claimed") &&
                std::ranges::any_of(std::views::iota(0, static_cast<int>(m_guesses.sample.rows)), [&](int row) {
                    return rows.rows.testBit(row) && due->instants[row] >= m_guesses.column("claimed")->instants[row];
                }));
    }

    void doubtValues()
    {
        const SampledColumn& column = *m_guesses.column("state");
        for (const StateValue& value : std::as_const(m_guesses.values)) {
            const QString shown = column.literal(value.text);
            if (const QString against = contradictionOf(value); !against.isEmpty())
                m_guesses.doubt(value.key(),
                                Tr::tr("%1 in %2 is read as: %3. But %4 does not agree in some rows.")
                                    .arg(shown, column.name, labelOfMeaning(value.meaning), m_guesses.nameOf(against)));
            if (!value.expected && hasRival(value))
                m_guesses.doubt(value.key(),
                                Tr::tr("%1 in %2 is read as: %3. But another value there seems to mean that.")
                                    .arg(shown, column.name, labelOfMeaning(value.meaning)));
        }
        const auto isFailure = [](const StateValue& each) { return each.meaning == Meaning::Failed && !each.expected; };
        if (std::ranges::none_of(m_guesses.values, isFailure) && !has("max_attempts") &&
            (in(JobState::Pending) & (isSet("error") | isSet("attempts"))).any())
            m_guesses.doubt("failed", Tr::tr("Nothing in a row seems to mark a job that has failed for good."));
        const RowTest retrying = m_guesses.hasMeaning(Meaning::Retrying);
        if (!m_guesses.due() && (retrying | m_guesses.hasMeaning(Meaning::Scheduled)).any())
            m_guesses.doubt(
                "due", Tr::tr("No column says when a job is due, so an overdue job looks like one that is scheduled."));
        else if (retrying.any() && !(retrying & m_guesses.isEarly()).any() && !wasPutOff(retrying))
            m_guesses.doubt("due", Tr::tr("All retries seem due already, so %1 may not say when they run.")
                                       .arg(m_guesses.due().value_or(SampledColumn()).name));
    }

    void doubtMarks()
    {
        const RowTest running = in(JobState::Running);
        const RowTest ended = isSet("finished") | isSet("done_flag");
        if (running.isNever() && ended.isNever() && in(JobState::Failed).isNever()) {
            m_guesses.doubt(
                "state",
                Tr::tr("No column seems to say whether a job waits, runs or has ended. All are shown as waiting."));
            return;
        }
        const bool locks = has("running_flag") || has("lease") || m_guesses.claimIsLock();
        // Some leave the lock on a job that has failed.
        const bool releases =
            has("running_flag") || ((m_waiting & isSet("error")).any() && !ended.mostly(isSet("claimed")));
        const RowTest unended = running | m_waiting;
        const bool disagree = has("claimed") && has("worker") &&
                              (unended.rows & (isSet("claimed").rows ^ isSet("worker").rows)).count(true) > 0;
        if (running.isNever())
            m_guesses.doubt("running",
                            Tr::tr("Nothing in a row seems to mark a job that runs, so it is shown as waiting."));
        else if ((!(locks && releases) && (running & isSet("error")).any()) || (running & m_guesses.isEarly()).any() ||
                 disagree || (has("lease") && (running & !m_guesses.isAhead(*m_guesses.column("lease"))).any()) ||
                 (!locks && !has("claimed")))
            m_guesses.doubt(
                "running",
                Tr::tr("Some jobs that are shown as running may only bear the marks of an earlier attempt."));
        const bool marked = has("failed") || has("failed_flag");
        // A job that needed several attempts and has no error shows that success clears it.
        const bool clearsErrors = m_guesses.attemptsIn(in(JobState::Done)).second > 1;
        if (in(JobState::Failed).isNever() || (!marked && !has("max_attempts") && !in(JobState::Failed).any() &&
                                               (in(JobState::Pending)&isSet("error")).any()))
            m_guesses.doubt("failed", Tr::tr("Nothing in a row seems to mark a job that has failed for good."));
        else if (!marked && !ended.isNever() && has("error") &&
                 (m_guesses.keepsOldErrors()
                      ? !has("max_attempts") || (in(JobState::Done)&isSet("error") & m_guesses.isExhausted()).any()
                      : !clearsErrors))
            m_guesses.doubt(
                "failed",
                Tr::tr("It is not known whether a finished job with a value in %1 has failed, or succeeded later.")
                    .arg(m_guesses.nameOf("error")));
        else if (mayComeBack(in(JobState::Failed)))
            m_guesses.doubt("failed",
                            Tr::tr("Some jobs that are shown as failed may be tried again, or may have been."));
    }

    bool mayComeBack(const RowTest& failed) const
    {
        const bool marked = has("failed") || has("failed_flag");
        const bool limitsRetries = has("max_attempts") && m_guesses.column("max_attempts")->isNamed(".*retr.*");
        if (!marked)
            return limitsRetries && (isSet("attempts") & (m_waiting | failed)).any();
        bool succeededLater = false;
        for (qsizetype row = 0; has("failed") && has("finished") && row < m_guesses.sample.rows; ++row) {
            const auto failedAt = m_guesses.column("failed")->instants[row];
            succeededLater |= failedAt && m_guesses.column("finished")->instants[row] > *failedAt + 2s;
        }
        return succeededLater || (failed & m_guesses.isEarly()).any() || hasAttemptsLeft(failed);
    }

    /// Whether a job that is not due yet has failed before.
    void doubtWaiting()
    {
        static const QRegularExpression earlier(
            R"((executions|retry_?count|attempts?|retries)\W{1,6}(i:)?[1-9]|\bFAILED\b)",
            QRegularExpression::CaseInsensitiveOption);
        for (const SampledColumn& column : std::as_const(m_guesses.sample.columns)) {
            const QBitArray tells = rowsWhere(m_guesses.sample.rows, [&](qsizetype row) {
                return in(JobState::Scheduled).rows.testBit(row) && column.values[row].toString().contains(earlier);
            });
            if (tells.count(true) > 0)
                m_guesses.doubt(
                    "attempts",
                    Tr::tr("Going by %1, some jobs that are shown as scheduled may be retries.").arg(column.name));
        }
        const RowTest byCountAlone =
            in(JobState::Retrying) & !m_guesses.hasMeaning(Meaning::Retrying) & !isSet("error");
        if (has("attempts") && byCountAlone.any() && !(!isSet("attempts")).any())
            m_guesses.doubt("attempts",
                            Tr::tr("%1 is never 0, so jobs that are shown as retrying may not have run yet.")
                                .arg(m_guesses.nameOf("attempts")));
    }

    /// Jobs that have failed for good may be parked in a queue of their own, where they look as if they waited.
    void doubtDeadLetters()
    {
        constexpr auto deadLetters = ".*(deadletter|dlq).*|(.*queue)?(dead|failed|poison)(queue|jobs|messages)?";
        QStringList named;
        for (const SampledColumn& column : std::as_const(m_guesses.sample.columns))
            named << (column.isNamed(".*(deadletter|dlq).*") ? column.distinct() : QStringList());
        const SampledColumn* queue = m_guesses.column(has("group") ? "group" : "task");
        for (const QString& name : queue != nullptr ? queue->distinct() : QStringList()) {
            if ((named.contains(name) || fits(plainName(name), deadLetters)) &&
                (queue->isAmong({name}) & m_waiting).any())
                m_guesses.doubt("dead letters",
                                Tr::tr("The jobs of %1 are shown as waiting, but may have failed for good.").arg(name));
        }
    }

    /// Whether a column that the states do not use could change some.
    bool mayBearOnStates(const SampledColumn& column) const
    {
        const RowTest unended = m_waiting | in(JobState::Running);
        const RowTest set = column.isSet();
        const bool varies = set.any() && (!set).any();
        if (column.isNamed(
                "(is)?(soft)?(deleted|paused|suspended|blocked|archived|disabled|expired|held|onhold|skipped|cancell?ed|"
                "discarded|dead|delay)(at|on|seconds|secs|ms)?"))
            return (unended & set).any();
        if (!has("state") && column.rankFor(purposeOf("state")) == 0 && !m_guesses.corrections.chosen.contains("state"))
            return set.any();
        if (column.isNamed("(is)?(active|enabled|ready)") && column.holdsFlags())
            return (m_waiting & !set).any();
        if (column.isNamed("(is|was)?(success|successful|succeeded|ok)") && column.holdsFlags())
            return (in(JobState::Done) & !set).any();
        if (column.isNamed("(exit|return|error)(code|status)|(is|has)?error(ed)?"))
            return (in(JobState::Done)&set).any();
        if (suits(column, purposeOf("state")) && !column.holdsNumbers() && !column.holdsFlags()) {
            QStringList ends;
            for (const QString& each : column.distinct()) {
                if (const auto usual = usualMeaningOf(each); usual && usual->meaning >= Meaning::Failed)
                    ends << each;
            }
            return (column.isAmong(ends) & !in(JobState::Failed) & !in(JobState::Cancelled) & !in(JobState::Retrying))
                .any();
        }
        // With no column of states, any mark that only some unfinished jobs bear may be one.
        return !has("state") && varies && (unended & set).any() && (column.hasTime().any() || column.holdsFlags()) &&
               !column.isNamed("last.*|.*id|.*(expir|available|priority|version|revision).*") &&
               (column.rankFor(purposeOf("claimed")) < 0 || (m_waiting & set).any());
    }

    void doubtOtherColumns()
    {
        for (qsizetype place = 0; place < m_guesses.sample.columns.size(); ++place) {
            const SampledColumn& column = m_guesses.sample.columns[place];
            const bool unused = !m_guesses.isUsed(place) || m_guesses.places.value("output", -1) == place;
            if (unused && !column.derived && mayBearOnStates(column))
                m_guesses.doubt("column " + column.name,
                                Tr::tr("%1 may bear on a job's state, and is not used for it.").arg(column.name));
        }
    }

    /// Some move a job to another table, or mark it there, when it is taken or has failed.
    void doubtNeighbours()
    {
        const auto stems = [](const QString& name) {
            QSet<QString> all;
            for (const QString& word : wordsOf(name))
                all << (word.endsWith('s') ? word.chopped(1) : word);
            return all;
        };
        const QSet<QString> own = stems(m_guesses.sample.table.name.name);
        QStringList tables;
        for (const QString& neighbour : std::as_const(m_guesses.sample.neighbours)) {
            const QSet<QString> words = stems(neighbour);
            const auto holds = [&](JobState state, const QString& pattern) {
                return !(has("state") && in(state).any()) &&
                       std::ranges::any_of(words - own, [&](const QString& each) { return fits(each, pattern); });
            };
            if (words.intersects(own + QSet<QString>{"job", "task", "trigger", "execution"}) &&
                (holds(JobState::Failed, "failed|dead|dlq|deadletter") ||
                 holds(JobState::Running, "claimed|fired|running|processing") ||
                 (!has("state") && holds(JobState::Done, "completed|finished|done|archived?"))))
                tables << neighbour;
        }
        if (!tables.isEmpty())
            m_guesses.doubt("tables", Tr::tr("Jobs or their states may also be in %1, which this does not read.")
                                          .arg(listSome(tables).text()));
    }

    Guesses& m_guesses;
    RowTest m_waiting;
};

} // namespace

void doubtStates(Guesses& guesses)
{
    Doubter(guesses).doubt();
}

} // namespace qs::profile::drafting
