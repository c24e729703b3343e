#include "model/domain/core/tr.h"
#include "model/domain/fields/told_finding.h"
#include "model/snapshot/report.h"

#include <QRegularExpression>

namespace qs {

namespace {

constexpr qsizetype mostFindings = 10;
constexpr qsizetype mostActions = 5;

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
    for (const Receipt& receipt : receipts) {
        if (actions.size() < mostActions && receipt.started > assessment.observation.takenAt - 24h &&
            receipt.started <= assessment.observation.takenAt + 2s)
            actions.prepend(
                "- " +
                Tr::tr("%1 %2, by %3: %4")
                    .arg(inWholeSeconds(receipt.started + assessment.observation.server.clockOffset.value_or(0s)),
                         named(receipt.title()), named(receipt.who), filter.sentence(receipt.outcome())));
    }
    if (!actions.isEmpty())
        lines << QString() << Tr::tr("Latest actions:") << actions;
    return lines.join('\n') + '\n';
}

} // namespace qs
