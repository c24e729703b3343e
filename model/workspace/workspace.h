#pragma once

#include "model/alerts/source_glance.h"
#include "model/workspace/sources/saved_sources.h"

namespace qs {

class Alerts;

/// Monitors for the saved sources and for those opened by hand. It follows the file of saved
/// sources, so that the command line's `source lock` reaches an open window. For a thread with an event loop; no call
/// waits.
class Workspace : public QObject {
    Q_OBJECT

public:
    template <typename T>
    using Reply = Monitor::Reply<T>;

    /// `overrides` are KEY=VALUE settings for whatever `open` opens.
    Workspace(Environment environment, SavedSources saved, QStringList overrides = {});
    ~Workspace() override;
    Q_DISABLE_COPY_MOVE(Workspace)

    /// Silences and alerts for its sources, from the first call on.
    Alerts& alerts();
    const QList<Monitor*>& monitors() const { return m_monitors; }
    /// Opens a saved source's name, a file or a URL, without saving it.
    void open(const QString& argument);
    /// Connects once, and tells what is there.
    void test(const SourceConfig& config, QObject* receiver, Reply<AssessmentPtr> reply);
    /// Saves a new source when `replaces` is null.
    void save(const SourceConfig& config, Monitor* replaces, QObject* receiver, Reply<void> reply);
    void setChangesAllowed(Monitor* monitor, bool allowed);
    void setPassword(Monitor* monitor, const QString& password, bool remember);
    void remove(Monitor* monitor);

    /// Writes the saved sources as a file for a team.
    void exportSources(const QString& path, QObject* receiver, Reply<void> reply);
    void readShared(const QString& path, QObject* receiver, Reply<QList<SourceConfig>> reply);
    void importSources(const QList<SourceConfig>& shared, QObject* receiver, Reply<ImportResult> reply);

    /// Opens a source without saving it, and brings it to the front.
    Monitor* show(const SourceConfig& config);
    /// Saves a source, unless its database is saved already.
    void saveUnlessKnown(const SourceConfig& config);

signals:
    void added(qs::Monitor* monitor);
    /// It is deleted soon after.
    void removed(qs::Monitor* monitor);
    /// The operator asked for this one, so it should come to the front.
    void opened(qs::Monitor* monitor);
    void problem(const QString& message);
    void noted(const QString& message);

private:
    /// The function is for `m_storage`'s thread, where it looks up a source's identity for `m_identities`.
    std::function<SourceConfig(const SourceConfig&)> identifier();
    void reload();
    void follow(const QList<SourceConfig>& stored);
    void takeStored(const SourceConfig& stored);
    Monitor* add(const SourceConfig& config);
    void close(Monitor* monitor);
    Monitor* watching(const db::Address& address) const;
    Monitor* savedAs(const QString& name) const;
    void report(const Result<void>& result);

    Environment m_environment;
    SavedSources m_saved;
    QStringList m_overrides;
    QList<Monitor*> m_monitors;
    /// The file as last read, by name. Only what changes there is passed on, so overrides and typed passwords last.
    QMap<QString, SourceConfig> m_stored;
    /// By the identity as written. Following a file's links needs I/O, which this thread must not do.
    QHash<QString, QString> m_identities;
    QString m_fileProblem;
    QTimer m_reloadTimer;
    std::unique_ptr<Alerts> m_alerts;
    /// The file and the keychain are touched here alone, in order.
    SerialExecutor m_storage;
    SerialExecutor m_learning;
};

} // namespace qs
