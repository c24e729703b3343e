#include "model/domain/core/tr.h"
#include "model/domain/fields/told_finding.h"
#include "model/snapshot/report.h"

#include <QRegularExpression>

namespace qs {

namespace {

constexpr qsizetype mostFindings = 10;
constexpr qsizetype mostActions = 5;
constexpr qsizetype mostIncidents = 3;

QString plain(const QString& text)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|~&]))");
    return text.simplified().replace(markup, R"(\\1)");
}

QString inWholeSeconds(Instant instant)
{
    return formatInstant(std::chrono::floor<std::chrono::seconds>(instant));
}

} // namespace

QString markdownSummary(const QString& sourceName, const Assessment& assessment, const QList<Receipt>& receipts)
{
    const SecretFilter filter;
    const auto named = [&](const QString& name) { return plain(filter.text(name)); };
    const Traits& traits = assessment.traits();
    const QList<Finding> roots = assessment.rootCauses();
    QStringList lines{Tr::tr("**%1: %2** (%3 on %4, as of %5)")
                          .arg(named(sourceName), labelOf(assessment.health()), named(traits.about.system),
                               named(traits.about.engine), inWholeSeconds(assessment.now())),
                      {}};
    for (const Finding& finding : roots.mid(0, mostFindings)) {
        const ToldFinding told(finding, filter);
        QStringList parts{"- **" + labelOf(finding.severity) + ":** " + plain(told.title) + '.'};
        if (finding.since)
            parts << Tr::tr("For %1.").arg(formatSpan(assessment.now() - *finding.since));
        if (!told.evidence.isEmpty())
            parts << plain(told.evidence);
        if (!told.remedy.isEmpty())
            parts << Tr::tr("Remedy: %1").arg(plain(told.remedy));
        lines << parts.join(' ');
        for (const Finding& consequence : assessment.consequencesOf(finding).mid(0, mostActions))
            lines << "  - " + plain(filter.sentence(consequence.title));
    }
    if (roots.size() > mostFindings)
        lines << "- " + Tr::tr("and %Ln more", nullptr, roots.size() - mostFindings);
    if (!assessment.findings.isEmpty())
        lines << QString();
    lines << Tr::tr("Workers: %1. Jobs: %2. Timers: %3.")
                 .arg(assessment.workerCounts(), assessment.jobCounts(), assessment.timerCounts());

    QStringList actions;
    QList<Receipt> recent = receipts;
    recent.removeIf([taken = assessment.observation.takenAt](const Receipt& each) {
        return each.started <= taken - 24h || each.started > taken + 2s;
    });
    recent = summedReceipts(recent);
    for (const Receipt& receipt : recent.last(std::min(recent.size(), mostActions))) {
        actions.append(
            "- " + Tr::tr("%1 %2, by %3: %4")
                       .arg(inWholeSeconds(receipt.started + assessment.observation.server.clockOffset.value_or(0s)),
                            named(receipt.title()), named(receipt.who), filter.sentence(receipt.outcome())));
    }
    if (!actions.isEmpty())
        lines << QString() << Tr::tr("Latest actions:") << actions;
    return lines.join('\n') + '\n';
}

QString markdownSummary(const IncidentAccount& account, const QTimeZone& zone)
{
    const SecretFilter filter;
    const auto safe = [&](const Phrase& phrase) { return plain(filter.sentence(phrase)); };
    const auto line = [](const QString& name, const QString& text) {
        return "- **" + name + (text.startsWith('\n') ? ":**" : ":** ") + text;
    };
    QStringList done;
    for (const SourceEvent& event : account.done().mid(0, mostActions))
        done << "\n  - " + account.timeOf(event.at, zone) + ' ' + safe(sentenceOf(event));
    if (account.done().size() > mostActions)
        done << "\n  - " + Tr::tr("and %Ln more", nullptr, account.done().size() - mostActions);
    return QStringList{
        "**" + safe(account.source()) + ": " + safe(account.incident().title) + "**",
        {},
        line(Tr::tr("When"),
             account.when(zone) + ". " + Tr::tr("Times are in %1.").arg(plain(QString::fromUtf8(zone.id())))),
        line(Tr::tr("Toll"), safe(account.toll())),
        line(Tr::tr("Cause"), safe(Phrase::join(account.cause(), " "))),
        line(Tr::tr("What was done"), done.isEmpty() ? Tr::tr("No action or note was recorded.") : done.join("")),
        line(Tr::tr("What is left"), safe(Phrase::join(account.left(), " "))),
        {},
        safe(account.howItWasSeen()),
        {}}
        .join('\n');
}

QString markdownSummary(const SnapshotPart& part)
{
    const QList<IncidentAccount> accounts = accountsOf(part);
    QStringList paragraphs;
    for (const IncidentAccount& each : accounts.mid(0, mostIncidents))
        paragraphs << markdownSummary(each);
    if (accounts.size() > mostIncidents)
        paragraphs << Tr::tr("The snapshot holds %Ln smaller {incident|incidents} too.", nullptr,
                             accounts.size() - mostIncidents) +
                          '\n';
    if (part.header.incident.isEmpty())
        paragraphs << markdownSummary(part.name, *part.taken->assessment, part.receipts());
    return paragraphs.join('\n');
}

} // namespace qs
