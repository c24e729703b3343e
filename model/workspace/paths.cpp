#include "model/workspace/paths.h"

#include <QDir>

namespace qs::paths {
namespace {

QString under(const char* variable, const QString& fallback, const QString& name)
{
    // The specification says to ignore a relative path.
    const QString given = qEnvironmentVariable(variable);
    return QDir(given.startsWith('/') ? given : QDir::home().filePath(fallback)).filePath("queuescope/" + name);
}

} // namespace

QString savedSources()
{
    return under("XDG_CONFIG_HOME", ".config", "sources.json");
}

QString windowSettings()
{
    return under("XDG_CONFIG_HOME", ".config", "window.ini");
}

QString profiles()
{
    return under("XDG_CONFIG_HOME", ".config", "profiles");
}

QString journal()
{
    return under("XDG_DATA_HOME", ".local/share", "journal.db");
}

QString lostJobs()
{
    return under("XDG_DATA_HOME", ".local/share", "lost-jobs");
}

QString recordings()
{
    return under("XDG_DATA_HOME", ".local/share", "recordings.db");
}

QString alerts()
{
    return under("XDG_DATA_HOME", ".local/share", "alerts.db");
}

QString receiverUrls()
{
    return under("XDG_DATA_HOME", ".local/share", "receiver-urls");
}

QString incidents()
{
    return under("XDG_DATA_HOME", ".local/share", "incidents");
}

QString knownDatabases()
{
    return under("XDG_DATA_HOME", ".local/share", "databases.json");
}

QString localRuntime()
{
    return under("XDG_DATA_HOME", ".local/share", "runtime.db");
}

QString log(const QString& program)
{
    return under("XDG_STATE_HOME", ".local/state", program + ".log");
}

} // namespace qs::paths
