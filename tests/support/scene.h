#pragma once

#include "model/sources/profile/format/library.h"
#include "model/sources/source_config.h"
#include "tests/support/database.h"
#include "tests/support/suite.h"

#include "model/domain/core/clock.h"

#include <QRegularExpression>

namespace qs::test {

/// A system's tables, as the script of its profile's name in tests/support/scenes writes them. Its part "@healthy" has
/// the system at work, with one job that failed long ago. Each other part adds the fault that it is named after.
/// "@5" is the time five minutes ago, "@s5" the same in epoch seconds, and "@t5" as RFC 3339.
class Scene : public Database {
public:
    Scene(const QString& id, db::Engine engine) : Database(engine), m_id(id) { play("healthy"); }

    static QString pathOf(const QString& id) { return QUEUESCOPE_TESTS "/support/scenes/" + id + ".sql"; }

    void play(const QString& part) const
    {
        QString script = QString(readFile(pathOf(m_id))).section("-- @" + part + '\n', 1).section("-- @", 0, 0);
        const bool postgres = engine() == db::Engine::Postgres;
        const bool zoned = postgres && profile::parse(m_id, profile::builtInTexts()[m_id], engine()).profile.times ==
                                           profile::Times::WithZone;
        static const QRegularExpression ago("@([st]?)(-?\\d+)");
        for (auto found = ago.match(script); found.hasMatch(); found = ago.match(script)) {
            const Instant at = m_now - std::chrono::minutes(found.captured(2).toInt());
            const QMap<QString, QString> forms{{"", '\'' + formatWallTime(Zone().toWall(at)) + (zoned ? "+00'" : "'")},
                                               {"s", QString::number(at.time_since_epoch() / 1s)},
                                               {"t", formatInstant(at)}};
            script.replace(found.capturedStart(), found.capturedLength(), forms[found.captured(1)]);
        }
        script.replace("TIME_TYPE", !postgres ? "datetime(6)"
                                    : zoned   ? "timestamptz"
                                              : "timestamp")
            .replace("JSON_TYPE", postgres ? "jsonb" : "text")
            .replace("UUID_TYPE", postgres ? "uuid" : "char(32)");
        runScript(script.toUtf8());
    }

    SourceConfig config() const { return {.name = "scene", .address = address(), .policy = {.allowedAt = m_now}}; }

private:
    QString m_id;
    Instant m_now = std::chrono::floor<std::chrono::seconds>(Clock().now());
};

} // namespace qs::test
