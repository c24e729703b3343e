#include "model/db/files/file_lock.h"
#include "tests/support/suite.h"

#include <QDir>

#include <thread>

using namespace qs;

class FileLockTest : public QObject {
    Q_OBJECT
private slots:
    /// A holder removes the file as it lets go, so a rival can end up locking a file that no longer has a name.
    void itNeverHasTwoHolders()
    {
        const QString path = QDir::home().filePath("journal.db");
        std::atomic_int holders = 0;
        std::atomic_int shared = 0;
        std::atomic_int taken = 0;
        const auto contend = [&] {
            while (taken < 20'000) {
                if (const db::FileLock lock(path, "receipt"); lock.held()) {
                    ++taken;
                    shared += holders++;
                    std::this_thread::yield();
                    --holders;
                }
            }
        };
        {
            const std::array rivals{std::jthread(contend), std::jthread(contend), std::jthread(contend)};
        }
        QCOMPARE(shared.load(), 0);
        QCOMPARE(QDir::home().entryList({"*.lock"}), QStringList());
    }
};

QS_SUITE(FileLockTest)
#include "file_lock_test.moc"
