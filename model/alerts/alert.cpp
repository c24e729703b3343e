#include "model/alerts/alert.h"
#include "model/domain/core/tr.h"
#include "model/domain/fields/stored_values.h"
#include "model/domain/fields/told_finding.h"
#include <QJsonArray>
#include <QRegularExpression>

namespace qs {

namespace {

constexpr qsizetype longestSentence = 1000;

/// Text that Slack and Mattermost show as it is: with no link, mention or emphasis.
QString inChat(const QString& text)
{
    // The two have no common escape, so marks are replaced by look-alikes or split by a zero-width space.
    static const QRegularExpression opener(R"((@|\](?=[(\[:])|:(?=//|[a-z_+-]+:)|\bwww(?=\.)))");
    static const QRegularExpression emphasis(R"((?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}]))");
    static const QRegularExpression control(R"([\p{Cc}\p{Zl}\p{Zp}\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    return QString(text)
        .replace(control, " ")
        .replace(opener, "\\1\u200b")
        .replace('*', u'∗')
        .replace('`', u'ˋ')
        .replace('~', u'∼')
        .replace(emphasis, "＿")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
}

QString minuteOf(Instant instant)
{
    return toDateTime(instant).toUTC().toString("yyyy-MM-dd HH:mm");
}

QString courseOf(const Alert& alert)
{
    if (alert.kind == "test")
        return {};
    if (!alert.ended)
        return Tr::tr("It began at %1 UTC.").arg(minuteOf(alert.since));
    return Tr::tr("From %1 to %2 UTC (%3).")
        .arg(minuteOf(alert.since), minuteOf(*alert.ended), formatSpan(*alert.ended - alert.since));
}

QString chatTextOf(const Alert& alert)
{
    QStringList lines{alert.headline(), alert.resolved ? QString() : alert.evidence,
                      (courseOf(alert) + ' ' + alert.toll).trimmed()};
    for (const QString& cause : alert.causes) {
        if (cause != alert.title)
            lines << "• " + cause;
    }
    if (!alert.remedy.isEmpty() && !alert.resolved)
        lines << Tr::tr("Remedy: %1").arg(alert.remedy);
    if (!alert.incident.isEmpty())
        lines << Tr::tr("Incident: %1").arg(alert.incident);
    if (!alert.snapshot.isEmpty() && !alert.resolved)
        lines << Tr::tr("Snapshot: %1").arg(alert.snapshot);
    lines.removeAll(QString());
    std::ranges::transform(lines, lines.begin(), inChat);
    return lines.join('\n');
}

} // namespace

Alert Alert::of(const Finding& finding, const QString& source, const QString& sourceInCommands, Instant now,
                const SecretFilter& filter)
{
    const ToldFinding told(finding, filter, sourceInCommands);
    Alert alert{.source = SecretFilter().name(source),
                .kind = filter.name(finding.kind),
                .subject = filter.name(finding.subject),
                .severity = finding.severity,
                .title = told.title.left(longestSentence),
                .evidence = told.evidence.left(longestSentence),
                .remedy = told.remedy.left(longestSentence),
                .command = told.command,
                .since = finding.since.value_or(now),
                .at = now,
                .measured = finding.measured,
                .findings = {keyOf(finding, filter)}};
    for (const QString& each : told.consequences)
        alert.consequences << each.left(longestSentence);
    return alert;
}

QString Alert::keyOf(const Finding& finding, const SecretFilter& filter)
{
    return filter.name(finding.kind) + '/' + filter.name(finding.subject);
}

Alert Alert::sample(Instant now)
{
    return {.source = "QueueScope",
            .kind = "test",
            .title = Tr::tr("This is a test, and nothing is wrong"),
            .since = now,
            .at = now};
}

QString Alert::headline() const
{
    if (resolved)
        return Tr::tr("Resolved: %1: %2").arg(source, title);
    return (updates > 0 ? Tr::tr("%1 (update)").arg(labelOf(severity)) : labelOf(severity)) + ": " + source + ": " +
           title;
}

QJsonObject Alert::toJson() const
{
    using fields::orNull;
    return {{"id", id()},
            {"state", resolved ? "resolved" : "firing"},
            {"source", source},
            {"kind", kind},
            {"subject", subject},
            {"severity", idOf(severity)},
            {"title", title},
            {"evidence", evidence},
            {"consequences", QJsonArray::fromStringList(consequences)},
            {"remedy", QJsonObject{{"text", remedy}, {"command", orNull(command)}}},
            {"since", formatInstant(since)},
            {"at", formatInstant(at)},
            {"snapshot", orNull(snapshot)},
            {"measured", measured},
            {"findings", QJsonArray::fromStringList(findings)},
            {"incident", orNull(incident)},
            {"causes", QJsonArray::fromStringList(causes)},
            {"errors", errors},
            {"toll", orNull(toll)},
            {"updates", updates},
            {"ended", ended ? formatInstant(*ended) : QJsonValue()},
            {"text", chatTextOf(*this)},
            {"mrkdwn", false}};
}

Alert Alert::fromJson(const QJsonObject& json)
{
    const auto text = [&](const char* name) { return json[QLatin1String(name)].toString(); };
    const SecretFilter filter;
    const Advice remedy =
        withoutSecretCommand({.subject = text("subject"),
                              .advice = {json["remedy"]["text"].toString(), json["remedy"]["command"].toString()}},
                             filter)
            .advice;
    Alert alert{filter.name(text("source")),
                text("kind"),
                filter.name(text("subject")),
                stateWithId(text("severity"), Severity::Warning),
                text("state") == "resolved",
                text("title"),
                text("evidence"),
                json["consequences"].toVariant().toStringList(),
                remedy.text.text(),
                remedy.command,
                parseInstant(text("since")),
                parseInstant(text("at")),
                text("snapshot"),
                json["measured"].toBool(),
                json["findings"].toVariant().toStringList(),
                text("incident"),
                json["causes"].toVariant().toStringList(),
                json["errors"].toInteger(),
                text("toll"),
                json["updates"].toInt(),
                json["ended"].isString() ? std::optional(parseInstant(text("ended"))) : std::nullopt};
    if (alert.findings.isEmpty())
        alert.findings << alert.findingKey();
    return alert;
}

} // namespace qs
