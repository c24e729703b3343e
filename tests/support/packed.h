#pragma once

#include "tests/support/process.h"
#include "tests/support/suite.h"

/// Snapshots through gzip itself, which shares no code with the product.
namespace qs::test {

inline QString unpack(const QString& path)
{
    return mustRun("gzip", {"-dc"}, readFile(path));
}

inline void pack(const QString& path, const QByteArray& content)
{
    writeFile(path + ".plain", content);
    mustRun("gzip", {"-f1", path + ".plain"});
    QFile::remove(path);
    QFile::rename(path + ".plain.gz", path);
}

} // namespace qs::test
