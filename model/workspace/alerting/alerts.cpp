#include "model/workspace/alerting/alerts.h"
#include "model/domain/core/tr.h"
#include "model/workspace/alerting/receiver_urls.h"

namespace qs {

namespace {

Phrase sentenceOfDelivery(const QString& receiver, const Alert& alert)
{
    // A path says nothing to whoever reads the report.
    const QString name =
        Receiver::isNamedByItsPath(receiver) ? receiver.section(':', 0, 0) : SecretFilter().name(receiver);
    if (alert.resolved)
        return Tr::phrase("%1 was told that it is over.").arg(name);
    return alert.updates > 0 ? Tr::phrase("%1 was sent an update.").arg(name) : Tr::phrase("%1 was told.").arg(name);
}

/// An alert does not wait for its incident, which may be known by the time that it is taken.
QString incidentOf(const Alert& alert, const Monitor& monitor)
{
    const auto found = std::ranges::find_if(monitor.incidents(), [&](const Incident& each) {
        return !each.ended && each.findings().contains(alert.findingKey());
    });
    return alert.incident.isEmpty() && found != monitor.incidents().end() ? found->id : alert.incident;
}

} // namespace

Alerts::Alerts(AlertSetup setup, std::shared_ptr<const Clock> clock, Duration rereadEvery)
    : m_storePath(setup.storePath), m_clock(std::move(clock))
{
    const auto here = m_serving.poster();
    m_service->emplace(
        std::move(setup), m_clock,
        AlertService::Listener{[this, here](const QString& text) { here([this, text] { emit happened(text); }); },
                               [this, here](const QString& receiver, const Alert& alert) {
                                   here([this, receiver, alert] { noteDelivery(receiver, alert); });
                               }});
    m_rereadTimer.setSingleShot(true);
    m_rereadTimer.setInterval(std::chrono::ceil<std::chrono::milliseconds>(rereadEvery));
    connect(&m_rereadTimer, &QTimer::timeout, this, &Alerts::reread);
    reread();
}

void Alerts::reread()
{
    // A source whose poll hangs emits no update, so it is reviewed on a timer too.
    for (const auto& [monitor, watched] : m_watched.asKeyValueRange()) {
        if (!monitor->error() && monitor->overdue() > 0s && SourceGlance::of(*monitor).trouble) {
            watched.polledAt = monitor->clock().steady();
            review(monitor);
        }
    }
    m_serving.run([service = m_service] { return (*service)->tick(); }, this,
                  [this](const Result<AlertState>& latest) {
                      const QString former = std::exchange(m_stored, latest.value_or(m_stored)).problem;
                      if (!m_stored.problem.isEmpty() && m_stored.problem != former)
                          emit problem(m_stored.problem);
                      for (const Receiver& each : std::as_const(m_stored.receivers)) {
                          if (QString& why = m_stored.backlogs[each.name].problem; why.isEmpty())
                              why = m_failedTests.value(each.name);
                      }
                      m_failedTests.removeIf([this](QHash<QString, QString>::iterator each) {
                          return !m_stored.backlogs.contains(each.key());
                      });
                      handOutSilences();
                      emit storedChanged();
                      m_rereadTimer.start();
                  });
}

void Alerts::handOutSilences()
{
    for (Monitor* monitor : m_watched.keys()) {
        QList<Silence> own = m_stored.silences;
        own.removeIf([&](const Silence& each) { return each.source != monitor->config().name; });
        monitor->setSilences(own);
    }
}

void Alerts::change(std::function<void(AlertStore&)> work, QObject* receiver, Monitor::Reply<void> reply)
{
    m_changing.run(
        [path = m_storePath, work = std::move(work)] {
            AlertStore store(path);
            work(store);
        },
        this,
        [this, asker = QPointer(receiver), reply = std::move(reply)](const Result<void>& changed) {
            reread();
            if (asker)
                reply(changed);
            else if (!changed)
                emit problem(changed.error().message());
        });
}

void Alerts::test(const Receiver& tested, QObject* receiver, Monitor::Reply<void> reply)
{
    const auto send = [tested] {
        if (const auto refusal = deliver(Alert::sample(Clock().now()), tested, receiver_urls::fromKeychain))
            throw Error(ErrorKind::Unreachable, refusal->reason);
    };
    m_testing.run(
        send, this,
        [this, name = tested.name, asker = QPointer(receiver), reply = std::move(reply)](const Result<void>& sent) {
            m_failedTests.insert(name, sent ? QString() : sent.error().message());
            reread();
            if (asker)
                reply(sent);
        });
}

void Alerts::watch(Monitor* monitor)
{
    m_watched.insert(monitor, {});
    handOutSilences();
    connect(monitor, &Monitor::updated, this, [this, monitor] {
        m_watched[monitor].polledAt = monitor->clock().steady();
        review(monitor);
    });
    connect(monitor, &Monitor::incidentsChanged, this, [this, monitor] {
        if (!m_watched[monitor].name.isEmpty())
            review(monitor);
    });
}

void Alerts::forget(Monitor* monitor)
{
    monitor->disconnect(this);
    Watched watched = m_watched.take(monitor);
    letGo(watched);
}

void Alerts::letGo(Watched& watched)
{
    if (!watched.name.isEmpty())
        m_serving.post([service = m_service, name = std::exchange(watched.name, {})] { (*service)->forget(name); });
}

void Alerts::resolveAllBut(const QStringList& sources)
{
    m_serving.post([service = m_service, sources] { (*service)->resolveAllBut(sources); });
}

void Alerts::review(Monitor* monitor)
{
    Watched& watched = m_watched[monitor];
    watched.changedSince = watched.underReview;
    if (watched.underReview || monitor->isSnapshot() || monitor->config().isDrill)
        return;
    if (watched.name != monitor->config().name)
        letGo(watched);
    watched.name = monitor->config().name;
    watched.underReview = true;
    const SourceReading reading{
        monitor->config(), SourceGlance::of(*monitor), monitor->incidents(),         monitor->clock().now(),
        watched.polledAt,  monitor->recording(),       monitor->environment().opener};
    m_serving.run([service = m_service, reading] { (*service)->review(reading); }, monitor,
                  [this, monitor](const Result<void>& reviewed) {
                      if (!reviewed)
                          emit happened(reviewed.error().message());
                      const auto found = m_watched.find(monitor);
                      if (found == m_watched.end())
                          return;
                      found->underReview = false;
                      if (found->changedSince)
                          review(monitor);
                  });
}

void Alerts::noteDelivery(const QString& receiver, const Alert& alert)
{
    m_failedTests.remove(receiver);
    for (Monitor* monitor : m_watched.keys()) {
        if (SecretFilter().name(monitor->config().name) == alert.source && !monitor->isSnapshot())
            monitor->addEvent({.at = monitor->now(),
                               .kind = SourceEvent::Kind::Alert,
                               .text = sentenceOfDelivery(receiver, alert),
                               .about = incidentOf(alert, *monitor)});
    }
}

} // namespace qs
