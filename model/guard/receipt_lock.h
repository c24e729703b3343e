#pragma once

#include <QString>

namespace qs {

/// Held by whoever is writing a receipt. The kernel lets go when that process dies, however it dies, so being able to
/// take the lock proves that the owner is gone.
class ReceiptLock {
public:
    ReceiptLock(const QString& journalPath, const QString& receiptId);
    ~ReceiptLock();
    Q_DISABLE_COPY_MOVE(ReceiptLock)

    bool held() const { return m_held; }

private:
    QByteArray m_path;
    int m_descriptor;
    bool m_held = false;
};

} // namespace qs
