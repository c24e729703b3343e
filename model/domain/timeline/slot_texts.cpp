#include "model/domain/core/tr.h"
#include "model/domain/timeline/slots.h"

namespace qs {

template <>
QList<StateName<Slot::State>> stateNames()
{
    using enum Slot::State;
    return {
        {Missed, "missed", Tr::phrase("missed")},      {Failed, "failed", Tr::phrase("failed")},
        {Doubled, "doubled", Tr::phrase("doubled")},   {Late, "late", Tr::phrase("late")},
        {OnTime, "on-time", Tr::phrase("on time")},    {Coming, "coming", Tr::phrase("coming")},
        {Unknown, "unknown", Tr::phrase("not known")},
    };
}

QString briefTextOf(const Slot& slot)
{
    return slot.state == Slot::State::Late ? Tr::tr("%1 late").arg(formatSpan(slot.delay)) : labelOf(slot.state);
}

QString textOf(const Slot& slot, bool byRhythm)
{
    QStringList sentences;
    if (slot.state == Slot::State::Missed)
        sentences << (slot.overlapped ? Tr::tr("The run before it had not ended.") : Tr::tr("No job was made for it."));
    else if (slot.state == Slot::State::Unknown)
        sentences << Tr::tr("The rows do not tell whether it fired.");
    if (slot.made > 1)
        sentences << Tr::tr("It fired %Ln {time|times}.", nullptr, slot.made);
    if (const auto& firing = slot.firing) {
        const QString delay = formatBriefSpan(slot.delay);
        if (firing->bare)
            sentences << Tr::tr("It fired; no row tells of its job.");
        else if (firing->began && firing->ended)
            sentences << Tr::tr("It began after %1, and ended %2 later.")
                             .arg(delay, formatBriefSpan(*firing->ended - *firing->began));
        else if (firing->began)
            sentences << Tr::tr("It began after %1, and has not ended.").arg(delay);
        else if (firing->ended)
            sentences
                << Tr::tr("It ended after %1; its start is not stored.").arg(formatBriefSpan(*firing->ended - slot.at));
        else if (!firing->failed)
            sentences << Tr::tr("Its job has waited for %1.").arg(delay);
    } else if (byRhythm) {
        sentences << Tr::tr("The timing is not stored, so this slot follows from the rhythm of the others.");
    }
    return sentences.join(' ');
}

} // namespace qs
