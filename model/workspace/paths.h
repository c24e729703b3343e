#pragma once

#include <QString>

/// Where our files go, by the XDG variables.
namespace qs::paths {

QString savedSources();
QString windowSettings();
/// A folder.
QString profiles();
QString journal();
/// A folder, for the jobs that only a silent process still holds.
QString lostJobs();
QString recordings();
QString alerts();
/// A folder, for the receivers' URLs that no keychain took.
QString receiverUrls();
/// A folder, for the snapshots that alerts name.
QString incidents();
QString knownDatabases();
QString localRuntime();
QString log(const QString& program);

} // namespace qs::paths
