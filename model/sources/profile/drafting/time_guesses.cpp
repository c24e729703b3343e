#include "model/domain/core/tr.h"
#include "model/sources/profile/drafting/guesses.h"

namespace qs::profile::drafting {

namespace {

/// No zone differs from UTC by less, so a time that is this fresh shows the zone.
constexpr Duration freshWithin = 20min;
constexpr Duration skewAllowed = 10min;

/// Takes the first free column of times whose values fit. Returns whether there was one.
bool guessByValues(Guesses& guesses, const QString& purpose, const std::function<bool(const SampledColumn&)>& fit)
{
    if (guesses.has(purpose) || guesses.corrections.chosen.contains(purpose))
        return false;
    for (qsizetype place = 0; place < guesses.sample.columns.size(); ++place) {
        const SampledColumn& column = guesses.sample.columns[place];
        if (!guesses.isUsed(place) && column.hasTime().any() &&
            !column.isNamed(".*(expir|until|deadline|timeout|ttl|local|delet|prev).*|last.*") && fit(column)) {
            guesses.use(purpose, place, Tr::tr("from the values of the column %1").arg(column.name));
            return true;
        }
    }
    return false;
}

void guessUnnamedTimes(Guesses& guesses)
{
    const auto byValues = [&](const QString& purpose, const std::function<bool(const SampledColumn&)>& fit) {
        if (guessByValues(guesses, purpose, fit))
            guesses.doubt(purpose, Tr::tr("Only its values suggest that %1 is the time called \"%2\".")
                                       .arg(guesses.nameOf(purpose), labelOfPurpose(purpose)));
    };
    const RowTest done = guesses.hasMeaning(Meaning::Done);
    const RowTest running = guesses.hasMeaning(Meaning::Running);
    const RowTest waiting = guesses.hasMeaning(Meaning::Waiting);
    if (!guesses.has("retry_due"))
        byValues("due", [&](const SampledColumn& each) { return guesses.isAhead(each).any(); });
    byValues("finished", [&](const SampledColumn& each) {
        return done.mostly(each.hasTime()) && (running | waiting).mostly(!each.hasTime()) &&
               !running.mostly(each.hasTime());
    });
    byValues("claimed", [&](const SampledColumn& each) {
        return running.mostly(each.hasTime()) && waiting.mostly(!each.hasTime());
    });
    byValues("created",
             [&](const SampledColumn& each) { return !(!each.hasTime()).any() && !guesses.isAhead(each).any(); });
}

void guessZone(Guesses& guesses)
{
    QStringList zoneless;
    std::optional<Instant> newest;
    for (const Purpose& purpose : purposes()) {
        const SampledColumn* column = guesses.column(purpose.key);
        if (column == nullptr || !purpose.isTime() || !column->form)
            continue;
        if (column->form->assumed && column->holdsNumbers())
            guesses.doubt(purpose.key, Tr::tr("%1 has no time yet, so its unit is not known.").arg(column->name));
        if (!column->form->zoneless)
            continue;
        zoneless << column->name;
        for (const auto& instant :
             purpose.holds == Purpose::Holds::PastTimes ? column->instants : decltype(column->instants)())
            newest = std::max(newest, instant);
    }
    const Instant now = guesses.context.now;
    const auto given = guesses.context.settings.zone();
    if (guesses.corrections.chosen.contains("times")) {
        guesses.localTimes = guesses.corrections.chosen["times"] == idOfTimes(Times::Local);
    } else if (given) {
        guesses.localTimes = given->offsetAt(now) != 0s || given->offsetAt(now + 24h * 182) != 0s;
    } else if (newest > now + skewAllowed) {
        guesses.localTimes = true;
        guesses.doubt("times",
                      Tr::tr("Read as UTC, some past times lie in the future. Set time-zone to the application's."));
    } else if (!zoneless.isEmpty() && newest < now - freshWithin) {
        guesses.doubt("times",
                      Tr::tr("No zone is stored with %1, and no row is fresh enough to show it. They are read as UTC.")
                          .arg(listSome(zoneless).text()));
    }
}

/// A due time in the year 9999 means "at once" in some systems, and "never" in others.
void doubtFarDueTimes(Guesses& guesses)
{
    const SampledColumn* due = guesses.column("due");
    if (due == nullptr || due->farAhead.count(true) == 0)
        return;
    const RowTest begun = guesses.isSet("claimed") | guesses.isSet("finished") | guesses.hasMeaning(Meaning::Done);
    const RowTest ranAnyway = begun & !guesses.hasMeaning(Meaning::Cancelled) & !guesses.hasMeaning(Meaning::Failed) &
                              !guesses.isSet("error");
    if ((due->farAhead & ranAnyway.rows).count(true) == 0)
        guesses.doubt("due",
                      Tr::tr("%1 has times in the far future, which may mean \"never\". They are read as \"at once\".")
                          .arg(due->name));
}

} // namespace

void guessTimes(Guesses& guesses)
{
    guessUnnamedTimes(guesses);
    guessZone(guesses);
    doubtFarDueTimes(guesses);
    if (!guesses.has("created") && !guesses.has("due"))
        guesses.doubt(
            "created",
            Tr::tr("No column says when a job was made or is due, so jobs that wait too long may go unnoticed."));
}

} // namespace qs::profile::drafting
