#include "model/domain/core/tr.h"
#include "model/sources/profile/drafting/guesses.h"

namespace qs::profile::drafting {

namespace {

/// By what most of its rows have filled in.
Meaning meaningByRows(const Guesses& guesses, const RowTest& rows)
{
    const auto mostly = [&](const char* purpose) { return rows.mostly(guesses.isSet(purpose)); };
    if (mostly("cancelled"))
        return Meaning::Cancelled;
    if (mostly("failed") || (mostly("error") && mostly("finished")))
        return Meaning::Failed;
    if (mostly("finished"))
        return Meaning::Done;
    if (mostly("error"))
        return rows.mostly(guesses.isEarly()) ? Meaning::Retrying : Meaning::Failed;
    return mostly("claimed") || mostly("lease") || mostly("worker") ? Meaning::Running : Meaning::Waiting;
}

/// The common words that no row has yet, in the letter case of those that are there.
void addExpectedValues(Guesses& guesses, const QStringList& present)
{
    const QString example = present.value(0);
    const QList<StateValue> seen = guesses.values;
    for (int number = 0; number <= static_cast<int>(Meaning::Cancelled); ++number) {
        const auto meaning = static_cast<Meaning>(number);
        // Beside a word that is in use, a second may well mean something else.
        if (std::ranges::count(seen, meaning, &StateValue::meaning) > 0)
            continue;
        for (QString word : commonWordsFor(meaning)) {
            if (!example.isEmpty() && example.front().isUpper())
                word = example == example.toUpper() ? word.toUpper() : word.front().toUpper() + word.mid(1);
            if (!present.contains(word, Qt::CaseInsensitive))
                guesses.values << StateValue{word, meaning, true};
        }
    }
}

/// The surest sign that a worker has the job.
RowTest isTaken(const Guesses& guesses)
{
    const bool locks = guesses.claimIsLock();
    const bool holder = guesses.has("worker") && guesses.column("worker")->rankFor(purposeOf("worker")) == 0;
    if (guesses.has("running_flag"))
        return guesses.isSet("running_flag");
    if (locks || guesses.has("lease"))
        return guesses.isSet(locks ? "claimed" : "lease");
    return guesses.isSet(holder || !guesses.has("claimed") ? "worker" : "claimed");
}

/// Returns the jobs that wait.
RowTest statesByMarks(Guesses& guesses)
{
    RowTest left = !guesses.none();
    const auto take = [&](JobState state, const RowTest& mark) {
        guesses.states[state] = guesses.inState(state) | (left & mark);
        left = left & !mark;
    };
    const RowTest ended = guesses.isSet(guesses.has("done_flag") ? "done_flag" : "finished");
    const RowTest failed = guesses.isSet(guesses.has("failed_flag") ? "failed_flag" : "failed");
    take(JobState::Cancelled, guesses.isSet("cancelled"));
    take(JobState::Failed, failed);
    const RowTest badly = failed.isNever() && !guesses.keepsOldErrors() ? guesses.isSet("error") : guesses.none();
    guesses.states[JobState::Failed] = guesses.inState(JobState::Failed) | (left & ended & badly);
    guesses.states[JobState::Done] = left & ended & !badly;
    left = left & !ended;
    take(JobState::Running, isTaken(guesses));
    take(JobState::Failed, guesses.isExhausted());
    return left;
}

/// Returns the jobs that wait.
RowTest statesByValues(Guesses& guesses)
{
    using enum Meaning;
    guesses.states = {{JobState::Running, guesses.hasMeaning(Running)},
                      {JobState::Done, guesses.hasMeaning(Done)},
                      {JobState::Failed, guesses.hasMeaning(Failed)},
                      {JobState::Cancelled, guesses.hasMeaning(Cancelled)},
                      {JobState::Scheduled, guesses.hasMeaning(Held)}};
    if (!guesses.due()) {
        guesses.states[JobState::Scheduled] = guesses.hasMeaning(Held) | guesses.hasMeaning(Scheduled);
        guesses.states[JobState::Retrying] = guesses.hasMeaning(Retrying);
    }
    QStringList waiting;
    QStringList known;
    for (const StateValue& each : std::as_const(guesses.values)) {
        known << each.text;
        if (each.meaning == Waiting || (each.meaning < Held && guesses.due()))
            waiting << each.text;
    }
    if (!guesses.knowsWaitingValue()) {
        guesses.doubt("pending",
                      Tr::tr("No value of %1 seems to mean that a job waits, so any new value is read that way.")
                          .arg(guesses.nameOf("state")));
        return !guesses.column("state")->isAmong(known);
    }
    RowTest waits = guesses.column("state")->isAmong(waiting);
    // Some have no word for running, and lock a job that still reads as waiting.
    const bool hasWord = std::ranges::any_of(
        guesses.values, [](const StateValue& each) { return each.meaning == Running && !each.expected; });
    const RowTest taken = isTaken(guesses);
    if (hasWord || !(waits & taken).any() || (waits & taken).mostly(guesses.isEarly()))
        return waits;
    guesses.states[JobState::Running] = guesses.hasMeaning(Running) | (waits & taken);
    guesses.doubt("running",
                  Tr::tr("Some jobs read as waiting in %1, and yet seem to be taken. They are shown as running.")
                      .arg(guesses.nameOf("state")));
    return waits & !taken;
}

} // namespace

void guessValues(Guesses& guesses)
{
    const SampledColumn* column = guesses.column("state");
    if (column == nullptr)
        return;
    QStringList present = column->distinct() + column->labels;
    present.removeDuplicates();
    for (const QString& text : present + (column->values.contains(Value()) ? QStringList{QString()} : QStringList())) {
        const auto usual = usualMeaningOf(text);
        StateValue value{text, usual ? usual->meaning : meaningByRows(guesses, column->isAmong({text}))};
        if (guesses.corrections.chosen.contains(value.key()))
            value.meaning = static_cast<Meaning>(guesses.corrections.chosen[value.key()].toInt());
        const QString shown = text.isNull() ? "NULL" : column->literal(text);
        if (!usual || !usual->sure)
            guesses.doubt(value.key(), Tr::tr("It is not known what %1 means in %2. It is read as: %3.")
                                           .arg(shown, column->name, labelOfMeaning(value.meaning)));
        guesses.values << value;
    }
    if (column->isText() && column->labels.isEmpty() &&
        (present.isEmpty() ||
         std::ranges::any_of(present, [](const QString& each) { return usualMeaningOf(each).has_value(); })))
        addExpectedValues(guesses, present);
}

void guessStates(Guesses& guesses)
{
    const RowTest waits = guesses.has("state") ? statesByValues(guesses) : statesByMarks(guesses);
    const RowTest early = guesses.isEarly();
    const RowTest tried = guesses.hasMeaning(Meaning::Retrying) | guesses.isSet("attempts") | guesses.isSet("error");
    guesses.states[JobState::Pending] = waits & !early;
    guesses.states[JobState::Retrying] = guesses.inState(JobState::Retrying) | (waits & early & tried);
    guesses.states[JobState::Scheduled] = guesses.inState(JobState::Scheduled) | (waits & early & !tried);
    guesses.states.removeIf([](const auto& each) { return each.value().isNever() && each.key() != JobState::Pending; });
}

} // namespace qs::profile::drafting
