#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/domain/diagnosis/catalogue/finding_kind.h"

#include <functional>
#include <variant>

namespace qs {

/// The ways in which work can fail to get done.
enum class Symptom { Late, Failing, Missing, Repeated, RunningOut };

/// The folder that a kind is declared in, and its section in the reference.
enum class Topic { Workers, Queues, Failures, Schedules, Timers, Database, Watching };

/// A figure that a rule compares with: a duration, a whole number, or a share, which is shown in per cent.
template <typename Value>
struct Threshold {
    Value value;
    /// A sentence, with %1 in the value's place.
    const char* says;
    /// Why it has that value.
    const char* reason;

    constexpr Value operator*() const { return value; }
};

template <typename Value>
Threshold(Value, const char*, const char*) -> Threshold<Value>;

/// A threshold as the reference tells it.
struct ToldThreshold {
    template <typename Value>
    ToldThreshold(const Threshold<Value>& threshold) // NOLINT(*-explicit-*)
        : says(QString(threshold.says).arg(textOf(threshold.value))), reason(threshold.reason)
    {
    }

    QString says;
    QString reason;

private:
    static QString textOf(Duration span) { return formatDuration(span); }
    static QString textOf(double share) { return QString::number(100 * share) + '%'; }
    static QString textOf(std::integral auto count) { return QString::number(count); }
};

/// Raises the findings of one kind. It need not set their kind, nor their advice if that is the declared one.
using Rule = std::variant<std::function<QList<Finding>(const Assessment&)>,
                          std::function<std::optional<Finding>(const Assessment&)>>;

/// Whether two findings are about the same thing, so that the one can explain the other.
using Scope = std::function<bool(const Finding& cause, const Finding& effect, const Assessment& assessment)>;

/// How well a cause explains an effect that is in its scope. The best fit is taken.
enum class Fit { Certain, Strong, Likely, Possible };

struct Effect {
    FindingKind kind;
    /// With none, it is the whole source.
    Scope scope;
    Fit fit = Fit::Likely;
};

/// All that is known of one kind of finding.
struct KindInfo {
    /// Stable, for scripts, silences and alert rules.
    QString id;
    Topic topic;
    /// When it is raised, in English and Markdown, for the reference.
    QString meaning;
    std::optional<Symptom> is;
    QList<Symptom> explains;
    QList<ToldThreshold> thresholds;
    /// For a finding whose rule gives none.
    Phrase advice;

    /// None if it is raised by `sumsUp`, or by whoever opens or watches the source.
    QList<Rule> rules;
    /// Makes one finding out of those that no cause explains.
    std::function<std::optional<Finding>(const QList<Finding>& unexplained)> sumsUp;

    /// The kinds that can follow from it. These form no circle. A notice causes nothing.
    QList<Effect> causes;
    /// The kinds that can show the same fault from another side. One that has no cause is told under it.
    QList<Effect> covers;
    /// Adds to the remedy of the root cause that it is told under.
    std::function<void(Finding& root, const Finding& own)> amendsRemedy;

    /// The state of the tasks that it concerns.
    TaskState taskState = TaskState::Fine;
    /// The queues that it concerns are behind, however short their wait.
    bool holdsQueues = false;
    /// It is also a doubt, with its id as the cause.
    bool raisesDoubt = false;
    /// Even as a notice, it keeps the source from being shown as fine.
    bool mayHideADeath = false;
};

/// Specialised once for each kind. A kind that lacks that does not link.
template <FindingKind>
KindInfo declareKind();

} // namespace qs
