#include "model/workspace/sources/keychain.h"

#include "model/domain/core/error.h"
#include "model/domain/core/instant.h"
#include "model/domain/core/tr.h"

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
std::unique_ptr<Job> run(std::unique_ptr<Job> job, const db::Address& address)
{
    if (!hasSessionBus())
        throw Error(ErrorKind::Unsupported, Tr::tr("There is no system keychain here"));
    job->setAutoDelete(false);
    job->setInsecureFallback(false);
    job->setKey(address.user + ' ' + address.identity());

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

} // namespace

QString read(const db::Address& address)
{
    return run(std::make_unique<QKeychain::ReadPasswordJob>(service), address)->textData();
}

void write(const db::Address& address)
{
    auto job = std::make_unique<QKeychain::WritePasswordJob>(service);
    job->setTextData(address.password);
    run(std::move(job), address);
}

void forget(const db::Address& address)
{
    run(std::make_unique<QKeychain::DeletePasswordJob>(service), address);
}

} // namespace qs::keychain
