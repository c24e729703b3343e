#include "model/workspace/alerting/receiver_urls.h"
#include "model/db/files/output_file.h"
#include "model/db/sqlite/open_files.h"
#include "model/domain/core/tr.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/keychain.h"
#include <QFileInfo>
#include <QUuid>
#include <mutex>

namespace qs::receiver_urls {

namespace {

constexpr qsizetype longestName = 60;

QString newId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

QString entryOf(const Receiver& receiver)
{
    return "receiver " + receiver.path.section(':', 1);
}

QString keptInAFile(const QString& url)
{
    const QString path = paths::receiverUrls() + '/' + newId();
    // This makes the folder private too.
    db::createPrivateFile(path);
    db::OutputFile::writeText(path, url + '\n');
    return path;
}

void forgetUrl(const Receiver& receiver)
{
    if (receiver.isInKeychain())
        std::ignore = attempt([&] { keychain::forget(entryOf(receiver)); });
    else if (isInOurFile(receiver))
        QFile::remove(receiver.path);
}

} // namespace

void addReceiver(AlertStore& store, const QString& name, Receiver::Kind kind, const QString& url, bool mayUseKeychain)
{
    Receiver receiver{name.simplified(), kind, Receiver::keychainPrefix + newId()};
    if (receiver.name.isEmpty() || receiver.name.size() > longestName || receiver.name.contains('/'))
        throw Error(
            ErrorKind::BadInput,
            Tr::tr("Give the receiver a name of up to %1 characters with no slash, such as on-call").arg(longestName));
    const QString checked = checkedUrl(url);
    if (!mayUseKeychain || !attempt([&] { keychain::write(entryOf(receiver), checked); }))
        receiver.path = keptInAFile(checked);
    if (const auto added = attempt([&] { store.addReceiver(receiver); }); !added) {
        forgetUrl(receiver);
        throw Error(added.error());
    }
}

void removeReceiver(AlertStore& store, const QString& name)
{
    const QList<Receiver> all = store.receivers();
    store.removeReceiver(name);
    for (const Receiver& each : all) {
        if (each.name == name && std::ranges::count(all, each.path, &Receiver::path) == 1)
            forgetUrl(each);
    }
}

void moveToFiles(AlertStore& store)
{
    for (const Receiver& each : store.receivers()) {
        if (!each.isInKeychain())
            continue;
        store.moveReceiver({each.name, each.kind, keptInAFile(fromKeychain(each))});
        forgetUrl(each);
    }
}

QString fromKeychain(const Receiver& receiver)
{
    static std::mutex mutex;
    // An entry never changes.
    static QHash<QString, QString> known;
    std::unique_lock lock(mutex);
    if (known.contains(receiver.path))
        return known.value(receiver.path);
    lock.unlock();
    const auto url = attempt([&] { return keychain::read(entryOf(receiver)); });
    if (!url)
        throw Error(url.error().kind(),
                    Tr::tr("Its URL is in the keychain, which cannot be read: %1").arg(url.error().message()));
    lock.lock();
    known.insert(receiver.path, *url);
    return *url;
}

bool isInOurFile(const Receiver& receiver)
{
    return receiver.kind != Receiver::Kind::Program && QFileInfo(receiver.path).path() == paths::receiverUrls();
}

} // namespace qs::receiver_urls
