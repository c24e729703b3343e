#include "model/domain/diagnosis/watching/source_findings.h"
#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"

namespace qs {

namespace {

constexpr Threshold tooOldAfter{
    1min, "A reading is over %1 overdue.",
    "Several slow statements in a row, each within its timeout, can take nearly that long."};

std::optional<Finding> indexAdvice(const Assessment& assessment)
{
    const QString& statement = assessment.observation.summary.jobs.helpfulIndex;
    if (statement.isEmpty())
        return {};
    return Finding{
        .severity = Severity::Notice,
        .title = Tr::phrase("An index would let this view refresh faster"),
        .evidence =
            Tr::phrase("Each refresh reads all unfinished jobs. QueueScope never creates an index; you can, with: %1")
                .arg(statement)};
}

std::optional<Finding> unreadClaims(const Assessment& assessment)
{
    const Phrase& gap = assessment.observation.fleet.claimsGap;
    if (gap.isEmpty())
        return {};
    return Finding{.title = Tr::phrase("Only part of the jobs can be watched"), .evidence = gap};
}

std::optional<Finding> unreadTimers(const Assessment& assessment)
{
    const auto& metrics = assessment.observation.summary.schedulerMetrics;
    QStringList large;
    for (const ScheduledFunction& each : metrics ? metrics->functions : QList<ScheduledFunction>()) {
        if (each.capped)
            large << each.name;
    }
    if (large.isEmpty())
        return {};
    return Finding{.severity = Severity::Notice,
                   .title = Tr::phrase("Only some timers of %1 are shown").arg(listSome(large)),
                   .evidence =
                       Tr::phrase("The server cannot sort rows, so these are a sample, and may not hold the oldest.")};
}

} // namespace

template <>
KindInfo declareKind<FindingKind::PartialView>()
{
    return {.id = "partial-view",
            .topic = Topic::Watching,
            .meaning = "QueueScope cannot read every claimed job, or in SpacetimeDB every timer.",
            .advice = Tr::phrase("Create the index if one is named. Otherwise treat the counts as lower bounds."),
            .rules = {unreadClaims, unreadTimers}};
}

template <>
KindInfo declareKind<FindingKind::IndexWouldHelp>()
{
    return {.id = "index-would-help",
            .topic = Topic::Watching,
            .meaning = "An index would make watching much cheaper. QueueScope shows the statement and never runs it.",
            .advice = Tr::phrase("Create the index in a quiet hour."),
            .rules = {indexAdvice}};
}

Finding unreachableFinding(const Error& error, std::optional<Instant> since)
{
    return {.kind = idOf(FindingKind::SourceUnreachable),
            .severity = Severity::Critical,
            .title = isOutage(error.kind()) ? Tr::phrase("The database cannot be reached")
                                            : Tr::phrase("The source cannot be read"),
            .evidence = withoutSecrets(error.message()),
            .since = since,
            .advice = {isOutage(error.kind()) ? infoOf(FindingKind::SourceUnreachable).advice
                                              : Tr::phrase("Check the source's address, login and privileges.")}};
}

std::optional<Finding> troubleWatching(const std::optional<Error>& error, Duration overdue, Instant now)
{
    if (error)
        return unreachableFinding(*error, now - overdue);
    if (overdue <= *tooOldAfter)
        return {};
    return Finding{.kind = idOf(FindingKind::PictureTooOld),
                   .severity = Severity::Critical,
                   .title = Tr::phrase("The source does not answer"),
                   .evidence = Tr::phrase("A reading has been under way for %1, so what is shown is out of date.")
                                   .arg(Phrase::span(overdue)),
                   .since = now - overdue,
                   .advice = {infoOf(FindingKind::PictureTooOld).advice}};
}

std::optional<Finding> otherSystemsFinding(const QString& shown, const QStringList& others, bool inFile)
{
    if (others.isEmpty())
        return {};
    return Finding{
        .kind = idOf(FindingKind::OtherSystems),
        .severity = Severity::Notice,
        .title = Tr::phrase("This database also holds %1").arg(others.join(", ")),
        .evidence =
            Tr::phrase("This source shows only %1. Add each other one as a source of its own, such as %2")
                .arg(shown, (inFile ? Tr::phrase("FILE#%1") : Tr::phrase("URL?system=%1")).arg(others.first()))};
}

std::optional<Finding> brokenProfilesFinding(const QStringList& complaints)
{
    if (complaints.isEmpty())
        return {};
    return Finding{.kind = idOf(FindingKind::ProfileBroken),
                   .severity = Severity::Notice,
                   .title = Tr::phrase("%Ln {profile has a mistake, and is|profiles have mistakes, and are} not used",
                                       nullptr, complaints.size()),
                   .evidence = complaints.first()};
}

std::optional<Finding> unsureProfileFinding(const QString& profile, const QStringList& unknown)
{
    if (unknown.isEmpty())
        return {};
    return Finding{.kind = idOf(FindingKind::ProfileUnsure),
                   .severity = Severity::Warning,
                   .title = Tr::phrase("What is shown may be wrong: the profile %1 rests on %Ln {guess|guesses}",
                                       nullptr, unknown.size())
                                .arg(profile),
                   .evidence = unknown.join(' '),
                   .advice = {infoOf(FindingKind::ProfileUnsure).advice}};
}

template <>
KindInfo declareKind<FindingKind::ProfileUnsure>()
{
    return {.id = "profile-unsure",
            .topic = Topic::Watching,
            .meaning = "The source's [profile](drafts.md) lists things that its draft could not tell, so jobs "
                       "may be shown in the wrong state. It is a warning.",
            .advice =
                Tr::phrase("In the profile's file, settle each line under [unknown], and then delete that line.")};
}

template <>
KindInfo declareKind<FindingKind::SourceUnreachable>()
{
    return {.id = "source-unreachable",
            .topic = Topic::Watching,
            .meaning = "The database cannot be reached, or the source cannot be read. It is critical.",
            .advice = Tr::phrase("Check the server and the network. Its workers may be cut off too.")};
}

template <>
KindInfo declareKind<FindingKind::PictureTooOld>()
{
    return {.id = "picture-too-old",
            .topic = Topic::Watching,
            .meaning = "A reading does not end, so what is shown is out of date. It is critical.",
            .thresholds = {tooOldAfter},
            .advice = Tr::phrase("Check the server and the network. Its workers may be cut off too.")};
}

template <>
KindInfo declareKind<FindingKind::OtherSystems>()
{
    return {.id = "other-systems",
            .topic = Topic::Watching,
            .meaning =
                "The database holds [other queues](../connect.md#choose-one-of-several-queues-in-a-database) too.",
            .advice = Tr::phrase("Add each of them as a source, if you want it watched.")};
}

template <>
KindInfo declareKind<FindingKind::ProfileBroken>()
{
    return {.id = "profile-broken",
            .topic = Topic::Watching,
            .meaning = "One of your [profiles](profiles.md) has a mistake, and is not used.",
            .advice = Tr::phrase("Run queuescopectl profile check on the file, and fix what it names.")};
}

} // namespace qs
