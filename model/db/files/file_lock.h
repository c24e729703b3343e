#pragma once

#include <QString>

namespace qs::db {

/// Held by whoever is writing a receipt or a recording. The kernel lets go when that process dies, however it dies, so
/// being able to take the lock proves that the owner is gone.
class FileLock {
public:
    FileLock(const QString& besidePath, const QString& name);
    ~FileLock();
    Q_DISABLE_COPY_MOVE(FileLock)

    bool held() const { return m_held; }

private:
    QByteArray m_path;
    int m_descriptor;
    bool m_held = false;
};

} // namespace qs::db
