#include "model/domain/comparison/comparison.h"

#include <QMap>
#include <QSet>

#include <cmath>
#include <numeric>

namespace qs {

namespace {

using SharedField = SharedValue::Field;

/// How often jobs that have nothing in common may show any strong value, however many values are tried.
constexpr double chanceAllowed = 0.002;
/// A strong value's share is this far above the others', at these odds. Less would not explain much.
constexpr double leastLead = 0.2;
constexpr double leastOdds = 3;
/// Two jobs can be one piece of work, so a strong value has more.
constexpr qsizetype fewestHolders = 3;
/// Rarer values are not listed.
constexpr double leastListedShare = 0.05;
/// A worker that was last seen this long before any of the others had no chance to run one of them.
constexpr Duration longestAbsence = 15min;

const QStringList& fieldNames()
{
    static const QStringList names{"host", "worker", {}, "key", "task", "queue", "error"};
    return names;
}

using NameAndValue = std::pair<QString, QString>;

/// Empty if the job's rows do not tell the field. Arguments with a name in `unclear` go by their paths.
std::optional<QList<NameAndValue>> valuesOf(const ComparedJob& job, SharedField field, const QSet<QString>& unclear)
{
    const auto one = [field](const QString& value) {
        return value.isEmpty() ? QList<NameAndValue>()
                               : QList<NameAndValue>{{fieldNames().at(static_cast<int>(field)), value}};
    };
    switch (field) {
    case SharedField::Host: return job.host.isEmpty() ? std::nullopt : std::optional(one(job.host));
    case SharedField::Worker: return job.worker.isEmpty() ? std::nullopt : std::optional(one(job.worker));
    case SharedField::Key: return job.input ? std::optional(one(job.input->key)) : std::nullopt;
    case SharedField::Task: return one(job.task);
    case SharedField::Queue: return one(job.queue);
    case SharedField::Error: return one(job.error);
    case SharedField::Argument: break;
    }
    if (!job.input)
        return {};
    QList<NameAndValue> values;
    for (const Argument& each : job.input->arguments) {
        const QString& name = unclear.contains(each.name) ? each.path : each.name;
        if (!each.secret)
            values.append({fieldNames().contains(name) ? "arguments." + name : name, each.value});
    }
    return values;
}

/// The short names that some job cannot use, so that one argument has one name in all jobs.
QSet<QString> unclearNames(const QList<ComparedJob>& jobs)
{
    QSet<QString> names;
    for (const ComparedJob& job : jobs) {
        for (const Argument& each : job.input ? job.input->arguments : QList<Argument>()) {
            if (each.name.contains('.'))
                names << each.name.section('.', -1);
        }
    }
    return names;
}

struct Sides {
    qsizetype these = 0;
    qsizetype others = 0;
};

/// By task, or under one empty name.
using Strata = QMap<QString, Sides>;

/// The chance of each number of holders among these, were the holders dealt out at random.
std::vector<double> chancesOfHolders(const Sides& all, qsizetype holders)
{
    const qsizetype least = std::max<qsizetype>(0, holders - all.others);
    const qsizetype most = std::min(all.these, holders);
    std::vector<double> chances(most + 1, -std::numeric_limits<double>::infinity());
    chances[least] = 0;
    for (qsizetype count = least; count < most; ++count)
        chances[count + 1] =
            chances[count] + std::log(static_cast<double>((holders - count) * (all.these - count)) /
                                      static_cast<double>((count + 1) * (all.others - holders + count + 1)));
    const double highest = std::ranges::max(chances);
    for (double& each : chances)
        each = std::exp(each - highest);
    const double sum = std::reduce(chances.begin(), chances.end());
    for (double& each : chances)
        each /= sum;
    return chances;
}

/// Fisher's exact test, over several strata: the chance of at least so many holders among these.
double chanceOfSoMany(const Strata& all, const Strata& holders)
{
    std::vector<double> total{1};
    qsizetype seen = 0;
    for (const auto& [stratum, held] : holders.asKeyValueRange()) {
        const std::vector<double> chances = chancesOfHolders(all.value(stratum), held.these + held.others);
        std::vector<double> both(total.size() + chances.size() - 1);
        for (size_t before = 0; before < total.size(); ++before) {
            for (size_t here = 0; here < chances.size(); ++here)
                both[before + here] += total[before] * chances[here];
        }
        total = std::move(both);
        seen += held.these;
    }
    return std::reduce(total.begin() + seen, total.end());
}

bool isFarAbove(double share, double others)
{
    return share - others >= leastLead && share * (1 - others) >= leastOdds * others * (1 - share);
}

/// How often each value of one field occurs on either side.
class ValueTally {
public:
    ValueTally(SharedField field, const QList<ComparedJob>& these, const Contrast& contrast) : m_field(field)
    {
        const QSet<QString> unclear =
            field == SharedField::Argument ? unclearNames(these + contrast.others) : QSet<QString>();
        for (const ComparedJob& job : these)
            add(job, contrast.byTask ? job.task : QString(), &Sides::these, unclear);
        for (const ComparedJob& job : contrast.others) {
            if (const QString stratum = contrast.byTask ? job.task : QString(); m_all.contains(stratum)) {
                add(job, stratum, &Sides::others, unclear);
                m_oldestOther = std::min(m_oldestOther, job.at);
            }
        }
    }

