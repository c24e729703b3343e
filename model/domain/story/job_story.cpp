#include "model/domain/story/job_story.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/domain/failures/error_headline.h"

#include <QRegularExpression>

namespace qs {

namespace {

using Mentioned = StoryLine::Mention::Kind;
using Outcome = JobAttempt::Outcome;

QString asSentence(const QString& text)
{
    const QString line = text.simplified();
    return line.isEmpty() || QString(".!?…").contains(line.back()) ? line : line + '.';
}

QString headlineOfError(const QString& error)
{
    return QString::fromStdString(failures::headlineOf(error.toStdString())).left(300);
}

/// As whole words and in their order, since a queue may be called "queue" and a worker "1".
void locateMentions(StoryLine& line)
{
    qsizetype from = line.text.indexOf(' ');
    for (StoryLine::Mention& each : line.mentions) {
        const QRegularExpression words("(?<!\\w)" + QRegularExpression::escape(each.words) + "(?!\\w)");
        each.start = each.words.isEmpty() ? -1 : line.text.indexOf(words, std::max(from, each.start));
        from = each.start < 0 ? from : each.start + each.words.size();
    }
    line.mentions.removeIf([](const StoryLine::Mention& each) { return each.start < 0; });
}

/// For a recording or a snapshot, which has only the job's row and its list of failures.
QList<JobAttempt> attemptsInRow(const JobDetail& detail)
{
    static const QMap<JobState, Outcome> outcomes{{JobState::Running, Outcome::Running},
                                                  {JobState::Stuck, Outcome::Running},
                                                  {JobState::Done, Outcome::Done},
                                                  {JobState::Failed, Outcome::GaveUp},
                                                  {JobState::Retrying, Outcome::Failed}};
    const Job& job = detail.job;
    const int latest = std::max(1, job.attempts);
    QList<JobAttempt> attempts;
    for (const Attempt& each : detail.failedAttempts) {
        if (each.number < latest || !outcomes.contains(job.state))
            attempts << JobAttempt{.number = each.number,
                                   .outcome = Outcome::Failed,
                                   .ended = each.at,
                                   .error = headlineOfError(each.error)};
    }
    if (outcomes.contains(job.state))
        attempts << JobAttempt{.number = latest,
                               .outcome = outcomes[job.state],
                               .due = latest == 1 && job.due.at <= job.claimed.at ? job.due.at : std::nullopt,
                               .began = job.claimed.at,
                               .ended = job.isClaimed() ? std::nullopt : job.finished.at,
                               .worker = job.workerKey};
    return attempts;
}

class StoryTeller {
public:
    StoryTeller(const JobDetail& detail, const Assessment& assessment)
        : m_detail(detail), m_job(detail.job), m_assessment(assessment)
    {
    }

    QList<StoryLine> tell(const JobRecords& records)
    {
        tellArrival();
        tellAttempts();
        if (m_job.state == JobState::Cancelled)
            m_lines << StoryLine{m_job.finished,
                                 asSentence(m_job.reason.isEmpty() ? labelOf(m_job.state) : m_job.reason.text())};
        for (const JobAction& each : records.actions)
            tellAction(each);
        tellPresent();
        tellIncidents(records);
        for (const Phrase& each : records.gaps)
            m_lines << StoryLine{.text = asSentence(each.text())};
        for (StoryLine& line : m_lines)
            locateMentions(line);
        return m_lines;
    }

private:
    void tellArrival()
    {
        const JobOrigin& origin = m_detail.origin;
        StoryLine line{.time = m_job.created};
        QStringList parts{m_job.queue.isEmpty() ? Tr::tr("Enqueued.") : Tr::tr("Enqueued in %1.").arg(m_job.queue)};
        line.mentions << StoryLine::Mention{Mentioned::Queue, m_job.queue, m_job.queue};
        if (origin.kind == JobOrigin::Kind::Schedule) {
            parts << (origin.name.isEmpty() ? Tr::tr("A schedule made it.")
                                            : Tr::tr("The schedule %1 made it.").arg(origin.name));
            line.mentions << StoryLine::Mention{Mentioned::Schedule, origin.name, origin.name};
        } else if (origin.kind == JobOrigin::Kind::Workflow) {
            parts << (origin.name.isEmpty() ? Tr::tr("A workflow made it.")
                                            : Tr::tr("The workflow %1 made it.").arg(origin.name));
            line.mentions << StoryLine::Mention{Mentioned::Workflow, origin.name,
                                                m_job.row.seen.value("run").toString()};
        } else if (origin.kind == JobOrigin::Kind::Enqueue) {
            parts << Tr::tr("An enqueue made it, not a schedule or a workflow.");
        }
        if (!m_job.reference.isEmpty() && m_job.reference != origin.name)
            parts << Tr::tr("Its reference is %1.").arg(m_job.reference.simplified());
        if (m_job.priority != 0)
            parts << Tr::tr("Its priority is %1.").arg(m_job.priority);
        line.text = parts.join(' ');
        m_lines << line;
    }

