#pragma once

#include <QString>
#include <functional>
#include <optional>

namespace qs::db {

/// The same for every name that leads to one file, as its locks are.
QString fileIdentity(const QString& path);

/// Marks a file as open in SQLite. Opening and closing such a file by other means drops this process's locks on it,
/// so every path that a user gives us is read or created through the functions below.
class OpenFile {
public:
    explicit OpenFile(const QString& path);
    ~OpenFile();
    Q_DISABLE_COPY_MOVE(OpenFile)

private:
    QString m_identity;
};

/// A text file as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, any line ending (given as \n).
QString readTextFile(const QString& path, qint64 sizeLimit);
/// The same in flat memory: each part holds whole lines.
void readTextInParts(const QString& path, qint64 sizeLimit, const std::function<void(const QString&)>& take);

/// Throws if the file is larger.
QByteArray readBinaryFile(const QString& path, qint64 sizeLimit);
/// The first few bytes of a regular file; empty if it cannot be read. Enough to tell what kind of file it is.
QByteArray fileSignature(const QString& path);
/// A SQLite database in which a reader's lock can make a writer's commit fail.
bool hasRollbackJournal(const QString& path);
inline constexpr auto sqliteSignature = "SQLite format 3";
inline constexpr auto gzipSignature = "\x1f\x8b";

/// Creates an empty file, and its folder, that only the owner can read. Does nothing to a file that exists.
void createPrivateFile(const QString& path);

/// The process that holds the write lock of a SQLite database in WAL mode, if one keeps holding it while we look.
/// It asks the kernel, and opens no file of the database.
std::optional<qint64> writeLockHolder(const QString& databasePath);

} // namespace qs::db
