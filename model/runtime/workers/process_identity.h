#pragma once

#include <QString>

namespace qs::runtime {

/// Enough to tell later, from the same machine, whether this very process still exists.
struct ProcessIdentity {
    /// The boot and the namespaces in which the pid and the start time mean something. Empty when they cannot be told.
    QString space;
    qint64 pid = 0;
    /// The start time, which tells a process from a later one with the same pid.
    QString birth;

    static ProcessIdentity current();
    /// False for a process that is alive, stopped, or somewhere that we cannot look.
    bool isProvenDead() const;
};

} // namespace qs::runtime
