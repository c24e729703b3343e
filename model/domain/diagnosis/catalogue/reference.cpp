#include "model/domain/diagnosis/catalogue/catalogue.h"

#include <array>

namespace qs {

namespace {

constexpr auto introduction = R"(# Findings

This page is the output of `queuescopectl manual --findings`.

Each finding has a `kind`, which [JSON](json.md), [metrics](monitoring.md#metrics) and
[silences](../alert.md#silence-something-that-you-know-about) use. "Lately" means the last 15 minutes. A finding that
follows from another is told under it, as a notice. [Diagnosis](diagnosis.md) says when a finding ends, how much is read
and which privileges that takes.
)";

QString nameOf(Symptom symptom)
{
    return std::array{"late", "failing", "missing", "repeated", "running out"}.at(static_cast<size_t>(symptom));
}

QString linksTo(const QList<Effect>& effects)
{
    QStringList links;
    for (const Effect& effect : effects)
        links << QString("[`%1`](#%1)").arg(idOf(effect.kind));
    links.removeDuplicates();
    return links.join(", ");
}

QString entryOf(const KindInfo& kind)
{
    QString entry = "\n### " + kind.id + "\n\n" + kind.meaning + "\n\n";
    const auto add = [&](const char* label, const QString& text) {
        if (!text.isEmpty())
            entry += QString("- **%1:** %2\n").arg(label, text);
    };
    for (const ToldThreshold& threshold : kind.thresholds)
        add("Threshold", threshold.says + ' ' + threshold.reason);
    QStringList explained;
    for (const Symptom symptom : kind.explains)
        explained << nameOf(symptom);
    add("Symptom", kind.is ? nameOf(*kind.is) : QString());
    add("Can explain", explained.join(", "));
    add("Can cause", linksTo(kind.causes));
    add("Can cover, as the same fault", linksTo(kind.covers));
    add("What helps", kind.advice.text());
    return entry;
}

} // namespace

QString findingsReference()
{
    constexpr std::array headings{"Workers and their jobs", "Queues",       "Failures and run times", "Schedules",
                                  "Workflow timers",        "The database", "What QueueScope can see"};
    QString page = introduction;
    for (size_t topic = 0; topic < headings.size(); ++topic) {
        page += QString("\n## %1\n").arg(headings.at(topic));
        for (const KindInfo& kind : catalogue()) {
            if (kind.topic == static_cast<Topic>(topic))
                page += entryOf(kind);
        }
    }
    return page;
}

} // namespace qs
