#include "model/sources/redis/detection.h"

#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/watching/source_findings.h"
#include "model/sources/redis/bullmq/bullmq.h"
#include "model/sources/redis/redis_source.h"
#include "model/sources/redis/rq/rq.h"
#include "model/sources/redis/sidekiq/sidekiq.h"

namespace qs::redis {

namespace {

constexpr auto sidekiqCounter = ":stat:processed";

/// One system's keys under one prefix.
struct Installed {
    QString system;
    QByteArray prefix;
    bool usualPrefix = true;

    /// As an address names it.
    QString name() const { return usualPrefix ? system : system + ':' + QString::fromUtf8(prefix); }
};

/// Those whose keys have fixed names.
QList<Installed> findByName(Client& client)
{
    const Replies types = client.runAll({{"TYPE", "queues"},
                                         {"TYPE", "processes"},
                                         {"TYPE", "stat:processed"},
                                         {"TYPE", "schedule"},
                                         {"TYPE", "rq:queues"},
                                         {"TYPE", "rq:workers"}});
    QList<Installed> found;
    if (types[0].bytes == "set" || types[1].bytes == "set" || types[2].bytes == "string" ||
        (types[3].bytes == "zset" && client.run({"ZRANGE", "schedule", "0", "0"})[0].bytes.contains("\"jid\"")))
        found << Installed{"sidekiq"};
    if (types[4].bytes == "set" || types[5].bytes == "set")
        found << Installed{"rq"};
    return found;
}

QList<Installed> findNamespacedSidekiq(Client& client)
{
    KeySearch counters(client, QByteArray("*") + sidekiqCounter);
    counters.searchAll();
    QList<Installed> found;
    for (const QByteArray& key : counters.found()) {
        // Resque has the same counter, and a set of workers that Sidekiq lacks.
        const QByteArray space = key.chopped(QByteArrayView(sidekiqCounter).size());
        if (!space.contains("resque") && client.run({"EXISTS", space + ":workers"}).number() == 0)
            found << Installed{"sidekiq", space, false};
    }
    return found;
}

QString whyNone(Client& client)
{
    const QString place = client.address().toString();
    KeySearch bindings(client, "*_kombu.binding.*");
    bindings.searchAll();
    if (!bindings.found().isEmpty())
        return Tr::
            tr("%1 is a Celery broker, which QueueScope does not read: its keys do not tell which workers live, or how a task ended. In Redis it reads Sidekiq, BullMQ and RQ.")
                .arg(place);
    QStringList others;
    for (const QByteArray& name : client.info("keyspace").keys())
        others << name.mid(2);
    others.removeAll(client.address().database);
    others.sort();
    const QString none =
        Tr::tr(
            "%1 holds no queue that QueueScope knows; check that it is the right database. Looked for: Sidekiq, BullMQ, RQ.")
            .arg(place);
    return others.isEmpty() ? none : none + ' ' + Tr::tr("These other databases have keys: %1.").arg(others.join(", "));
}

} // namespace

std::unique_ptr<Source> open(const db::Address& address, const QString& lostJobsFolder)
{
    auto client = std::make_unique<Client>(address, db::Access::ReadOnly);
    const QString meant = address.system();
    const auto isMeant = [&](const Installed& each) {
        return meant.isEmpty() || meant.compare(each.system, Qt::CaseInsensitive) == 0 || meant == each.name();
    };
    QList<Installed> present = findByName(*client);
    if (const QByteArray space = meant.section(':', 1).toUtf8();
        meant.startsWith("sidekiq:") && client->run({"TYPE", space + ":queues"}).bytes == "set")
        present << Installed{"sidekiq", space, false};
    // Only a search finds BullMQ. It is cut short if it would merely add a notice.
    KeySearch metaKeys(*client, "*:meta");
    if (std::ranges::any_of(present, isMeant))
        metaKeys.searchBriefly();
    else
        metaKeys.searchAll();
    for (const QByteArray& prefix : bullmq::prefixesAmong(*client, metaKeys))
        present << Installed{"bullmq", prefix, prefix == bullmq::usualPrefix};
    if (std::ranges::none_of(present, isMeant))
        present << findNamespacedSidekiq(*client);

    QStringList names;
    std::ranges::transform(present, std::back_inserter(names), &Installed::name);
    const auto chosen = std::ranges::find_if(present, isMeant);
    if (chosen == present.end())
        throw Error(ErrorKind::UnknownSchema,
                    names.isEmpty()
                        ? whyNone(*client)
                        : Tr::tr("This database holds no system \"%1\"; it holds %2.").arg(meant, names.join(", ")));
    std::unique_ptr<QueueSystem> system;
    if (chosen->system == "sidekiq")
        system = sidekiq::open(*client, chosen->prefix, lostJobsFolder);
    else
        system = chosen->system == "rq" ? rq::open(*client) : bullmq::open(*client, chosen->prefix, metaKeys);
    auto source = makeSource(std::move(client), std::move(system));
    names.removeAll(chosen->name());
    source->setNotices(qs::present(
        {otherSystemsFinding(source->traits().about.system, meant.isEmpty() ? names : QStringList(), false)}));
    return source;
}

} // namespace qs::redis
