#pragma once

#include "model/domain/core/instant.h"
#include "model/domain/core/phrase.h"
#include "model/domain/core/states.h"

namespace qs {

/// Something that happened to a source at one instant. Charts and the timeline mark it, and incidents list it.
struct SourceEvent {
    enum class Kind {
        /// What a person or a deploy script wrote down.
        Note,
        /// Its workers were replaced, started or lost.
        Workers,
        /// One of our own guarded actions.
        Action,
        /// Somebody was told.
        Alert,
        /// An incident began, gained a cause or ended. These are not stored.
        Course,
    };

    Instant at;
    Kind kind = Kind::Note;
    /// A sentence; of a note, its text as it was typed.
    Phrase text;
    /// Of an action, its receipt. Of an alert, its incident.
    QString about;
    QString who;
    /// How many jobs an action sent back to their queue.
    qint64 retried = 0;

    bool operator==(const SourceEvent&) const = default;
};

template <>
QList<StateName<SourceEvent::Kind>> stateNames();

inline constexpr qsizetype longestNote = 1000;

/// Throws if the text is blank or too long. Secrets in it are blanked.
SourceEvent noteAt(Instant at, const QString& text, const QString& who);

/// One sentence for a list of events.
Phrase sentenceOf(const SourceEvent& event);

} // namespace qs