    /// Those that occur often enough to come out as strong.
    qsizetype valuesTried() const
    {
        return std::ranges::count_if(
            m_values, [](const Held& each) { return each.all.these + each.all.others >= fewestHolders; });
    }

    QList<SharedValue> judge(double chance) const
    {
        QList<SharedValue> values;
        for (const auto& [named, held] : m_values.asKeyValueRange()) {
            SharedValue value{m_field, named.first, named.second, held.all.these, m_these};
            if (value.count < std::min<qsizetype>(2, m_these) || value.share() < leastListedShare)
                continue;
            double compared = 0;
            double holders = 0;
            double expected = 0;
            for (const auto& [stratum, all] : m_all.asKeyValueRange()) {
                if (all.others == 0)
                    continue;
                const Sides here = held.byStratum.value(stratum);
                value.others += all.others;
                compared += static_cast<double>(all.these);
                holders += static_cast<double>(here.these);
                expected += static_cast<double>(all.these * here.others) / static_cast<double>(all.others);
            }
            if (compared > 0) {
                value.othersShare = expected / compared;
                value.strong = value.count >= fewestHolders && !wasGoneBeforeTheOthers(held) &&
                               isFarAbove(std::min(value.share(), holders / compared), *value.othersShare) &&
                               chanceOfSoMany(m_all, held.byStratum) <= chance;
            }
            if (value.othersShare <= value.share())
                values << value;
        }
        return values;
    }

private:
    struct Held {
        Sides all;
        Strata byStratum;
        Instant latest;
    };

    void add(const ComparedJob& job, const QString& stratum, qsizetype Sides::* side, const QSet<QString>& unclear)
    {
        const auto values = valuesOf(job, m_field, unclear);
        if (!values)
            return;
        ++(m_all[stratum].*side);
        m_these += side == &Sides::these ? 1 : 0;
        for (const NameAndValue& each : QSet<NameAndValue>(values->begin(), values->end())) {
            Held& held = m_values[each];
            ++(held.all.*side);
            ++(held.byStratum[stratum].*side);
            held.latest = std::max(held.latest, job.at);
        }
    }

    bool wasGoneBeforeTheOthers(const Held& held) const
    {
        return (m_field == SharedField::Host || m_field == SharedField::Worker) &&
               held.latest + longestAbsence < m_oldestOther;
    }

    SharedField m_field;
    Strata m_all;
    qsizetype m_these = 0;
    QHash<NameAndValue, Held> m_values;
    Instant m_oldestOther = Instant::max();
};

} // namespace

QList<SharedValue> sharedValues(const QList<ComparedJob>& these, const QList<Contrast>& contrasts)
{
    std::vector<ValueTally> tallies;
    qsizetype tried = 1;
    for (const Contrast& contrast : contrasts) {
        for (const SharedField field : contrast.fields)
            tried += tallies.emplace_back(field, these, contrast).valuesTried();
    }
    QList<SharedValue> values;
    for (const ValueTally& tally : tallies)
        values << tally.judge(chanceAllowed / static_cast<double>(tried));
    std::ranges::sort(values, {}, [](const SharedValue& each) {
        // An error tells how jobs fail and not which do, so it follows the rest.
        const bool last = each.field == SharedField::Error;
        const double lead = each.share() - each.othersShare.value_or(0);
        return std::tuple(!each.strong, each.strong && last, -std::round(1000 * lead), each.field, each.id());
    });
    return values;
}

} // namespace qs
