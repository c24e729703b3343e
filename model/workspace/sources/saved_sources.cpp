#include "model/workspace/sources/saved_sources.h"

#include "model/domain/core/clock.h"
#include "model/domain/core/error.h"
#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/workspace/care/care.h"
#include "model/workspace/log.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/keychain.h"
#include "model/workspace/sources/known_databases.h"
#include "model/workspace/sources/sources_file.h"

#include "model/workspace/sources/source_detection.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace qs {
namespace {

SourceConfig& named(QList<SourceConfig>& sources, const QString& name)
{
    const auto found = std::ranges::find(sources, name, &SourceConfig::name);
    if (found == sources.end())
        throw Error(
            ErrorKind::NotFound,
            Tr::tr("No saved source is named \"%1\"; list the sources to see their names").arg(withoutSecrets(name)));
    return *found;
}

void checkName(const QString& name)
{
    static const QRegularExpression form(R"(^[^-\s\p{C}/:][^\p{C}/:]{0,63}\z)");
    if (!name.contains(form) || name != name.trimmed())
        throw Error(
            ErrorKind::BadInput,
            Tr::tr("A source's name has 1 to 64 characters, no slash or colon, and does not begin with a dash"));
}

/// One database has one policy.
void checkUnique(const SourceConfig& config, const QList<SourceConfig>& sources, const QString& replaces)
{
    for (const SourceConfig& other : sources) {
        if (other.name == replaces)
            continue;
        if (other.name == config.name)
            throw Error(ErrorKind::Conflict, Tr::tr("A source named %1 exists; choose another name").arg(config.name));
        if (other.address.identity() == config.address.identity())
            throw Error(ErrorKind::Conflict, Tr::tr("This database is already saved as %1").arg(other.name));
    }
}

std::pair<bool, bool> strictness(const Policy& policy)
{
    return {!policy.allowsChanges(Clock().now()), policy.production};
}

/// With another system, schema or SSH host, or none, an address may still lead to the same rows.
QString roughIdentity(db::Address address)
{
    address.options.remove("ssh");
    address.options.remove("schema");
    return address.withSystem("any").identity();
}

/// Supposing that both lead to one database. A system that is left out, or named in short, is whichever opens.
bool namesTheSameQueue(const db::Address& ours, const db::Address& other)
{
    const auto schemaOf = [](const db::Address& each) { return each.schema().isEmpty() ? "public" : each.schema(); };
    if (schemaOf(ours) != schemaOf(other))
        return false;
    const auto opened = [&](const QString& system) {
        return attempt([&] {
                   const SystemInfo about = openSource(ours.withSystem(system))->traits().about;
                   return about.system + '/' + about.installation;
               })
            .value_or(system);
    };
    return ours.system() == other.system() || opened(ours.system()) == opened(other.system());
}

Error mayBeSavedAs(const QString& name)
{
    return {ErrorKind::Refused,
            Tr::tr("This may be the database that is saved as %1; use that name, or save this as a source of its own")
                .arg(name)};
}

/// Without what only its owner may decide: the password, leave to make changes, and unattended care.
SourceConfig impersonal(SourceConfig config)
{
    config.address.password.clear();
    config.passwordInKeychain = false;
    config.policy.allowedAt.reset();
    for (const char* key : {setting::careEvict, setting::careSweep, setting::careMax})
        config.settings.set(key, {});
    return config;
}

void forgetPassword(const SourceConfig& config)
{
    if (!config.passwordInKeychain)
        return;
    if (const auto forgotten = attempt([&] { keychain::forget(keychain::entryOf(config.address)); }); !forgotten)
        log::warning(config.name + ": " + forgotten.error().message());
}

} // namespace

SavedSources savedSources()
{
    return SavedSources(paths::savedSources());
}

QList<SourceConfig> SavedSources::all() const
{
    return sources_file::read(m_path);
}

void SavedSources::edit(const std::function<void(QList<SourceConfig>&)>& change) const
{
    QList<care::CareTask> before;
    QList<care::CareTask> after;
    sources_file::edit(m_path, [&](QList<SourceConfig>& sources) {
        before = care::tasksOf(sources);
        change(sources);
        after = care::tasksOf(sources);
    });
    if (before != after)
        care::schedule(after);
}

SourceConfig SavedSources::save(SourceConfig config, const QString& replaces) const
{
    checkName(config.name);
    checkUnique(config, all(), replaces);
    config.saved = true;
    if (config.passwordInKeychain && !config.address.password.isEmpty())
        config.passwordInKeychain =
            attempt([&] { keychain::write(keychain::entryOf(config.address), config.address.password); }).has_value();

    SourceConfig former;
    edit([&](QList<SourceConfig>& sources) {
        checkUnique(config, sources, replaces);
        if (replaces.isEmpty())
            sources << config;
        else
            former = std::exchange(named(sources, replaces), config);
    });
    const bool sameEntry =
        former.address.user == config.address.user && former.address.identity() == config.address.identity();
    if (!sameEntry || !config.passwordInKeychain)
        forgetPassword(former);
    return config;
}

