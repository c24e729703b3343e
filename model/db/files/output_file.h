#pragma once

#include <QSaveFile>

namespace qs::db {

/// A file that a user asked for. It appears whole at `commit` or not at all, and only its owner can read it.
class OutputFile {
public:
    enum class Kind { Snapshot, Text };

    /// Refuses to replace a database, a device, or a snapshot by anything else.
    OutputFile(const QString& path, Kind kind);

    void write(QByteArrayView bytes);
    void commit();

    static void writeText(const QString& path, const QString& text);

private:
    [[noreturn]] void fail();

    QSaveFile m_file;
};

} // namespace qs::db
