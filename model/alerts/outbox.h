#pragma once

#include "model/alerts/alert_store.h"

namespace qs {

/// The alerts that wait for one receiver. It works from memory, and keeps the store up to date whenever that can be
/// written, so no call throws. For one thread.
class Outbox {
public:
    Outbox(QString storePath, QString receiver) : m_storePath(std::move(storePath)), m_receiver(std::move(receiver)) {}

    /// Adds alerts that the store did not take, behind those that it did. Then saves what is not saved, and reads what
    /// is new.
    void refresh(const QList<Alert>& unsaved);
    qsizetype unsavedCount() const { return m_unsaved.size(); }
    bool has(const QString& alertId) const;

    /// The one to try first, with the time before which it must not be. Those of one finding keep their order.
    std::optional<Delivery> next(Instant now);
    /// Each is about what `next` last returned.
    void delivered();
    void postpone(Instant until, const QString& problem, bool holdsAll);

private:
    void withStore(const std::function<void(AlertStore&)>& work);
    void noticeReplacedStore();
    void readNew(AlertStore& store);
    void forgetDelivered();
    Delivery& at(qsizetype place);

    QString m_storePath;
    QString m_receiver;
    std::optional<AlertStore> m_store;
    /// Whoever holds it sends what the store has for this receiver.
    std::unique_ptr<db::FileLock> m_ownership;
    QList<Delivery> m_saved;
    QList<Delivery> m_unsaved;
    /// Delivered, and still in the store.
    QList<qint64> m_delivered;
    qint64 m_lastRead = 0;
    /// Of the file that the numbers above belong to; zero if there is none.
    quint64 m_inode = 0;
    Instant m_heldUntil;
    /// An index into the saved alerts followed by the unsaved ones.
    qsizetype m_current = 0;
};

} // namespace qs
