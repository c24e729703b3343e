#include "model/domain/core/tr.h"
#include "model/sources/profile/format/fragment_reader.h"

namespace qs::profile {

namespace {

void readKnownError(Section& section, Profile& profile)
{
    // In the order of `ErrorMeaning`.
    const int meaning =
        section.choice("is", {"other", "put-off", "interrupted", "timed-out", "expired", "rescued"}, Section::Required);
    KnownError known{
        {}, static_cast<ErrorMeaning>(std::max(0, meaning)), section.sentence("means"), section.advice("remedy")};
    for (const QString& text : section.texts("contains", Section::Required)) {
        if (text.isEmpty())
            section.complain(Tr::tr("\"%1\" is empty").arg("contains"));
        known.contains = text;
        profile.errors << known;
    }
}

void readFlawSpec(Section& section, Profile& profile, FragmentReader& reader)
{
    FlawSpec spec{
        {.name = section.text("name", Section::Required).text,
         .kind = static_cast<Flaw::Kind>(std::max(
             0, section.choice("kind", {"impossible-state", "short-timeout", "dead-letters", "jobs-expiring"}))),
         .stops = static_cast<Flaw::Reach>(std::max(0, section.choice("stops", {"job", "task", "queue"}))),
         .says = section.sentence("says", Section::Required),
         .means = section.sentence("means"),
         .advice = section.advice("remedy")},
        reader.fields(section, {"from"}, {"where", "job", "task", "queue", "key", "label", "since"})};
    if (const int action = section.choice("action", {idOf(Action::Retry), idOf(Action::Cancel)}); action >= 0)
        spec.flaw.action = action == 0 ? Action::Retry : Action::Cancel;
    if (!reader.applies(section))
        return;
    if (std::ranges::any_of(profile.flaws, [&](const FlawSpec& other) { return other.flaw.name == spec.flaw.name; }))
        section.complain(Tr::tr("Another flaw has the name %1").arg(spec.flaw.name));
    profile.flaws << spec;
}

} // namespace

void readErrorsAndFlaws(Section& root, Profile& profile, FragmentReader& reader)
{
    root.eachTable("errors", [&](Section& each) { readKnownError(each, profile); });
    root.eachTable("flaws", [&](Section& each) { readFlawSpec(each, profile, reader); });
}

} // namespace qs::profile
