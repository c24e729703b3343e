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

} // namespace qs::test
