#pragma once

#include "model/domain/core/phrase.h"
#include "model/domain/core/row.h"
#include "model/domain/core/states.h"
#include "model/domain/core/timestamp.h"

namespace qs {

struct Worker {
    QString key;
    QString host;
    QString pid;
    Timestamp started;
    Timestamp heartbeat;
    bool stopRequested = false;
    RowRef row;

    /// Where the system gives each heartbeat a timeout of its own: the verdict by that, and the reason.
    std::optional<std::pair<Verdict, Phrase>> ownVerdict;
    /// Only a "worker" takes jobs. Others are a "dispatcher", a "scheduler", a "supervisor" and the like.
    QString role = "worker";
    /// Names, in which * stands for any text. Empty where the system does not store them.
    std::optional<QStringList> queues;
    /// What the system's own logs call it, where that is not its key.
    QString name;
    /// What it can run, in the words of `TaskLoad::needs`. Empty where the system does not store that.
    std::optional<QStringList> abilities;
    /// How many jobs it can run at once. Empty where the system does not store that.
    std::optional<int> slotCount;
    /// In a workflow engine: the first few of the activities that it holds, each with its workflow.
    QStringList activities;

    bool takesJobs() const { return role == "worker"; }
    /// False only where it is known not to.
    bool mayServe(const QString& queue) const;

    /// "web-2 · pid 7".
    Phrase label() const;
};

Phrase hostLabel(const QString& host);

} // namespace qs