SourceConfig SavedSources::change(const QString& name, const std::function<void(SourceConfig&)>& alter) const
{
    SourceConfig changed;
    edit([&](QList<SourceConfig>& sources) {
        alter(named(sources, name));
        changed = named(sources, name);
    });
    return changed;
}

void SavedSources::remove(const QString& name) const
{
    SourceConfig removed;
    edit([&](QList<SourceConfig>& sources) {
        removed = named(sources, name);
        sources.removeOne(removed);
    });
    forgetPassword(removed);
}

QString SavedSources::exported(const QStringList& names) const
{
    QList<SourceConfig> sources = all();
    QList<SourceConfig> chosen;
    for (const QString& name : QSet(names.begin(), names.end()))
        chosen << named(sources, name);
    if (names.isEmpty())
        chosen = sources;
    if (chosen.isEmpty())
        throw Error(ErrorKind::NotFound, Tr::tr("No source is saved, so there is nothing to export"));
    std::ranges::sort(chosen, {}, &SourceConfig::name);
    std::ranges::transform(chosen, chosen.begin(), impersonal);
    return QString::fromUtf8(sources_file::textOf(chosen));
}

QList<SourceConfig> SavedSources::readShared(const QString& path)
{
    QList<SourceConfig> sources = sources_file::readShared(path);
    for (SourceConfig& config : sources) {
        checkName(config.name);
        config = impersonal(config);
    }
    return sources;
}

ImportResult SavedSources::importSources(const QList<SourceConfig>& shared) const
{
    ImportResult imported;
    edit([&](QList<SourceConfig>& sources) {
        for (const SourceConfig& config : shared) {
            if (const auto unique = attempt([&] { checkUnique(config, sources, {}); })) {
                sources << config;
                imported.added << config.name;
            } else {
                imported.skipped.insert(config.name, unique.error().message());
            }
        }
    });
    return imported;
}

SourceConfig SavedSources::lookUp(const QString& argument, const QList<SourceConfig>& saved, QString* note)
{
    if (const auto found = std::ranges::find(saved, argument, &SourceConfig::name); found != saved.end())
        return *found;

    const db::Address address = db::Address::parse(argument, note);
    std::optional<SourceConfig> match;
    for (const SourceConfig& config : saved) {
        // Only a file edited by hand saves one database twice; the stricter entry then counts.
        if (config.address.identity() == address.identity() &&
            (!match || strictness(config.policy) > strictness(match->policy)))
            match = config;
    }
    if (match) {
        match->passwordInKeychain = match->passwordInKeychain && match->address.user == address.user;
        const auto savedOptions = std::exchange(match->address, address).options;
        // Nor may a shorter spelling send the saved password with less protection.
        for (const auto& [key, value] : savedOptions.asKeyValueRange()) {
            if (key.startsWith("ssl") && !address.options.contains(key) && address.engine != db::Engine::Spacetime)
                match->address.options.insert(key, value);
            if (key.startsWith("ssl") && match->address.options.value(key) != value)
                match->passwordInKeychain = false;
        }
        return *match;
    }

    const bool file = address.isFile();
    if (file && !argument.contains('/') && !QFileInfo::exists(address.database))
        throw Error(
            ErrorKind::NotFound,
            Tr::tr("The file %1 does not exist, and no saved source has that name; check the spelling").arg(argument));
    const QString name =
        file ? QFileInfo(address.database).fileName() + (address.part.isEmpty() ? "" : '#' + address.part)
             : address.database;

    for (const SourceConfig& config : saved) {
        if (roughIdentity(config.address) == roughIdentity(address))
            throw mayBeSavedAs(config.name);
    }
    // The number of a Redis database would tell nobody which it is.
    const bool named = !name.isEmpty() && address.engine != db::Engine::Redis;
    return {.name = named ? name : address.server(), .address = address};
}

SourceConfig SavedSources::underStrictestPolicy(const SourceConfig& config) const
{
    using known_databases::Match;
    QList<SourceConfig> others = all();
    others.removeIf([&](const SourceConfig& other) {
        const bool itsOwn =
            config.saved && (other.name == config.name || strictness(other.policy) <= strictness(config.policy));
        return other.address.engine != config.address.engine || itsOwn;
    });
    if (others.isEmpty())
        return config;

    const db::Fingerprint given = known_databases::learn(config.address);
    std::ranges::stable_sort(others, std::greater(), [](const SourceConfig& each) { return strictness(each.policy); });
    for (SourceConfig& other : others) {
        const bool sameQueue = namesTheSameQueue(config.address, other.address);
        // A saved source counts as separate unless its address names the same queue.
        if (config.saved && !sameQueue)
            continue;
        const Match match = known_databases::compare(given, other, withPassword);
        if (match == Match::Same && sameQueue) {
            other.address = config.address;
            return other;
        }
        if (match != Match::Different && !config.saved)
            throw mayBeSavedAs(other.name);
    }
    return config;
}

SourceConfig SavedSources::withPassword(SourceConfig config)
{
    if (!config.passwordInKeychain || !config.address.password.isEmpty())
        return config;
    if (const auto password = attempt([&] { return keychain::read(keychain::entryOf(config.address)); }))
        config.address.password = *password;
    else
        log::warning(config.name + ": " + password.error().message());
    return config;
}

} // namespace qs
