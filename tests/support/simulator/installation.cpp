#include "tests/support/simulator/installation.h"

#include "model/domain/core/settings.h"
#include "tests/support/simulator/random.h"

#include <algorithm>

namespace qs::sim {

namespace {

/// Monday, 5 January 2026.
constexpr Micros usualOrigin = 1'767'571'200 * second;

std::vector<Micros> healthyMoments(const Plan& plan)
{
    const Micros from = plan.end - day;
    Random random(plan.seed, 1);
    std::vector<Micros> moments;
    for (Micros at = from; at < plan.end; at += 3 * hour)
        moments.push_back(at + random.whole(0, 3 * 3600 - 1) * second);
    // These are when a healthy installation looks its worst.
    for (const Task& task : plan.tasks) {
        if (task.batch <= 1)
            continue;
        const Micros latest = plan.end - (plan.end - plan.origin - task.phase) % task.every;
        moments.push_back(latest + random.whole(120, 400) * second);
        moments.push_back(latest + random.whole(600, 1800) * second);
    }
    if (!plan.deploys.empty() && plan.deploys.back() > from) {
        moments.push_back(plan.deploys.back() + random.whole(10, 60) * second);
        moments.push_back(plan.deploys.back() + random.whole(120, 420) * second);
    }
    std::ranges::sort(moments);
    return moments;
}

Fault describe(const FaultyRun& run)
{
    const Injection& given = run.injection;
    const Plan& plan = run.plan;
    const Task& task = plan.tasks[given.task];
    const auto errorOf = [&](Trouble trouble) { return QString::fromStdString(errorClass(plan.system, trouble)); };
    Fault fault{.sort = given.sort,
                .start = instantOf(given.start),
                .firstSign = instantOf(std::ranges::min(run.harms, {}, &Harm::touched).touched),
                .queue = QString::fromStdString(task.queue)};
    if (given.end != never)
        fault.end = instantOf(given.end);
    switch (given.sort) {
    case FaultSort::WorkersDie:
    case FaultSort::WorkersLeave: fault.culprit = fault.queue; break;
    case FaultSort::BadHost: {
        fault.host = QString::fromStdString(plan.hostName(given.host, static_cast<int>(plan.deploys.size())));
        fault.error = errorOf(Trouble::DiskFull);
        // Only Oban keeps the host with the job. Two others keep its worker, whose row has the host while it lives.
        const bool keepsWorker = plan.system == System::Cakephp || plan.system == System::GoodJob;
        if (plan.system == System::Oban || (keepsWorker && plan.pools[task.pool].cronEvery == 0))
            fault.culprit = fault.host;
        else
            fault.culprit = plan.system == System::Cakephp ? fault.queue : fault.error;
        break;
    }
    case FaultSort::BadTenant:
        fault.queue.clear();
        fault.error = errorOf(Trouble::Unauthorized);
        fault.culprit = fault.tenant = tenants.at(given.tenant);
        break;
    default: fault.culprit = fault.task = QString::fromStdString(task.name); break;
    }
    if (given.sort == FaultSort::NewError || given.sort == FaultSort::EndlessBackoff)
        fault.error = errorOf(given.sort == FaultSort::NewError ? Trouble::Bug : Trouble::RateLimited);
    return fault;
}

std::optional<double> percentile(std::vector<Micros>& spans, std::size_t percent)
{
    if (spans.empty())
        return {};
    Micros* ranked = spans.data() + (spans.size() * percent + 99) / 100 - 1;
    std::nth_element(spans.data(), ranked, spans.data() + spans.size());
    return secondsOf(*ranked);
}

} // namespace

Installation::Installation(const Spec& spec)
{
    build(spec, usualOrigin);
    if (spec.lastMoment)
        build(spec, usualOrigin + microsOf(*spec.lastMoment) / second * second - microsOf(m_moments.back()));
}

void Installation::build(const Spec& spec, Micros origin)
{
    m_plan = makePlan(spec.system, spec.sort, spec.seed, spec.jobs, spec.days, origin);
    std::vector<Micros> moments;
    if (spec.fault == FaultSort::None) {
        moments = healthyMoments(m_plan);
        m_until = std::max(m_plan.end, moments.back()) + 2 * hour;
        m_truth = simulate(m_plan, makeJobs(m_plan, m_until), {}, m_until);
    } else {
        FaultyRun run = runWithFault(m_plan, spec.fault, spec.faultLasts ? spec.faultLasts->count() : never);
        m_fault = describe(run);
        m_plan = std::move(run.plan);
        m_truth = std::move(run.truth);
        m_until = run.until;
        m_harms = std::move(run.harms);
        moments = std::move(run.moments);
    }
    m_moments.resize(moments.size());
    std::ranges::transform(moments, m_moments.begin(), instantOf);
}

QMap<QString, QString> Installation::settings() const
{
    if (system() == System::Laravel)
        return {{"time-zone", "UTC"}};
    if (system() != System::Cakephp)
        return {};
    QMap<QString, QString> given{
        {"time-zone", "UTC"}, {"requeue-timeout", formatDuration(Duration(claimTimeout))}, {"retries", "1"}};
    for (const Task& task : m_plan.tasks) {
        if (task.maxAttempts != 2)
            given[setting::taskRetries(QString::fromStdString(task.name))] = QString::number(task.maxAttempts - 1);
    }
    return given;
}

Toll Installation::toll(Instant at) const
{
    const Micros now = microsOf(at);
    Toll toll;
    for (const Harm& harm : m_harms) {
        toll.late += harm.late <= now && harm.failed > now ? 1 : 0;
        toll.missing += harm.missing <= now ? 1 : 0;
        if (harm.failed > now)
            continue;
        const State state = standing(m_truth.jobs[harm.job], now).state;
        ++toll.failed;
        toll.recovered += state == State::Done ? 1 : 0;
        toll.stillFailed += state == State::Failed ? 1 : 0;
    }
    return toll;
}

Figures Installation::figures(const TimeRange& range, const Scope& scope) const
{
    const Micros from = microsOf(range.from);
    const Micros to = microsOf(range.to);
    const auto within = [=](Micros at) { return at >= from && at < to ? 1 : 0; };
    std::vector<char> wanted;
    wanted.reserve(m_plan.tasks.size());
    for (const Task& task : m_plan.tasks)
        wanted.push_back(static_cast<char>((scope.queue.isEmpty() || scope.queue.toStdString() == task.queue) &&
                                           (scope.task.isEmpty() || scope.task.toStdString() == task.name)));

    Figures figures;
    std::vector<Micros> waits;
    std::vector<Micros> runs;
    for (const Job& job : m_truth.jobs) {
        if (job.created >= to)
            break;
        if (job.ended < from || !wanted[job.task])
            continue;
        figures.arrived += within(job.due);
        Micros due = job.due;
        for (int index = job.firstAttempt; index >= 0 && m_truth.attempts[index].start < to;) {
            const Attempt& attempt = m_truth.attempts[index];
            if (within(attempt.start))
                waits.push_back(attempt.start - attempt.due);
            if (attempt.outcome == Outcome::Done && within(attempt.end))
                runs.push_back(attempt.end - attempt.start);
            else
                (attempt.outcome == Outcome::Throttled ? figures.throttled : figures.failed) += within(attempt.end);
            figures.busySeconds +=
                secondsOf(std::max<Micros>(0, std::min(attempt.end, to) - std::max(attempt.start, from)));
            due = attempt.retryAt;
            index = attempt.next;
        }
        figures.waiting += due < to ? 1 : 0;
    }
    figures.started = static_cast<int>(waits.size());
    figures.finished = static_cast<int>(runs.size());
    figures.waitP50 = percentile(waits, 50);
    figures.waitP95 = percentile(waits, 95);
    figures.runP50 = percentile(runs, 50);
    figures.runP95 = percentile(runs, 95);
    return figures;
}

Standing Installation::standing(const Job& job, Micros at) const
{
    Standing now;
    if (job.created > at)
        return now;
    for (int index = job.firstAttempt; index >= 0 && m_truth.attempts[index].start <= at; index = now.last->next) {
        now.last = &m_truth.attempts[index];
        if (now.last->settled <= at && now.last->retryAt != never && now.last->outcome != Outcome::Lost)
            now.postponed = now.last;
    }
    if (!now.last)
        now.state = job.due > at ? State::Scheduled : State::Pending;
    else if (now.last->settled > at)
        now.state = State::Running;
    else if (job.ended <= at)
        now.state = now.last->outcome == Outcome::Done ? State::Done : State::Failed;
    else if (now.last->retryAt <= at && system() != System::Cakephp)
        now.state = State::Pending;
    else
        now.state =
            now.last->outcome == Outcome::Throttled && system() == System::Oban ? State::Scheduled : State::Retrying;
    return now;
}

QMap<QString, int> Installation::states(Instant at) const
{
    std::array<int, stateNames.size()> counts{};
    for (const Job& job : m_truth.jobs)
        ++counts.at(static_cast<std::size_t>(standing(job, microsOf(at)).state));
    QMap<QString, int> named;
    for (std::size_t state = 1; state < counts.size(); ++state) {
        if (counts.at(state) > 0)
            named[stateNames.at(state)] = counts.at(state);
    }
    return named;
}

} // namespace qs::sim
