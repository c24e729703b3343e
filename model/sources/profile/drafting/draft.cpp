#include "model/sources/profile/drafting/draft.h"
#include "model/domain/core/tr.h"
#include "model/sources/profile/drafting/guesses.h"

namespace qs::profile {

namespace drafting {
namespace {

constexpr int shownOfEachKind = 3;

Choice choiceOfColumn(const Guesses& guesses, const Purpose& purpose)
{
    Choice choice{purpose.key, labelOfPurpose(purpose.key), {}, guesses.nameOf(purpose.key)};
    if (purpose.key != "id" || !guesses.has("id"))
        choice.options << Choice::Option{{}, purpose.key == "id" ? Tr::tr("Its primary key") : Tr::tr("None")};
    for (const SampledColumn& column : guesses.sample.columns) {
        if (column.name == choice.chosen || suits(column, purpose))
            choice.options << Choice::Option{column.name, column.name};
    }
    return choice;
}

QList<Choice> choicesOf(const Guesses& guesses)
{
    QList<Choice> choices{choiceOfColumn(guesses, purposeOf("state"))};
    QList<Choice::Option> meanings;
    for (int number = 0; number <= static_cast<int>(Meaning::Cancelled); ++number)
        meanings << Choice::Option{QString::number(number), labelOfMeaning(static_cast<Meaning>(number))};
    for (const StateValue& value : guesses.values) {
        if (!value.expected)
            choices << Choice{
                value.key(),
                Tr::tr("%1 means").arg(value.text.isNull() ? "NULL" : guesses.column("state")->literal(value.text)),
                meanings, QString::number(static_cast<int>(value.meaning))};
    }
    if (std::ranges::any_of(guesses.sample.columns, [](const SampledColumn& each) {
            return each.form && each.form->zoneless && each.hasTime().any();
        }))
        choices << Choice{"times",
                          Tr::tr("Times are in"),
                          {{idOfTimes(Times::Utc), "UTC"}, {idOfTimes(Times::Local), Tr::tr("The source's time-zone")}},
                          idOfTimes(guesses.localTimes ? Times::Local : Times::Utc)};
    const QStringList usual{"task",     "group", "created", "due",     "claimed", "finished",
                            "attempts", "error", "worker",  "payload", "id"};
    for (const QString& key : usual)
        choices << choiceOfColumn(guesses, purposeOf(key));
    for (const Purpose& purpose : purposes()) {
        // With a column of states, the other marks matter only if they were found.
        const bool wanted = guesses.has(purpose.key) || guesses.unknown.contains(purpose.key) ||
                            guesses.corrections.chosen.contains(purpose.key) || !guesses.has("state");
        if (const Choice choice = choiceOfColumn(guesses, purpose);
            wanted && purpose.key != "state" && !usual.contains(purpose.key) && choice.options.size() > 1)
            choices << choice;
    }
    return choices;
}

/// A few for each value of the column of states, and each way in which the rows fill in their columns.
void addRows(const Guesses& guesses, Draft& draft)
{
    const QList<SampledColumn>& columns = guesses.sample.columns;
    for (const SampledColumn& column : columns.first(guesses.sample.table.columns.size()))
        draft.columns << column.name;
    QHash<QByteArray, int> shown;
    for (qsizetype row = 0; row < guesses.sample.rows && draft.rows.size() < 100; ++row) {
        Draft::Row sampled{.task = guesses.has("task") ? guesses.column("task")->values[row].toString() : "job"};
        for (const auto& [state, test] : guesses.states.asKeyValueRange())
            sampled.state = test.rows.testBit(row) ? state : sampled.state;
        QByteArray kind = guesses.has("state") ? guesses.column("state")->values[row].bytes : QByteArray();
        kind += sampled.state ? idOf(*sampled.state).toUtf8() : QByteArray();
        for (const SampledColumn& column : columns.first(draft.columns.size())) {
            sampled.values << column.values[row];
            kind += column.values[row].isNull() ? '0' : '1';
        }
        if (++shown[kind] <= shownOfEachKind)
            draft.rows << sampled;
    }
}

} // namespace
} // namespace drafting

Draft draftProfile(db::Connection& connection, const DraftRequest& request, const ReadContext& context)
{
    using namespace drafting;
    Guesses guesses{.corrections = request.corrections, .context = context, .unknown = request.unknown};
    {
        db::Transaction transaction(connection, db::Access::ReadOnly);
        guesses.sample = sampleTable(transaction, request.table);
    }
    for (const auto step : {guessColumns, guessValues, guessTimes, guessStates, doubtStates})
        step(guesses);
    Draft draft{.unknown = guesses.unknown, .choices = choicesOf(guesses)};
    writeProfile(guesses, draft);
    addRows(guesses, draft);
    return draft;
}

QStringList likelyJobTables(db::Connection& connection, const QList<db::TableName>& tables)
{
    using namespace drafting;
    constexpr qsizetype mostDescribed = 40;
    const auto isQueueLike = [](const db::TableName& each) {
        return fits(each.name.toLower(), ".*(job|task|queue|outbox|work|message).*");
    };
    QList<db::TableName> names = tables;
    std::ranges::stable_partition(names, isQueueLike);
    db::Transaction transaction(connection, db::Access::ReadOnly);
    QMultiMap<int, QString> byScore;
    for (const db::TableName& name : names.mid(0, mostDescribed)) {
        const db::Table table = db::describeTable(transaction, name.name, name.schema).value_or(db::Table());
        int score = isQueueLike(name) ? 2 : 0;
        for (const db::Column& column : table.columns) {
            const auto isTelling = [&](const Purpose& purpose) {
                return purpose.key != "id" && purpose.key != "updated" && purpose.rankOf(plainName(column.name)) >= 0;
            };
            score += std::ranges::any_of(purposes(), isTelling) ? 1 : 0;
        }
        if (score >= 5)
            byScore.insert(-score, name.schema == "public" ? name.name : name.text());
    }
    return byScore.values();
}

} // namespace qs::profile
