#pragma once

#include "model/alerts/alert.h"
#include <stop_token>

namespace qs {

/// Where alerts go. Its URL is a secret, so this only says where that is kept.
struct Receiver {
    enum class Kind { Webhook, Alertmanager, Program };
    static constexpr auto keychainPrefix = "keychain:";

    QString name;
    Kind kind = Kind::Webhook;
    /// Of the file with the URL, or of the program. Or `keychainPrefix` and the name of an entry there.
    QString path;

    /// With an absolute path. Throws if the file cannot serve. Without a name it goes by its kind and path.
    static Receiver checked(const QString& name, Kind kind, const QString& path);
    /// In the order of `Kind`.
    static QStringList kindIds() { return {"webhook", "alertmanager", "program"}; }
    QString kindId() const { return kindIds().at(static_cast<int>(kind)); }
    static bool isNamedByItsPath(const QString& name)
    {
        return kindIds().contains(name.section(":/", 0, 0)) && name.contains(":/");
    }
    bool isInKeychain() const { return path.startsWith(keychainPrefix); }
    bool operator==(const Receiver&) const = default;
};

struct Refusal {
    /// Never holds the URL.
    QString reason;
    /// What the receiver asked for.
    std::optional<Duration> retryAfter;
    /// It objects to this alert, and may take others.
    bool ofThisAlert = false;
};

/// Throws, without quoting the text, unless it is one URL that alerts can be sent to.
QString checkedUrl(const QString& text);

/// Gives the URL that the keychain holds for a receiver, or throws. It may block.
using KeychainReader = std::function<QString(const Receiver&)>;

/// Throws if its URL cannot be read, or its program cannot be run. It sends nothing.
void checkUsable(const Receiver& receiver, const KeychainReader& keychain);

/// Blocks for up to half a minute, or until a moment after it is stopped. Empty once the receiver has taken it.
std::optional<Refusal> deliver(const Alert& alert, const Receiver& receiver, const KeychainReader& keychain,
                               const std::stop_token& stop = {});

} // namespace qs
