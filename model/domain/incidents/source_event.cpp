#include "model/domain/incidents/source_event.h"

#include "model/domain/core/error.h"
#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"

namespace qs {

template <>
QList<StateName<SourceEvent::Kind>> stateNames()
{
    using enum SourceEvent::Kind;
    return {{Note, "note", Tr::phrase("Note")},
            {Workers, "workers", Tr::phrase("Workers")},
            {Action, "action", Tr::phrase("Action")},
            {Alert, "alert", Tr::phrase("Alert")},
            {Course, "incident", Tr::phrase("Incident")}};
}

SourceEvent noteAt(Instant at, const QString& text, const QString& who)
{
    const QString line = text.simplified();
    if (line.isEmpty())
        throw Error(ErrorKind::BadInput, Tr::tr("The note is empty; say what happened, such as \"release 411\""));
    if (line.size() > longestNote)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("The note has %L1 characters, and %L2 is the most").arg(line.size()).arg(longestNote));
    return {.at = at, .text = withoutCredentials(line), .who = who};
}

Phrase sentenceOf(const SourceEvent& event)
{
    return event.kind == SourceEvent::Kind::Note ? Tr::phrase("Note: “%1”").arg(event.text) : event.text;
}

} // namespace qs
