#pragma once

#include "model/sources/source_config.h"

#include <functional>

namespace qs {

/// The operator's saved sources, and their passwords in the keychain. Every call blocks.
class SavedSources {
public:
    explicit SavedSources(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }
    /// Without their passwords.
    QList<SourceConfig> all() const;

    /// Adds a source, or replaces the one named `replaces`. With `passwordInKeychain` its password goes there;
    /// what is returned has that flag cleared if the keychain would not take it.
    SourceConfig save(SourceConfig config, const QString& replaces = {}) const;
    SourceConfig change(const QString& name, const std::function<void(SourceConfig&)>& alter) const;
    void remove(const QString& name) const;

    /// A file for a team, of these sources or else of all. It holds no secret and allows no change.
    QString exported(const QStringList& names = {}) const;
    /// The sources in such a file, read-only whatever it says.
    static QList<SourceConfig> readShared(const QString& path);
    /// Saves those whose name and database are new.
    ImportResult importSources(const QList<SourceConfig>& shared) const;

    /// What a SOURCE argument means. A file or URL that leads to a saved source's database gets that source's name,
    /// settings and policy, so that spelling it out gets round nothing.
    static SourceConfig lookUp(const QString& argument, const QList<SourceConfig>& saved, QString* note = nullptr);
    /// Before a change: asks the servers whether this is the database of a saved source under another spelling. If so,
    /// and that source's policy is the stricter, returns this address under that source's name, settings and policy.
    /// Throws where that cannot be ruled out.
    SourceConfig underStrictestPolicy(const SourceConfig& config) const;
    /// Leaves the password empty if the keychain has none to give.
    static SourceConfig withPassword(SourceConfig config);

private:
    /// Also keeps the schedules of unattended care in step.
    void edit(const std::function<void(QList<SourceConfig>&)>& change) const;

    QString m_path;
};

/// This account's.
SavedSources savedSources();

} // namespace qs
