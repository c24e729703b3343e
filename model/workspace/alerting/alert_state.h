#pragma once

#include "model/alerts/alert_store.h"

namespace qs {

/// What the alerts' store and senders held when they were last looked at.
struct AlertState {
    QList<Silence> silences;
    /// Those that are saved.
    QList<Receiver> receivers;
    /// For each of those, and for each that only this program has.
    QMap<QString, ReceiverBacklog> backlogs;
    /// By the told name of the source, a slash, and the key of each of its findings.
    QMap<QString, FiringAlert> firing;
    /// For each source that has been looked at: whether another program, a watcher with receivers, tells of it.
    QHash<QString, bool> toldByAWatcher;
    /// Why alerts cannot be kept on disk; empty if they can.
    QString problem;
    /// By the steady clock. Zero before the first look.
    Duration at{};
};

} // namespace qs
