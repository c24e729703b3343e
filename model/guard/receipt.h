#pragma once

#include "model/domain/actions/intent.h"
#include "model/domain/core/instant.h"
#include "model/domain/core/phrase.h"
#include "model/domain/core/row.h"
#include "model/domain/core/states.h"

namespace qs {

enum class ReceiptStatus { Running, Done, Cancelled, Failed, Interrupted };
/// Pending is journalled but not yet known to have been committed.
enum class EntryState { Pending, Applied, Skipped, Unknown, Undone };

template <>
QList<StateName<ReceiptStatus>> stateNames();
template <>
QList<StateName<EntryState>> stateNames();

/// One guarded action: who, when, why, and how it went.
struct Receipt {
    QString id;
    QString sourceName;
    QString sourceIdentity;
    /// Without the password.
    QString address;
    QString action;
    /// Of an action that only a later release knows.
    QString storedTitle;
    QString who;
    QString reason;
    QStringList overrides;
    /// The receipt that this one undid.
    QString undoOf;
    Instant started;
    qint64 planned = 0;
    ReceiptStatus status = ReceiptStatus::Running;
    QString error;

    /// Includes those undone since.
    qint64 applied = 0;
    qint64 skipped = 0;
    /// Pending, or settled as unknown.
    qint64 unknown = 0;
    qint64 undone = 0;

    QString title() const
    {
        const ActionInfo* known = actionWithId(action);
        return known != nullptr ? known->title(planned) : storedTitle;
    }
    bool isReversible() const
    {
        const ActionInfo* known = actionWithId(action);
        return known == nullptr || known->undo != ActionInfo::Undo::Never;
    }
    bool canUndo() const
    {
        return isReversible() && undoOf.isEmpty() && status != ReceiptStatus::Running && applied > undone;
    }
    /// "2 applied, 1 skipped".
    Phrase outcome() const;
};

/// What happened to one item of a plan.
struct JournalEntry {
    qint64 number = 0;
    QString itemId;
    Phrase subject;
    std::optional<QString> host;
    EntryState state = EntryState::Pending;
    /// The consequence, or why it was skipped.
    Phrase note;
    QList<RowRecord> records;

    /// Version 1 of journals and snapshots stores a refusal as plain text, with the database's error after a colon.
    void markErrorInPlainNote();
};

} // namespace qs
