#pragma once

#include "model/alerts/alert.h"
#include <stop_token>

namespace qs {

/// Where alerts go. Its URL is a secret, so only the path of the file that holds it is kept.
struct Receiver {
    enum class Kind { Webhook, Alertmanager, Program };

    QString name;
    Kind kind = Kind::Webhook;
    /// Of the file with the URL, or of the program.
    QString path;

    /// With an absolute path. Throws if the file cannot serve. Without a name it goes by its kind and path.
    static Receiver checked(const QString& name, Kind kind, const QString& path);
    /// In the order of `Kind`.
    static QStringList kindIds() { return {"webhook", "alertmanager", "program"}; }
    QString kindId() const { return kindIds().at(static_cast<int>(kind)); }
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

/// Blocks for up to half a minute, or until stopped. Empty once the receiver has taken it.
std::optional<Refusal> deliver(const Alert& alert, const Receiver& receiver, const std::stop_token& stop = {});

} // namespace qs
