#include "model/domain/diagnosis/watching/source_findings.h"
#include "tests/model/domain/catalogue/kind_cases.h"

namespace qs::test {

namespace {

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): a lambda becomes a pointer without throwing.
[[maybe_unused]] const bool watchingCases = addKindCases({
    {FindingKind::TimeZone, [](Site& site, bool fault) { site.worker("ahead", fault ? -11min : -9min); }},
    {FindingKind::ClockSkew, [](Site& site, bool fault) { site.seen.server.clockOffset = fault ? 11s : 10s; }},
    {FindingKind::PartialView,
     [](Site& site, bool fault) {
         site.seen.summary.schedulerMetrics = {.functions = {{.name = "expire", .oneShots = 500, .capped = fault}}};
     }},
    {FindingKind::PartialView,
     [](Site& site, bool fault) { site.seen.fleet.claimsGap = fault ? "Only the newest were read." : ""; }},
    {FindingKind::IndexWouldHelp,
     [](Site& site, bool fault) {
         site.seen.summary.jobs.helpfulIndex = fault ? "CREATE INDEX open_jobs ON jobs (done)" : "";
     }},
    {FindingKind::SourceUnreachable,
     [](Site& site, bool fault) {
         const auto error = fault ? std::optional(Error(ErrorKind::UnknownSchema, "No tables")) : std::nullopt;
         site.notice(troubleWatching(error, 2min, site.at(0s)));
     }},
    {FindingKind::PictureTooOld,
     [](Site& site, bool fault) { site.notice(troubleWatching({}, fault ? 61s : 60s, site.at(0s))); }},
    {FindingKind::OtherSystems,
     [](Site& site, bool fault) {
         site.notice(otherSystemsFinding("Oban", fault ? QStringList{"river"} : QStringList(), false));
     }},
    {FindingKind::ProfileUnsure,
     [](Site& site, bool fault) {
         site.notice(unsureProfileFinding("mail", fault ? QStringList{"No column names the task."} : QStringList()));
     }},
    {FindingKind::ProfileBroken,
     [](Site& site, bool fault) {
         site.notice(brokenProfilesFinding(fault ? QStringList{"mail.toml, line 3"} : QStringList()));
     }},
});

} // namespace

} // namespace qs::test
