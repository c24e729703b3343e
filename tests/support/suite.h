#pragma once

#include "model/db/address/address.h"
#include "model/domain/core/error.h"
#include "model/domain/core/states.h"

#include <QTest>

#include "model/domain/core/phrase.h"
#include <functional>

Q_DECLARE_METATYPE(qs::db::Engine)

namespace qs::test {

/// Adds a suite to this executable. CMake names the suite after its file.
bool registerSuite(const char* file, QObject* (*make)()) noexcept;

template <typename Suite>
QObject* make()
{
    return new Suite;
}

/// Runs the suite that the first argument names, in a home folder of its own and with no keychain.
int runSuite(int argc, char** argv);

/// Makes the suite end as skipped, unless a test of it fails.
void noteLack();

/// In a run on Oracle's MySQL, `Engine::Mysql` means that server and the other engines are left out.
bool isOnMysql();
QList<db::Engine> enginesToTest(const QList<db::Engine>& engines = {db::Engine::Sqlite, db::Engine::Postgres,
                                                                    db::Engine::Mysql});
/// Data rows for a test that runs on each engine.
void addEngineRows(const QList<db::Engine>& engines = {db::Engine::Sqlite, db::Engine::Postgres, db::Engine::Mysql});
const char* nameOf(db::Engine engine);

/// Spins the event loop until the condition holds; false if it never does.
bool eventually(const std::function<bool()>& condition);

/// The error that `work` throws. Throws if there is none.
template <typename Work>
Error failureOf(Work&& work)
{
    const auto result = attempt(std::forward<Work>(work));
    if (result)
        throw std::logic_error("An error was expected");
    return result.error();
}

inline QString textOf(const QString& text)
{
    return text;
}
QString textOf(const std::same_as<Phrase> auto& phrase)
{
    return phrase.text();
}

QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& content);

} // namespace qs::test

#define QS_SUITE(Suite)                                                                                                \
    namespace {                                                                                                        \
    [[maybe_unused]] const bool registered##Suite = qs::test::registerSuite(__FILE__, qs::test::make<Suite>);          \
    }

/// For a test that lacks something which it needs. A plain QSKIP is for one that does not apply to its row.
#define QS_SKIP_FOR_LACK(reason)                                                                                       \
    do {                                                                                                               \
        qs::test::noteLack();                                                                                          \
        QSKIP(reason);                                                                                                 \
    } while (false)

#define QS_CONTAINS(text, part) QVERIFY2(qs::test::textOf(text).contains(part), qPrintable(qs::test::textOf(text)))

#define QS_FAILS_WITH(expectedKind, expression)                                                                        \
    do {                                                                                                               \
        const qs::Error failure = qs::test::failureOf([&] { expression; });                                            \
        QVERIFY2(failure.kind() == (expectedKind), failure.what());                                                    \
    } while (false)
