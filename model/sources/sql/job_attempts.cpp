#include "model/sources/sql/job_attempts.h"

namespace qs {

namespace {

/// Of one job, where the rows keep only their number. A job with more is looping, which its number shows.
constexpr int mostGuessedAttempts = 25;

JobAttempt::Outcome outcomeOf(JobState state)
{
    switch (state) {
    case JobState::Running: return JobAttempt::Outcome::Running;
    case JobState::Done: return JobAttempt::Outcome::Done;
    case JobState::Failed: return JobAttempt::Outcome::GaveUp;
    case JobState::Cancelled: return JobAttempt::Outcome::Cancelled;
    default: return JobAttempt::Outcome::Waiting;
    }
}

JobAttempt latestOf(const JobRow& row, Instant now)
{
    JobAttempt latest = row.stored;
    const bool retried = row.earlierOnes() > 0;
    latest.number = row.earlierOnes() + 1;
    latest.outcome = outcomeOf(row.state);
    if (latest.due && latest.created)
        latest.due = std::max(latest.due, latest.created);
    if (row.waits()) {
        latest.began.reset();
        latest.due = retried && latest.ended <= now ? std::max(latest.due, latest.ended) : latest.due;
    }
    if (latest.outcome == JobAttempt::Outcome::Waiting || row.state == JobState::Running)
        latest.ended.reset();
    latest.began = latest.began ? earlier(latest.began, latest.ended) : std::nullopt;
    // A job that is run ahead of its time falls due by that, and one that is cancelled before it never does.
    if (row.state == JobState::Cancelled && !latest.began && latest.due > latest.ended)
        latest.due.reset();
    else if (latest.due)
        latest.due = earlier(latest.due, earlier(latest.began, latest.ended));
    latest.firstDue = retried && latest.created ? latest.created : latest.due;
    // A row whose due time stays as it was says nothing of when a later attempt fell due.
    if (retried && !row.waits() && !row.retriesInNewRows && latest.due <= latest.created)
        latest.due.reset();
    // Where a job that gives up gets a new row too, that row is made as it ends, and was never due.
    const bool movedAside = row.state == JobState::Failed && !latest.began && latest.ended == latest.created;
    latest.arrival = !row.retriesInNewRows || (!retried && !movedAside);
    return latest;
}

/// An attempt before `latest`, of which nothing is known yet.
JobAttempt attemptBefore(const JobAttempt& latest, int number)
{
    return {.job = latest.job,
            .queue = latest.queue,
            .task = latest.task,
            .reference = latest.reference,
            .number = number,
            .outcome = JobAttempt::Outcome::Failed,
            .created = latest.created,
            .firstDue = latest.firstDue};
}

/// The attempt just before `latest`, as far as the job's own row tells of it.
std::optional<JobAttempt> lastInRow(const JobRow& row, const JobAttempt& latest, Instant now)
{
    JobAttempt last = attemptBefore(latest, latest.number - 1);
    if (row.retriesInNewRows) {
        last.ended = latest.created;
    } else if (latest.outcome == JobAttempt::Outcome::Waiting) {
        last.ended = row.stored.ended;
        last.began = row.stored.began ? earlier(row.stored.began, last.ended) : std::nullopt;
        last.due = last.number == 1 && last.began && row.stored.due <= last.began ? row.stored.due : std::nullopt;
        last.worker = row.stored.worker;
    }
    last.error = row.state == JobState::Failed ? QString() : row.stored.error;
    return last.ended && last.ended <= now ? std::optional(last) : std::nullopt;
}

/// Fills the numbers that `known` lacks, spread evenly from the job's arrival up to the next attempt that is known.
void addGuessed(const QMap<int, JobAttempt>& known, const JobAttempt& latest, JobAttempt::Outcome outcome, Instant now,
                QList<JobAttempt>& into)
{
    const int count = std::min(latest.number - 1, mostGuessedAttempts);
    for (int number = 1; latest.firstDue && number <= count; ++number) {
        if (known.contains(number))
            continue;
        const auto found = known.upperBound(number);
        const JobAttempt& next = found != known.end() ? *found : latest;
        const Instant until = earlier(earlier(next.began, next.ended), now).value_or(now);
        JobAttempt& guess = into.emplace_back(attemptBefore(latest, number));
        guess.outcome = outcome;
        guess.guessed = true;
        guess.began = guess.ended =
            std::min(until, *latest.firstDue + (until - *latest.firstDue) * (number - 1) / (next.number - 1));
    }
}

} // namespace

bool JobRow::waits() const
{
    if (state == JobState::Cancelled)
        return !stored.began || stored.due > stored.began;
    return outcomeOf(state) == JobAttempt::Outcome::Waiting;
}

int JobRow::earlierOnes() const
{
    return waits() ? stored.number : std::max(0, stored.number - 1);
}

void addAttemptsOf(const JobRow& row, const QList<JobAttempt>* listed, Instant now, QList<JobAttempt>& into)
{
    JobAttempt latest = latestOf(row, now);
    if (latest.number == 1) {
        into << std::move(latest);
        return;
    }
    QMap<int, JobAttempt> known;
    for (const JobAttempt& each : listed != nullptr ? *listed : QList<JobAttempt>()) {
        if (each.number >= 1 && each.number < latest.number && each.ended)
            known.insert(each.number, each);
    }
    if (const auto first = known.find(1); first != known.end() && first->due) {
        latest.firstDue = first->due = earlier(first->due, earlier(first->began, first->ended));
        first->arrival = true;
        latest.arrival = false;
    }
    // An attempt that a list of failures lacks did not fail, as when it was snoozed.
    const auto unlisted =
        listed != nullptr && !row.retriesInNewRows ? JobAttempt::Outcome::Cancelled : JobAttempt::Outcome::Failed;
    if (auto last = lastInRow(row, latest, now)) {
        last->outcome = unlisted;
        if (const auto found = known.find(last->number); found == known.end())
            known.insert(last->number, *last);
        else if (!found->began && last->began)
            std::tie(found->began, found->worker) = std::pair(earlier(last->began, found->ended), last->worker);
    }
    for (const JobAttempt& each : std::as_const(known)) {
        JobAttempt& attempt = into.emplace_back(each);
        attempt.job = each.job.isEmpty() ? latest.job : each.job;
        std::tie(attempt.queue, attempt.task, attempt.reference) =
            std::tie(latest.queue, latest.task, latest.reference);
        attempt.firstDue = latest.firstDue;
        attempt.laterJob = attempt.job == latest.job ? QString() : latest.job;
        attempt.created = attempt.job == latest.job ? latest.created : each.due;
    }
    if (!row.retriesInNewRows)
        addGuessed(known, latest, unlisted, now, into);
    into << std::move(latest);
}

} // namespace qs
