#include "model/guard/plan_summary.h"

#include "model/domain/core/tr.h"
#include "model/domain/failures/error_pattern.h"

namespace qs {

namespace {

/// The items that have one text in common.
struct Alike {
    QString text;
    const PlanItem* first = nullptr;
    qint64 count = 0;
};

/// The commonest first.
QList<Alike> groupedBy(const QList<PlanItem>& items, const std::function<QString(const PlanItem&)>& textOf)
{
    QList<Alike> groups;
    QHash<QString, qsizetype> places;
    for (const PlanItem& item : items) {
        const QString text = textOf(item);
        if (text.isEmpty())
            continue;
        if (!places.contains(text)) {
            places.insert(text, groups.size());
            groups << Alike{text, &item};
        }
        ++groups[places[text]].count;
    }
    std::ranges::stable_sort(groups, std::greater(), &Alike::count);
    return groups;
}

QString withFullStop(const QString& text)
{
    return text.endsWith('.') ? text : text + '.';
}

QString commonestError(const Plan& plan)
{
    constexpr qsizetype longest = 200;
    QHash<QString, std::pair<qint64, QString>> byPattern;
    for (const auto& [error, count] : plan.jobsByError.asKeyValueRange()) {
        auto& [sum, sample] = byPattern[QString::fromStdString(failures::patternOf(error.toStdString()))];
        sum += count;
        sample = sample.isEmpty() ? error : sample;
    }
    if (byPattern.isEmpty())
        return {};
    const QString sample = std::ranges::max(byPattern.values()).second;
    const QString shown = sample.size() > longest ? sample.left(longest) + u'…' : sample;
    if (plan.jobsByError.size() == 1)
        return Tr::tr("The error: %1").arg(shown);
    const bool alike = byPattern.size() == 1 || !plan.intent.selection.filter().failure.isEmpty();
    return (alike ? Tr::tr("The errors are like this one: %1") : Tr::tr("The errors differ. A common one: %1"))
        .arg(shown);
}

QStringList consequencesOf(const QList<PlanItem>& items, bool whole)
{
    const QList<Alike> groups = groupedBy(items, [](const PlanItem& item) { return item.consequence.text(); });
    if (groups.size() == 1)
        return {withFullStop(items.size() == 1 ? groups.first().text : Tr::tr("Each: %1").arg(groups.first().text))};
    if (groups.size() > 3 || !whole)
        return groups.isEmpty() ? QStringList()
                                : QStringList{withFullStop(Tr::tr("For example: %1").arg(groups.first().text))};
    QStringList lines;
    for (const Alike& each : groups)
        lines << withFullStop(each.count == 1 ? each.first->subject.text() + ": " + each.text
                                              : Tr::tr("%L1 of them: %2").arg(each.count).arg(each.text));
    return lines;
}

QStringList worstOf(const Plan& plan, const QList<PlanItem>& items)
{
    constexpr qsizetype mostOfTheItems = 2;
    QStringList sentences;
    for (const Alike& each : groupedBy(items, &PlanItem::warning).mid(0, mostOfTheItems))
        sentences << withFullStop(each.text);
    if (const char* worst = plan.intent.info().worst)
        sentences << Tr::tr(worst);
    for (const QString& risk : plan.risks)
        sentences << withFullStop(risk);
    sentences.removeDuplicates();
    return sentences;
}

} // namespace

PlanSummary PlanSummary::of(const Plan& plan, const QSet<QString>& excluded)
{
    PlanSummary summary{.otherWarnings = plan.warnings};
    QList<PlanItem> items = plan.items->preview();
    items.removeIf([&](const PlanItem& item) { return excluded.contains(item.id); });
    if (items.isEmpty())
        return summary;
    if (const QStringList worst = worstOf(plan, items); !worst.isEmpty())
        summary.worst = Tr::tr("At worst: %1").arg(worst.join(' '));
    summary.otherWarnings.removeIf([&](const QString& warning) { return plan.risks.contains(warning); });
    if (const QStringList sums = plan.sums(); !sums.isEmpty())
        summary.happens << (excluded.isEmpty() ? Tr::tr("In all: %1") : Tr::tr("In all, with those left alone: %1"))
                               .arg(sums.join("; "));
    if (plan.size() == 1)
        summary.happens << items.first().subject.text() +
                               (items.first().detail.isEmpty() ? QString() : " (" + items.first().detail + ')');
    summary.happens << plan.scope.join(' ') << commonestError(plan)
                    << consequencesOf(items, plan.size() == plan.items->preview().size());
    summary.happens.removeAll(QString());
    return summary;
}

} // namespace qs
