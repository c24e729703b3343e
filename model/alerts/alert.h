#pragma once

#include "model/domain/core/secrets.h"
#include "model/domain/records/finding.h"
#include <QJsonObject>

namespace qs {

/// What receivers are told of a finding. It holds no error text of the watched system, and no secret.
struct Alert {
    QString source;
    QString kind;
    QString subject;
    Severity severity = Severity::Warning;
    bool resolved = false;
    QString title;
    QString evidence;
    QStringList consequences;
    QString remedy;
    QString command;
    Instant since;
    /// When it was raised, made worse or resolved.
    Instant at;
    /// The path of the snapshot that was saved; empty if none was.
    QString snapshot;
    /// Its finding rests on what was watched over time, and so takes a while to show again after a restart.
    bool measured = false;

    /// `sourceInCommands` is how the remedy's command names the source.
    static Alert of(const Finding& finding, const QString& source, const QString& sourceInCommands, Instant now,
                    const SecretFilter& filter = {});
    /// The `findingKey` of a finding's alert.
    static QString keyOf(const Finding& finding, const SecretFilter& filter = {});
    static Alert sample(Instant now);
    /// A store can hold alerts whose names and command were not filtered.
    static Alert fromJson(const QJsonObject& json);

    QString findingKey() const { return kind + '/' + subject; }
    QString id() const { return source + '/' + findingKey(); }
    /// As docs/reference/monitoring.md describes it. The store keeps this too.
    QJsonObject toJson() const;
};

} // namespace qs