    void tellAttempts()
    {
        QList<JobAttempt> attempts = m_detail.attempts.isEmpty() ? attemptsInRow(m_detail) : m_detail.attempts;
        const int begun = attempts.isEmpty()
                              ? m_job.attempts
                              : attempts.last().number - (attempts.last().outcome == Outcome::Waiting ? 1 : 0);
        attempts.removeIf([](const JobAttempt& each) {
            return each.guessed || each.outcome == Outcome::Waiting ||
                   (each.outcome == Outcome::Cancelled && !each.began);
        });
        // The job's own row has the error of its latest failure.
        const QString stored = m_detail.error.isEmpty() ? m_job.failure : headlineOfError(m_detail.error);
        const int failedLast = m_job.state == JobState::Done || m_job.isClaimed() ? begun - 1 : begun;
        int next = 1;
        for (JobAttempt& each : attempts) {
            tellUnrecorded(next, each.number - 1, each.number - 1 == failedLast ? stored : QString());
            if (each.error.isEmpty() && each.number == failedLast)
                each.error = stored;
            tellAttempt(each);
            next = each.number + 1;
        }
        if (m_job.state != JobState::Cancelled)
            tellUnrecorded(next, begun, stored);
    }

    void tellUnrecorded(int first, int last, const QString& lastError)
    {
        if (first > last)
            return;
        QString text = first == last
                           ? Tr::tr("The rows do not tell when and where try %1 ran.").arg(first)
                           : Tr::tr("The rows do not tell when and where tries %1 to %2 ran.").arg(first).arg(last);
        if (!lastError.isEmpty())
            text += ' ' + Tr::tr("The last error: %1").arg(asSentence(m_lastError = lastError));
        m_lines << StoryLine{.text = text};
    }

    void tellAttempt(const JobAttempt& attempt)
    {
        const JudgedWorker* living = m_assessment.worker(attempt.worker);
        const QString worker = living != nullptr ? living->worker.label().text() : attempt.worker.simplified();
        StoryLine line{.time = attempt.began && attempt.began == m_job.claimed.at
                                   ? m_job.claimed
                                   : Timestamp::of(earlier(attempt.began, attempt.ended))};
        if (living != nullptr)
            line.mentions << StoryLine::Mention{Mentioned::Worker, worker, attempt.worker,
                                                Tr::tr("Try %1").arg(attempt.number).size()};
        const QString number = QString::number(attempt.number);
        line.text =
            worker.isEmpty()
                ? Tr::tr("Try %1").arg(number)
                : (living != nullptr ? Tr::tr("Try %1 on %2") : Tr::tr("Try %1 on the worker %2")).arg(number, worker);
        if (attempt.due && attempt.began && *attempt.began - *attempt.due >= 1s)
            line.text = Tr::tr("%1, after a wait of %2").arg(line.text, formatSpan(*attempt.began - *attempt.due));
        line.text += ". " + endOf(attempt, line);
        m_lines << line;
    }

