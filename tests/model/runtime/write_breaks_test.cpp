#include "model/runtime/workers/write_breaks.h"
#include "tests/support/suite.h"

using namespace qs;

class WriteBreaksTest : public QObject {
    Q_OBJECT

    /// For each millisecond of two seconds, whether a worker that writes for so long and then rests holds the lock.
    static QList<bool> lockHeld(int writing, int resting)
    {
        runtime::WriteBreaks breaks;
        QList<bool> held;
        const auto now = [&] { return Duration(1h + held.size() * 1ms); };
        while (held.size() < 2000) {
            held << QList<bool>(breaks.waitAt(now()) / 1ms, false);
            const Duration began = now();
            held << QList<bool>(writing, true);
            breaks.noteWrite(began, now());
            held << QList<bool>(resting, false);
        }
        return held;
    }

private slots:
    void aWriterThatWaitsAsSqliteDoesGetsItsTurnWithinATenthOfASecond()
    {
        for (const int writing : {1, 3, 10, 25, 40}) {
            const QList<bool> held = lockHeld(writing, 0);
            for (int arrival = 0; arrival < 1900; ++arrival)
                QVERIFY(std::ranges::any_of(std::array{0, 1, 3, 8, 18, 33, 53, 78},
                                            [&](int later) { return !held[arrival + later]; }));
            QVERIFY(held.count(true) >= (writing <= 10 ? 1350 : 750));
        }
    }

    void aWorkerThatMostlyRestsTakesNoBreak() { QCOMPARE(lockHeld(1, 4).count(true), 400); }
};

QS_SUITE(WriteBreaksTest)
#include "write_breaks_test.moc"
