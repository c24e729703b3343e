#pragma once

#include "model/workspace/sources/saved_sources.h"
#include "model/workspace/workspace.h"

namespace qs {

/// Monitors for the saved sources and for those opened by hand. It follows the file of saved
/// sources, so that the command line's `source lock` reaches an open window.
class SavedWorkspace : public Workspace {
public:
    /// `overrides` are KEY=VALUE settings for whatever `open` opens.
    SavedWorkspace(Environment environment, SavedSources saved, QStringList overrides = {});
    ~SavedWorkspace() override;
    Q_DISABLE_COPY_MOVE(SavedWorkspace)

    Alerts& alerts() override;
    const QList<Monitor*>& monitors() const override { return m_monitors; }
    void open(const QString& argument) override;
    void test(const SourceConfig& config, QObject* receiver, Reply<AssessmentPtr> reply) override;
    void save(const SourceConfig& config, Monitor* replaces, QObject* receiver, Reply<void> reply) override;
    void setChangesAllowed(Monitor* monitor, bool allowed) override;
    void setPassword(Monitor* monitor, const QString& password, bool remember) override;
    void remove(Monitor* monitor) override;
    void exportSources(const QString& path, QObject* receiver, Reply<void> reply) override;
    void readShared(const QString& path, QObject* receiver, Reply<QList<SourceConfig>> reply) override;
    void importSources(const QList<SourceConfig>& shared, QObject* receiver, Reply<ImportResult> reply) override;

    /// Opens a source without saving it, and brings it to the front.
    Monitor* show(const SourceConfig& config);
    /// Saves a source, unless its database is saved already.
    void saveUnlessKnown(const SourceConfig& config);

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
    std::optional<Alerts> m_alerts;
    /// The file and the keychain are touched here alone, in order.
    SerialExecutor m_storage{[] {}};
    SerialExecutor m_learning{[] {}};
};

} // namespace qs
