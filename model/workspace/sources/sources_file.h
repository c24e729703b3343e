#pragma once

#include "model/sources/source_config.h"

#include <functional>

/// The file of saved sources, as docs/reference/formats.md describes it. It never holds a password.
namespace qs::sources_file {

inline constexpr int formatVersion = 1;

/// A missing or empty file holds none.
QList<SourceConfig> read(const QString& path);
/// For a file that someone brings, which must exist and hold some.
QList<SourceConfig> readShared(const QString& path);
QByteArray textOf(const QList<SourceConfig>& sources);
/// Reads, changes and replaces the file under a lock. A file that cannot be read is never overwritten.
void edit(const QString& path, const std::function<void(QList<SourceConfig>&)>& change);

} // namespace qs::sources_file
