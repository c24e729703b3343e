#pragma once

#include "model/db/address/address.h"
#include "model/domain/core/settings.h"
#include "model/domain/core/tr.h"
#include "model/domain/records/advice.h"

namespace qs {

struct Policy {
    /// How long a production source stays writable.
    static constexpr Duration productionWindow = 15min;

    bool production = false;
    /// When the operator allowed changes.
    std::optional<Instant> allowedAt;

    std::optional<Instant> allowedUntil() const
    {
        return production && allowedAt ? std::optional(*allowedAt + productionWindow) : std::nullopt;
    }

    bool allowsChanges(Instant now) const
    {
        // A clock that is set back must not extend the time in which changes are allowed.
        return allowedAt && (!production || (now >= *allowedAt && now < *allowedAt + productionWindow));
    }

    bool operator==(const Policy&) const = default;
};

/// A source as the operator set it up.
struct SourceConfig {
    QString name;
    db::Address address;
    Settings settings;
    Policy policy;
    bool saved = false;
    bool passwordInKeychain = false;
    /// Its faults are staged, so nobody is alerted.
    bool isDrill = false;

    bool operator==(const SourceConfig&) const = default;

    /// As one word for a shell, and with no password.
    QString inCommands() const { return shellWord(saved ? name : address.toString()); }
};

/// What came of importing sources.
struct ImportResult {
    QStringList added;
    /// By name, with the reason.
    QMap<QString, QString> skipped;
};

/// What merely watching does to a system, to be told when it is added. Empty for most.
inline QString sideEffectsOfWatching(db::Engine engine)
{
    if (engine != db::Engine::Spacetime)
        return {};
    return Tr::tr(
        "Each SQL request waits in line with the reducers, and from version 2.2 runs the module's connect and disconnect hooks. So metrics are polled every second, but rows only every 30 s, or when the two disagree.");
}

} // namespace qs
