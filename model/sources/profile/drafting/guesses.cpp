#include "model/sources/profile/drafting/guesses.h"

namespace qs::profile::drafting {

const SampledColumn* Guesses::column(const QString& purpose) const
{
    return has(purpose) ? &sample.columns.at(places[purpose]) : nullptr;
}

QString Guesses::nameOf(const QString& purpose) const
{
    return has(purpose) ? column(purpose)->name : QString();
}

void Guesses::use(const QString& purpose, qsizetype place, const QString& reason)
{
    places.insert(purpose, place);
    reasons.insert(purpose, reason);
}

void Guesses::doubt(const QString& about, const QString& sentence)
{
    if (!corrections.chosen.contains(about) && !corrections.confirmed.contains(about) && !unknown.contains(about))
        unknown.insert(about, sentence);
}

RowTest Guesses::isSet(const QString& purpose) const
{
    if (!has(purpose))
        return none();
    return purposeOf(purpose).isTime() ? column(purpose)->hasTime() : column(purpose)->isSet();
}

RowTest Guesses::hasMeaning(Meaning meaning) const
{
    QStringList texts;
    for (const StateValue& each : values) {
        if (each.meaning == meaning)
            texts << each.text;
    }
    return has("state") ? column("state")->isAmong(texts) : none();
}

bool Guesses::knowsWaitingValue() const
{
    return std::ranges::any_of(values, [&](const StateValue& each) {
        return each.meaning == Meaning::Waiting || (each.meaning < Meaning::Held && due());
    });
}

RowTest Guesses::isExhausted() const
{
    const SampledColumn* made = column("attempts");
    const SampledColumn* most = column("max_attempts");
    if (made == nullptr || most == nullptr)
        return none();
    // A limit on retries leaves out the first attempt.
    const bool beyond = most->isNamed(".*retr.*");
    const QString sql = made->sql + (beyond ? " > " : " >= ") + most->sql;
    return most->isSet() &
           RowTest{sql, '(' + sql + ") IS NOT TRUE", rowsWhere(sample.rows, [&](qsizetype row) {
                       return made->values[row].toInteger() >= most->values[row].toInteger() + (beyond ? 1 : 0);
                   })};
}

std::pair<qint64, qint64> Guesses::attemptsIn(const RowTest& rows) const
{
    QList<qint64> counts;
    for (qsizetype row = 0; has("attempts") && row < sample.rows; ++row) {
        if (rows.rows.testBit(row))
            counts << column("attempts")->values[row].toInteger();
    }
    return counts.isEmpty() ? std::pair<qint64, qint64>()
                            : std::pair(std::ranges::min(counts), std::ranges::max(counts));
}

bool Guesses::claimIsLock() const
{
    return has("claimed") && column("claimed")->rankFor(purposeOf("claimed")) == 0;
}

bool Guesses::keepsOldErrors() const
{
    return has("error") && (column("error")->isNamed("last.*") ||
                            (has("finished") && column("finished")->isNamed("(sent|published|delivered|succeeded).*")));
}

RowTest Guesses::isAhead(const SampledColumn& time) const
{
    const Instant now = context.now + (timesOf(time) == Times::Local ? context.zone.offsetAt(context.now) : 0s);
    const QString sql = time.timeSql();
    return {sql + " > " + nowFor(time), QString("(%1 IS NULL OR %1 <= %2)").arg(sql, nowFor(time)),
            rowsWhere(sample.rows, [&](qsizetype row) { return time.instants[row] > now; })};
}

RowTest Guesses::isEarly() const
{
    const auto time = due();
    return time ? isAhead(*time) : none();
}

Times Guesses::timesOf(const SampledColumn& time) const
{
    const TimeForm form = time.form.value_or(TimeForm());
    return form.zoneless && localTimes ? Times::Local : form.times;
}

Times Guesses::times() const
{
    for (const char* purpose : {"due", "created", "claimed", "finished", "updated"}) {
        if (has(purpose))
            return timesOf(*column(purpose));
    }
    return Times::Utc;
}

QString Guesses::nowFor(const SampledColumn& time) const
{
    return timesOf(time) == times() ? "{now}" : "{now_" + idOfTimes(timesOf(time)).replace('-', '_') + '}';
}

std::optional<SampledColumn> Guesses::due() const
{
    const SampledColumn* first = column("due");
    const SampledColumn* retry = column("retry_due");
    if (first == nullptr || retry == nullptr || timesOf(*first) != timesOf(*retry))
        return first != nullptr ? std::optional(*first) : (retry != nullptr ? std::optional(*retry) : std::nullopt);
    SampledColumn either{.name = first->name,
                         .sql = "COALESCE(" + retry->timeSql() + ", " + first->timeSql() + ')',
                         .values = QList<Value>(sample.rows),
                         .form = first->form.transform([](const TimeForm& form) {
                             return TimeForm{.times = form.times, .zoneless = form.zoneless};
                         })};
    for (qsizetype row = 0; row < sample.rows; ++row)
        either.instants << (retry->instants[row] ? retry->instants[row] : first->instants[row]);
    return either;
}

QString idOfTimes(Times times)
{
    return QStringList{"with-zone", "utc", "local", "epoch-seconds", "epoch-milliseconds"}.at(static_cast<int>(times));
}

} // namespace qs::profile::drafting
