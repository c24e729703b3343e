#include "views/pages/needs.h"

#include "views/kit/tables/live_table.h"

namespace qs {

namespace {

constexpr auto neededContent = "neededContent";
constexpr auto neededAction = "neededAction";

/// Empty for a part that needs nothing.
std::optional<bool> fitsSource(const QObject& part, const Traits& traits)
{
    if (const QVariant content = part.property(neededContent); content.isValid())
        return traits.has(static_cast<Content>(content.toInt()));
    if (const QVariant action = part.property(neededAction); action.isValid())
        return traits.changes.actions.contains(static_cast<Action>(action.toInt()));
    return {};
}

} // namespace

void showOnlyWith(Content content, QObject* part)
{
    part->setProperty(neededContent, static_cast<int>(content));
}

void showOnlyWith(Action action, QObject* part)
{
    part->setProperty(neededAction, static_cast<int>(action));
}

void showWhatFits(const Traits& traits, QObject& root)
{
    for (QObject* part : root.findChildren<QObject*>()) {
        if (const auto* table = qobject_cast<LiveTable*>(part))
            table->columns().offerFor(traits);
        const auto fits = part->dynamicPropertyNames().isEmpty() ? std::nullopt : fitsSource(*part, traits);
        if (fits)
            part->setProperty("visible", *fits);
    }
}

} // namespace qs
