#pragma once

#include "model/alerts/alerts.h"

namespace qs {

/// The open sources and their storage, for a thread with an event loop. No call waits.
class Workspace : public QObject {
    Q_OBJECT
public:
    template <typename T>
    using Reply = Monitor::Reply<T>;

    /// Silences and notifications for its sources, from the first call on.
    virtual Alerts& alerts() = 0;
    virtual const QList<Monitor*>& monitors() const = 0;
    /// Opens a saved source's name, a file or a URL, without saving it.
    virtual void open(const QString& argument) = 0;
    /// Connects once, and tells what is there.
    virtual void test(const SourceConfig& config, QObject* receiver, Reply<AssessmentPtr> reply) = 0;
    /// Saves a new source when `replaces` is null.
    virtual void save(const SourceConfig& config, Monitor* replaces, QObject* receiver, Reply<void> reply) = 0;
    virtual void setChangesAllowed(Monitor* monitor, bool allowed) = 0;
    virtual void setPassword(Monitor* monitor, const QString& password, bool remember) = 0;
    virtual void remove(Monitor* monitor) = 0;

    /// Writes the saved sources as a file for a team.
    virtual void exportSources(const QString& path, QObject* receiver, Reply<void> reply) = 0;
    virtual void readShared(const QString& path, QObject* receiver, Reply<QList<SourceConfig>> reply) = 0;
    virtual void importSources(const QList<SourceConfig>& shared, QObject* receiver, Reply<ImportResult> reply) = 0;

signals:
    void added(qs::Monitor* monitor);
    /// It is deleted soon after.
    void removed(qs::Monitor* monitor);
    /// The operator asked for this one, so it should come to the front.
    void opened(qs::Monitor* monitor);
    void problem(const QString& message);
    void noted(const QString& message);
};

} // namespace qs
