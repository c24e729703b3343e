#pragma once

#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/redis_fixture.h"
#include "tests/support/runtime_fixture.h"
#include "tests/support/suite.h"

using FixtureMaker = std::function<std::unique_ptr<qs::test::QueueFixture>()>;
Q_DECLARE_METATYPE(FixtureMaker)

namespace qs::test {

/// The base of the suites that say what every source must do, on each of its engines. A new source adds its rows to
/// `initTestCase_data`.
class ContractSuite : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data()
    {
        QTest::addColumn<FixtureMaker>("makeFixture");
        for (const db::Engine engine : enginesToTest()) {
            for (const int version : {6, 7, 8}) {
                QTest::addRow("cakephp-queue-%d-%s", version, nameOf(engine))
                    << FixtureMaker([=] { return std::make_unique<CakephpFixture>(engine, CakephpSetup{version}); });
            }
            if (engine != db::Engine::Mysql)
                QTest::addRow("runtime-%s", nameOf(engine))
                    << FixtureMaker([=] { return std::make_unique<RuntimeFixture>(engine); });
        }
        for (const QString& system : isOnMysql() ? QStringList() : RedisFixture::systems())
            QTest::newRow(qPrintable(system)) << FixtureMaker([=] { return RedisFixture::of(system); });
        for (const auto& each : ProfileFixture::all())
            QTest::addRow("%s-%s", qPrintable(each.first), nameOf(each.second))
                << FixtureMaker([=] { return std::make_unique<ProfileFixture>(each.first, each.second); });
    }

    void init()
    {
        QFETCH_GLOBAL(const FixtureMaker, makeFixture);
        m_fixture = makeFixture();
        m_harness = std::make_unique<GuardHarness>(*m_fixture);
    }

    void cleanup()
    {
        m_harness.reset();
        m_fixture.reset();
    }

protected:
    QString key(const QString& name) { return m_fixture->keyOf(name); }
    QString verdictOf(const QString& name) { return m_harness->verdictOf(key(name)); }

    /// An action is either offered, and then must keep the contract, or the guard turns it down.
    bool refuses(Action action)
    {
        if (m_harness->source().traits().changes.actions.contains(action))
            return false;
        return failureOf([&] { m_harness->plan(Intent::onAll(action)); }).kind() == ErrorKind::Unsupported;
    }

    QMap<JobState, QString> addOneOfEach(const QList<JobState>& states)
    {
        QMap<JobState, QString> ids;
        for (const JobState state : states) {
            if (!m_fixture->gaps().states.contains(state))
                ids[state] = m_fixture->addJob({.state = state, .age = 1min});
        }
        return ids;
    }

    std::unique_ptr<QueueFixture> m_fixture;
    std::unique_ptr<GuardHarness> m_harness;
};

} // namespace qs::test
