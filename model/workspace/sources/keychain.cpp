#include "model/workspace/sources/keychain.h"

#include "model/domain/core/error.h"
#include "model/domain/core/instant.h"
#include "model/domain/core/tr.h"
#include <QThreadPool>
#include <future>

#include <QEventLoop>
#include <QFileInfo>
#include <QTimer>

#include <qt6keychain/keychain.h>

namespace qs::keychain {
namespace {

constexpr auto service = "QueueScope";
/// Long enough for someone to unlock it.
constexpr auto patience = 60s;

bool hasSessionBus()
{
    return !qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS") ||
           (!qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR") &&
            QFileInfo::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus"));
}

template <typename Job>
std::unique_ptr<Job> run(std::unique_ptr<Job> job, const QString& entry)
{
    job->setAutoDelete(false);
    job->setInsecureFallback(false);
    job->setKey(entry);

    QEventLoop loop;
    QObject::connect(job.get(), &QKeychain::Job::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(patience, &loop, [&] { loop.exit(1); });
    job->start();
    if (loop.exec() != 0) {
        // The backend may still answer, so the job has to outlive us.
        job.release()->setAutoDelete(true);
        throw Error(ErrorKind::Timeout, Tr::tr("The system keychain did not answer"));
    }
    if (job->error() != QKeychain::NoError)
        throw Error(ErrorKind::Unsupported, Tr::tr("The system keychain reports: %1").arg(job->errorString()));
    return job;
}

/// QtKeychain queues its jobs on the thread that ran the first, so all run on one.
QString onItsThread(const std::function<QString()>& work)
{
    if (!hasSessionBus())
        throw Error(ErrorKind::Unsupported, Tr::tr("There is no system keychain here"));
    // It is never destroyed, since the end of the program would otherwise wait for a keychain that does not answer.
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool;
        made->setMaxThreadCount(1);
        made->setExpiryTimeout(-1);
        return made;
    }();
    const auto outcome = std::make_shared<std::promise<Result<QString>>>();
    pool->start([outcome, &work] { outcome->set_value(attempt(work)); });
    return valueOrThrow(outcome->get_future().get());
}

} // namespace

QString entryOf(const db::Address& address)
{
    return address.user + ' ' + address.identity();
}

QString read(const QString& entry)
{
    return onItsThread([&] { return run(std::make_unique<QKeychain::ReadPasswordJob>(service), entry)->textData(); });
}

void write(const QString& entry, const QString& secret)
{
    onItsThread([&] {
        auto job = std::make_unique<QKeychain::WritePasswordJob>(service);
        job->setTextData(secret);
        return run(std::move(job), entry)->key();
    });
}

void forget(const QString& entry)
{
    onItsThread([&] { return run(std::make_unique<QKeychain::DeletePasswordJob>(service), entry)->key(); });
}

} // namespace qs::keychain
