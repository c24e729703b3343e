#include "model/sources/arguments/job_match.h"
#include "model/domain/search/matching.h"
#include "model/sources/arguments/job_arguments.h"

#include <QRegularExpression>

namespace qs {

namespace {

/// The name of the first of the job's own fields that holds the text.
QString fieldHolding(const Job& job, const SearchedTexts& texts, const QString& text, bool hasArguments)
{
    const QList<std::pair<const char*, QString>> fields{{"reference", job.reference},
                                                        {"task", job.task},
                                                        {"queue", job.queue},
                                                        {"error", texts.error},
                                                        {"error", job.failure}};
    for (const auto& [name, value] : fields) {
        if (indexOfText(value, text) >= 0)
            return name;
    }
    if (job.workerKey == text || (text.toLongLong() == 0 && indexOfText(job.workerKey, text) >= 0))
        return "worker";
    // An envelope has ids that people find in their logs, and numbers that mean nothing to them.
    const bool inEnvelope = !hasArguments || text.toLongLong() == 0;
    return inEnvelope && indexOfText(QString::fromUtf8(texts.payload.constData(), texts.payload.size()), text) >= 0
               ? "payload"
               : "";
}

/// Those that can be shown, and any beyond them that matched.
QList<Argument> shownArguments(const QList<Argument>& all, const SearchedTexts& texts, const SecretFilter& secrets)
{
    QList<Argument> shown = argumentsIn(texts.payload, texts.argumentsAt, secrets);
    if (shown.isEmpty())
        shown = texts.storedArguments;
    for (const Argument& each : all) {
        if (!each.matched)
            continue;
        if (const auto same = std::ranges::find(shown, each.path, &Argument::path); same != shown.end())
            same->matched = true;
        else if (shown.size() < 2 * mostArguments)
            shown << fitToShow(each, secrets);
    }
    return shown;
}

} // namespace

bool admit(Job& job, const SearchedTexts& texts, const JobQuery& query, const SecretFilter& secrets)
{
    QList<Argument> all;
    if (query.readsPayloads())
        all = allArgumentsIn(texts.payload, texts.argumentsAt, secrets);
    if (all.isEmpty())
        all = texts.storedArguments;
    if (!std::ranges::all_of(query.arguments, [&](const WantedArgument& each) { return markWanted(all, each); }))
        return false;
    QString field;
    if (const QString text = query.text.isEmpty() ? query.search : query.text;
        !text.isEmpty() && !markHolding(all, text)) {
        field = text == job.id ? "id" : fieldHolding(job, texts, text, !all.isEmpty());
        if (field.isEmpty() && !query.text.isEmpty())
            return false;
    }
    if (query.withArguments) {
        job.arguments = shownArguments(all, texts, secrets);
        const auto first = std::ranges::find_if(job.arguments, &Argument::matched);
        job.matched = field.isEmpty() && first != job.arguments.end() ? first->name : field;
    }
    return true;
}

QString plainPartOf(const QString& value)
{
    static const QRegularExpression run("[A-Za-z0-9]+");
    static const QRegularExpression digit("[0-9]");
    // Ids are rarer than words.
    const auto worth = [](const QString& part) { return part.size() * (part.contains(digit) ? 3 : 1); };
    QString best;
    for (const QRegularExpressionMatch& found : run.globalMatch(value)) {
        if (worth(found.captured()) > worth(best))
            best = found.captured();
    }
    return best;
}

} // namespace qs
