#include "model/workspace/workspace.h"

#include "model/db/address/written_address.h"
#include "model/db/files/output_file.h"
#include "model/domain/core/tr.h"
#include "model/snapshot/snapshot.h"
#include "model/workspace/alerting/alerts.h"
#include "model/workspace/log.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/known_databases.h"

namespace qs {
namespace {

SourceConfig withoutPassword(SourceConfig config)
{
    config.address.password.clear();
    return config;
}

/// A snapshot of several sources opens as several. A bad one is refused here, and gets no place in the sidebar.
QList<SourceConfig> partsOf(const SourceConfig& config)
{
    if (!config.address.isFile() || !config.address.part.isEmpty() || !isSnapshotFile(config.address.database))
        return {config};
    const auto snapshot = readSnapshot(config.address.database);
    const QString stem =
        config.name.endsWith(".qscope", Qt::CaseInsensitive) ? config.name.section('.', 0, -2) : config.name;
    QList<SourceConfig> parts;
    for (const auto& part : *snapshot) {
        parts << (snapshot->size() == 1 && config.saved ? config
                                                        : SourceConfig{.name = stem, .address = config.address});
        if (snapshot->size() > 1) {
            parts.last().name = part->name.left(64) + " · " + stem;
            parts.last().address.part = part->name;
        }
    }
    return parts;
}

} // namespace

Workspace::Workspace(Environment environment, SavedSources saved, QStringList overrides)
    : m_environment(std::move(environment)), m_saved(std::move(saved)), m_overrides(std::move(overrides))
{
    m_environment.vetChange = [all = m_saved](const SourceConfig& config) {
        const SourceConfig strictest = all.underStrictestPolicy(config);
        if (strictest != config)
            throw Error(ErrorKind::Refused,
                        Tr::tr("This is the database that is saved as %1; make the change there").arg(strictest.name));
    };
    m_reloadTimer.setSingleShot(true);
    m_reloadTimer.setInterval(std::chrono::ceil<std::chrono::milliseconds>(2 * m_environment.pollInterval));
    connect(&m_reloadTimer, &QTimer::timeout, this, &Workspace::reload);
    reload();
}

Workspace::~Workspace()
{
    qDeleteAll(m_monitors);
}

Alerts& Workspace::alerts()
{
    if (m_alerts)
        return *m_alerts;
    m_alerts = std::make_unique<Alerts>(AlertSetup{paths::alerts(), paths::incidents()}, m_environment.clock,
                                        2 * m_environment.pollInterval);
    Alerts& made = *m_alerts;
    connect(this, &Workspace::added, &made, &Alerts::watch);
    connect(this, &Workspace::removed, &made, &Alerts::forget);
    connect(&made, &Alerts::problem, this, &Workspace::problem);
    connect(&made, &Alerts::happened, log::info);
    for (Monitor* monitor : std::as_const(m_monitors))
        made.watch(monitor);
    return made;
}

std::function<SourceConfig(const SourceConfig&)> Workspace::identifier()
{
    return [this, deliver = m_storage.poster()](const SourceConfig& config) {
        deliver([this, written = db::identityAsWritten(config.address), identity = config.address.identity()] {
            m_identities.insert(written, identity);
        });
        return config;
    };
}

void Workspace::reload()
{
    const auto read = [saved = m_saved, identify = identifier()] {
        const QList<SourceConfig> all = saved.all();
        std::ranges::for_each(all, identify);
        return all;
    };
    m_storage.run(read, this, [this](const Result<QList<SourceConfig>>& stored) {
        const QString trouble = stored ? QString() : stored.error().message();
        if (stored)
            follow(*stored);
        if (std::exchange(m_fileProblem, trouble) != trouble && !stored)
            report(std::unexpected(stored.error()));
        m_reloadTimer.start();
    });
}

void Workspace::follow(const QList<SourceConfig>& stored)
{
    for (const QString& name : m_stored.keys()) {
        if (std::ranges::count(stored, name, &SourceConfig::name) > 0)
            continue;
        m_stored.remove(name);
        if (Monitor* monitor = savedAs(name))
            close(monitor);
    }
    for (const SourceConfig& config : stored) {
        if (m_stored.value(config.name) != config)
            takeStored(config);
    }
}

void Workspace::takeStored(const SourceConfig& stored)
{
    const SourceConfig former = std::exchange(m_stored[stored.name], stored);
    if (Monitor* monitor = savedAs(stored.name); monitor != nullptr && former.address == stored.address) {
        SourceConfig config = monitor->config();
        config.policy = stored.policy;
        config.passwordInKeychain = stored.passwordInKeychain;
        if (former.settings != stored.settings)
            config.settings = stored.settings;
        monitor->setConfig(config);
        return;
    }
    const auto start = [this](const Result<SourceConfig>& config) {
        if (!config || !m_stored.contains(config->name))
            return;
        Monitor* monitor = savedAs(config->name) != nullptr ? savedAs(config->name) : watching(config->address);
        if (monitor != nullptr && (!monitor->config().saved || monitor->config().name == config->name))
            monitor->setConfig(*config);
        else
            add(*config);
    };
    if (stored.passwordInKeychain)
        m_storage.run([stored] { return SavedSources::withPassword(stored); }, this, start);
    else
        start(stored);
}

Monitor* Workspace::add(const SourceConfig& config)
{
    auto* monitor = new Monitor(m_environment, config);
    connect(monitor, &Monitor::actionFinished, this, log::receipt);
    connect(monitor, &Monitor::storageFailed, this,
            [monitor](const QString& problem) { log::warning(monitor->config().name + ": " + problem); });
    connect(monitor, &Monitor::reachabilityChanged, this, [this, monitor] {
        if (const auto& error = monitor->error()) {
            log::warning(monitor->config().name + ": " + error->message());
            return;
        }
        log::info(monitor->config().name + ": connected to " + monitor->config().address.toString());
        if (monitor->config().saved)
            m_learning.post([address = monitor->config().address] {
                std::ignore = attempt([&] { known_databases::learn(address); });
            });
    });
    m_monitors << monitor;
    emit added(monitor);
    return monitor;
}

void Workspace::close(Monitor* monitor)
{
    m_monitors.removeOne(monitor);
    emit removed(monitor);
    delete monitor;
}

Monitor* Workspace::watching(const db::Address& address) const
{
    const auto identityOf = [this](const db::Address& each) {
        const QString written = db::identityAsWritten(each);
        return m_identities.value(written, written);
    };
    const auto found = std::ranges::find(m_monitors, identityOf(address),
                                         [&](const Monitor* each) { return identityOf(each->config().address); });
    return found == m_monitors.end() ? nullptr : *found;
}

Monitor* Workspace::savedAs(const QString& name) const
{
    const auto found = std::ranges::find_if(
        m_monitors, [&](const Monitor* each) { return each->config().saved && each->config().name == name; });
    return found == m_monitors.end() ? nullptr : *found;
}

void Workspace::report(const Result<void>& result)
{
    if (result)
        return;
    log::warning(result.error().message());
    emit problem(result.error().message());
}

void Workspace::open(const QString& argument)
{
    const auto note = std::make_shared<QString>();
    const auto lookUp = [saved = m_saved, argument, overrides = m_overrides, note, identify = identifier()] {
        const auto all = attempt([&] { return saved.all(); });
        auto found =
            attempt([&] { return SavedSources::lookUp(argument, all.value_or(QList<SourceConfig>()), note.get()); });
        if (!found)
            throw Error(all ? found.error() : all.error());
        SourceConfig& config = *found;
        for (const QString& assignment : overrides)
            config.settings.assign(assignment);
        const QList<SourceConfig> parts = partsOf(SavedSources::withPassword(config));
        std::ranges::for_each(parts, identify);
        return parts;
    };
    m_storage.run(lookUp, this, [this, note](const Result<QList<SourceConfig>>& configs) {
        if (!configs) {
            report(std::unexpected(configs.error()));
            return;
        }
        for (const SourceConfig& config : *configs)
            show(config);
        emit opened(watching(configs->first().address));
        if (!note->isEmpty())
            emit noted(*note);
    });
}

Monitor* Workspace::show(const SourceConfig& config)
{
    Monitor* monitor = watching(config.address);
    // While their file cannot be read a saved source looks unsaved, and must not lose its policy for that.
    if (monitor == nullptr)
        monitor = add(config);
    else if (config.saved || !monitor->config().saved)
        monitor->setConfig(config);
    emit opened(monitor);
    return monitor;
}

void Workspace::saveUnlessKnown(const SourceConfig& config)
{
    const auto save = [saved = m_saved, config] {
        if (!SavedSources::lookUp(config.address.toString(), saved.all()).saved)
            saved.save(config);
    };
    m_storage.run(save, this, [this](const Result<void>& result) {
        report(result);
        reload();
    });
}

void Workspace::test(const SourceConfig& config, QObject* receiver, Reply<AssessmentPtr> reply)
{
    // An executor of its own, so that a server that hangs holds up nothing else.
    auto executor = std::make_shared<SerialExecutor>();
    connect(receiver, &QObject::destroyed, this, [executor] {});
    executor->run(
        [environment = m_environment, config] { return Poller(environment.opener, config, *environment.clock).poll(); },
        receiver, std::move(reply));
}

void Workspace::save(const SourceConfig& config, Monitor* replaces, QObject* receiver, Reply<void> reply)
{
    const QString formerName = replaces != nullptr && replaces->config().saved ? replaces->config().name : QString();
    m_storage.run(
        [saved = m_saved, config, formerName, identify = identifier()] {
            return identify(saved.save(config, formerName));
        },
        this,
        [this, config, formerName, edited = QPointer(replaces), asker = QPointer(receiver),
         reply = std::move(reply)](const Result<SourceConfig>& stored) {
            if (asker)
                reply(stored ? Result<void>() : std::unexpected(stored.error()));
            if (!stored)
                return;
            m_stored.remove(formerName);
            m_stored.insert(stored->name, withoutPassword(*stored));
            Monitor* monitor = edited ? edited.data() : watching(stored->address);
            if (monitor != nullptr)
                monitor->setConfig(*stored);
            emit opened(monitor != nullptr ? monitor : add(*stored));
            if (config.passwordInKeychain && !stored->passwordInKeychain)
                emit problem(
                    Tr::tr(
                        "The password for %1 could not be saved in a system keychain. It is kept until you quit; next time you will be asked for it.")
                        .arg(config.name));
        });
}

void Workspace::setChangesAllowed(Monitor* monitor, bool allowed)
{
    // Without the file we cannot know that this is not a production database.
    if (allowed && !m_fileProblem.isEmpty()) {
        emit problem(m_fileProblem);
        return;
    }
    SourceConfig config = monitor->config();
    config.policy.allowedAt = allowed ? std::optional(m_environment.clock->now()) : std::nullopt;
    monitor->setConfig(config);
    if (!config.saved)
        return;
    m_storage.run(
        [saved = m_saved, config] {
            saved.change(config.name, [&](SourceConfig& stored) { stored.policy.allowedAt = config.policy.allowedAt; });
        },
        this,
        [this, config](const Result<void>& result) {
            report(result);
            // If the file refused this, or was locked again at once, the next reload then sees a difference and applies
            // it. Locking takes effect here even if it cannot be saved.
            if (config.policy.allowedAt && m_stored.contains(config.name))
                m_stored[config.name].policy = config.policy;
        });
}

void Workspace::setPassword(Monitor* monitor, const QString& password, bool remember)
{
    SourceConfig config = monitor->config();
    config.address.password = password;
    monitor->setConfig(config);
    if (!config.saved || (!remember && !config.passwordInKeychain))
        return;
    config.passwordInKeychain = remember;
    config.settings = m_stored.value(config.name).settings;
    save(config, monitor, this, [this](const Result<void>& result) { report(result); });
}

void Workspace::exportSources(const QString& path, QObject* receiver, Reply<void> reply)
{
    m_storage.run([saved = m_saved, path] { db::OutputFile::writeText(path, saved.exported()); }, receiver,
                  std::move(reply));
}

void Workspace::readShared(const QString& path, QObject* receiver, Reply<QList<SourceConfig>> reply)
{
    m_storage.run([path] { return SavedSources::readShared(path); }, receiver, std::move(reply));
}

void Workspace::importSources(const QList<SourceConfig>& shared, QObject* receiver, Reply<ImportResult> reply)
{
    m_storage.run([saved = m_saved, shared] { return saved.importSources(shared); }, receiver, std::move(reply));
    reload();
}

void Workspace::remove(Monitor* monitor)
{
    const SourceConfig& config = monitor->config();
    m_storage.run(
        [saved = m_saved, config] {
            if (config.saved)
                saved.remove(config.name);
        },
        this,
        [this, leaving = QPointer(monitor)](const Result<void>& result) {
            report(result);
            if (result && leaving) {
                m_stored.remove(leaving->config().saved ? leaving->config().name : QString());
                close(leaving);
            }
        });
}

} // namespace qs
