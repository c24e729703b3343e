#pragma once

#include "model/domain/core/secrets.h"
#include "model/domain/records/finding.h"
#include <QJsonObject>

namespace qs {

/// What receivers are told of an incident, or of a finding that is part of none. It holds no error text of the watched
/// system, and no secret.
struct Alert {
    QString source;
    /// These two are of the finding that was told first, and never change.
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
    /// When it was raised, updated or resolved.
    Instant at;
    /// The path of the snapshot that was saved; empty if none was.
    QString snapshot;
    /// A finding of it rests on what was watched over time, and so takes a while to show again after a restart.
    bool measured = false;
    /// The keys of the findings that it tells of.
    QStringList findings;
    /// Its id; empty while none is known.
    QString incident;
    QStringList causes;
    /// How many of its incident's errors have been told.
    qsizetype errors = 0;
    QString toll;
    /// How often it has been told before.
    int updates = 0;
    /// Of one that is resolved, unless nobody saw when.
    std::optional<Instant> ended;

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
    /// The first line for chat tools.
    QString headline() const;
    bool operator==(const Alert&) const = default;
};

} // namespace qs