    QString endOf(const JobAttempt& attempt, StoryLine& line)
    {
        if (attempt.outcome == Outcome::Running)
            return m_job.progress ? Tr::tr("It is under way, and %1% done.").arg(qRound(*m_job.progress * 100))
                                  : Tr::tr("It is under way.");
        if (attempt.outcome == Outcome::Cancelled)
            return Tr::tr("It ended with no result.");
        const bool done = attempt.outcome == Outcome::Done;
        const bool putOff = attempt.outcome == Outcome::Failed &&
                            meaningOf(attempt.error, m_assessment.traits().errors) == ErrorMeaning::PutOff;
        const QString word = putOff ? Tr::tr("Put off") : labelOf(done ? JobState::Done : JobState::Failed);
        if (!putOff)
            line.mentions << StoryLine::Mention{done ? Mentioned::Success : Mentioned::Failure, word};
        // Where the rows keep one time for both, they do not tell how long it took.
        QString text = attempt.began && attempt.ended > attempt.began
                           ? Tr::tr("%1 in %2").arg(word, formatBriefSpan(*attempt.ended - *attempt.began))
                           : word;
        if (done || attempt.error.isEmpty())
            text += '.';
        else if (std::exchange(m_lastError, attempt.error) == attempt.error)
            text = Tr::tr("%1, with the same error.").arg(text);
        else
            text += ": " + asSentence(attempt.error);
        return attempt.outcome == Outcome::GaveUp ? text + ' ' + Tr::tr("It gave up.") : text;
    }

    void tellAction(const JobAction& action)
    {
        QStringList parts{action.reason.isEmpty() ? Tr::tr("%1 used “%2”.").arg(action.who, action.title)
                                                  : Tr::tr("%1 used “%2”, with the reason “%3”.")
                                                        .arg(action.who, action.title, action.reason.simplified())};
        if (action.skipped)
            parts << Tr::tr("This job was skipped: %1").arg(asSentence(action.note.text()));
        const auto later = std::find_if(m_lines.begin() + 1, m_lines.end(),
                                        [&](const StoryLine& each) { return each.time.at > action.at; });
        m_lines.insert(
            later, {Timestamp::of(action.at), parts.join(' '), {{Mentioned::Receipt, action.title, action.receipt}}});
    }

    void tellPresent()
    {
        if (m_job.state == JobState::Done || m_job.state == JobState::Cancelled)
            return;
        StoryLine line;
        const Instant now = m_assessment.now();
        QStringList parts;
        // The last try has said so already.
        if (m_job.state != JobState::Failed || !m_job.assumptions.isEmpty())
            parts << asSentence(withAssumptions(m_job.reason, m_job.assumptions).text());
        if (const auto& hold = m_job.hold) {
            parts = {
                hold->holder.isEmpty()
                    ? Tr::tr("Held: it waits for %1.").arg(hold->label().text())
                    : Tr::tr("Held: it waits for %1, which the job #%2 has.").arg(hold->label().text(), hold->holder)};
            line.mentions << StoryLine::Mention{Mentioned::HoldKey, hold->key, hold->key};
            if (!hold->holder.isEmpty())
                line.mentions << StoryLine::Mention{Mentioned::Job, '#' + hold->holder, hold->holder};
        }
        if (const auto due = m_job.due.at; due && !m_job.isClaimed() && m_job.state != JobState::Failed)
            parts << (*due > now ? Tr::tr("It is due in %1.").arg(formatSpan(*due - now))
                                 : Tr::tr("It has been due for %1.")
                                       .arg(formatSpan(now - std::max(*due, m_job.created.at.value_or(*due)))));
        line.text = parts.join(' ').trimmed();
        if (!line.text.isEmpty())
            m_lines << line;
    }

    void tellIncidents(const JobRecords& records)
    {
        for (const Incident& each : records.incidents.value_or(QList<Incident>())) {
            const QString title = each.title.text();
            m_lines << StoryLine{.text = (each.ended ? Tr::tr("It was part of the incident “%1”.")
                                                     : Tr::tr("It is part of the ongoing incident “%1”."))
                                             .arg(title),
                                 .mentions = {{Mentioned::Incident, title, each.id}}};
        }
        if (records.incidents && records.incidents->isEmpty() && m_job.state == JobState::Failed)
            m_lines << StoryLine{.text = Tr::tr("It is part of no known incident.")};
    }

    const JobDetail& m_detail;
    const Job& m_job;
    const Assessment& m_assessment;
    QList<StoryLine> m_lines;
    QString m_lastError;
};

} // namespace

QList<StoryLine> storyOf(const JobDetail& detail, const JobRecords& records, const Assessment& assessment)
{
    return StoryTeller(detail, assessment).tell(records);
}

} // namespace qs
