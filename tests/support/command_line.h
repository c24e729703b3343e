#pragma once

#include "tests/support/process.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace qs::test {

inline Outcome ctl(const QStringList& arguments)
{
    return Process("queuescopectl", arguments).finish();
}

/// Runs a command with --json; throws unless it succeeds.
inline QJsonDocument ctlJson(const QStringList& arguments)
{
    return QJsonDocument::fromJson(mustRun("queuescopectl", arguments + QStringList{"--json"}).toUtf8());
}

/// What a failing command says, if it fails as promised: status 3, and one line on standard error.
inline QString complaint(const QStringList& arguments)
{
    const Outcome outcome = ctl(arguments);
    if (outcome.status != 3 || outcome.err.count('\n') != 1)
        throw std::runtime_error(QString("Status %1: %2").arg(outcome.status).arg(outcome.err).toStdString());
    return outcome.err;
}

/// The JSON of `status`, less the remedies' commands, which repeat how the source was named.
inline QJsonObject statusWithoutCommands(const Outcome& status)
{
    QJsonObject told = QJsonDocument::fromJson(status.out.toUtf8()).object();
    QJsonArray findings;
    for (const QJsonValue each : told["findings"].toArray()) {
        QJsonObject finding = each.toObject();
        finding["remedy"] = each["remedy"]["text"];
        findings << finding;
    }
    told["findings"] = findings;
    return told;
}

} // namespace qs::test
