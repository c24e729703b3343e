#include "model/alerts/alert.h"
#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/domain/fields/record_fields.h"
#include <QJsonArray>
#include <QRegularExpression>

namespace qs {

namespace {

constexpr qsizetype longestSentence = 1000;

QString toldText(const Phrase& phrase)
{
    return withoutCredentials(phrase.withoutQuotedErrors().text().left(4 * longestSentence)).left(longestSentence);
}

QString chatTextOf(const Alert& alert)
{
    if (alert.resolved)
        return inChat(Tr::tr("Resolved: %1: %2").arg(alert.source, alert.title));
    QStringList lines{labelOf(alert.severity) + ": " + alert.source + ": " + alert.title, alert.evidence};
    if (!alert.remedy.isEmpty())
        lines << Tr::tr("Remedy: %1").arg(alert.remedy);
    if (!alert.snapshot.isEmpty())
        lines << Tr::tr("Snapshot: %1").arg(alert.snapshot);
    lines.removeAll(QString());
    std::ranges::transform(lines, lines.begin(), inChat);
    return lines.join('\n');
}

} // namespace

QString inChat(const QString& text)
{
    // Neither has an escape that the other knows, so marks are swapped for look-alikes, or parted by a space of no
    // width.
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

Alert Alert::of(const Finding& finding, const QString& source, const QString& sourceInCommands, Instant now)
{
    Alert alert{.source = source,
                .kind = finding.kind,
                .subject = finding.subject,
                .severity = finding.severity,
                .title = toldText(finding.title),
                .evidence = finding.quotesError ? QString() : toldText(finding.evidence),
                .remedy = toldText(finding.advice.text),
                .command = remedyCommand(finding, sourceInCommands),
                .since = finding.since.value_or(now),
                .at = now,
                .measured = finding.measured};
    for (const Phrase& each : finding.consequences)
        alert.consequences << toldText(each);
    return alert;
}

Alert Alert::sample(Instant now)
{
    return {.source = "QueueScope",
            .kind = "test",
            .title = Tr::tr("This is a test, and nothing is wrong"),
            .since = now,
            .at = now};
}

QJsonObject Alert::toJson() const
{
    const auto orNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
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
            {"text", chatTextOf(*this)},
            {"mrkdwn", false}};
}

Alert Alert::fromJson(const QJsonObject& json)
{
    const auto text = [&](const char* name) { return json[QLatin1String(name)].toString(); };
    return {text("source"),
            text("kind"),
            text("subject"),
            stateWithId(text("severity"), Severity::Warning),
            text("state") == "resolved",
            text("title"),
            text("evidence"),
            json["consequences"].toVariant().toStringList(),
            json["remedy"]["text"].toString(),
            json["remedy"]["command"].toString(),
            parseInstant(text("since")),
            parseInstant(text("at")),
            text("snapshot"),
            json["measured"].toBool()};
}

} // namespace qs
