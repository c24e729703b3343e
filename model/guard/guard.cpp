#include "model/guard/guard.h"

#include "model/db/files/file_lock.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/guard/planning.h"
#include "model/guard/recovery.h"

#include <QRandomGenerator>
#include <QSysInfo>

#include "model/domain/diagnosis/catalogue/catalogue.h"
#include <pwd.h>
#include <thread>
#include <unistd.h>

namespace qs {

namespace {

/// Batches start small, and grow while the database writes a whole one in one short transaction.
constexpr qsizetype firstBatch = 100;
constexpr qsizetype largestBatch = 8000;
constexpr qint64 mostBytesInABatch = 32 << 20;

qint64 bytesOf(const PlanItem& item)
{
    qint64 bytes = 0;
    for (const RowChange& change : item.changes) {
        for (const Value& value : change.values)
            bytes += value.bytes.size();
    }
    return bytes;
}

/// With the system's own way to do it, where that is known.
Error notOffered(const Intent& intent, const Assessment& assessment)
{
    const Traits& traits = assessment.traits();
    Finding wanted{.remedy = intent};
    completeRemedy(wanted, assessment);
    const QString refusal = Tr::tr("%1 does not offer the action %2").arg(traits.about.system, idOf(intent.action));
    return {ErrorKind::Unsupported, wanted.advice.text.isEmpty() ? refusal
                                                                 : QString("%1. %2 %3")
                                                                       .arg(refusal, wanted.advice.text.text(),
                                                                            wanted.advice.command.replace('\n', "; "))
                                                                       .trimmed()};
}

QList<JournalEntry> entriesFor(const QList<PlanItem>& batch, const QList<ItemOutcome>& outcomes, qint64 written)
{
    QList<JournalEntry> entries;
    entries.reserve(outcomes.size());
    for (qsizetype index = 0; index < outcomes.size(); ++index) {
        const PlanItem& item = batch[index];
        const ItemOutcome& outcome = outcomes[index];
        entries << JournalEntry{written + index + 1,
                                item.id,
                                item.subject,
                                item.host,
                                outcome.applied() ? EntryState::Pending : EntryState::Skipped,
                                outcome.applied() ? item.consequence : outcome.skipReason,
                                outcome.records};
    }
    return entries;
}

} // namespace

QString operatorName()
{
    std::array<char, 4096> strings{};
    passwd account{};
    passwd* found = nullptr;
    ::getpwuid_r(::geteuid(), &account, strings.data(), strings.size(), &found);
    const QString login = found != nullptr ? QString::fromLocal8Bit(found->pw_name) : QString::number(::geteuid());
    return qEnvironmentVariable("SUDO_USER", login) + '@' + QSysInfo::machineHostName();
}

Guard::Guard(Source& source, SourceConfig config, Journal& journal, const Clock& clock)
    : m_source(source), m_config(std::move(config)), m_journal(journal), m_clock(clock)
{
}

Plan Guard::plan(const Intent& intent, const Assessment& assessment, const Progress& progress)
{
    const Traits& traits = m_source.traits();
    if (traits.recorded)
        throw Error(ErrorKind::ReadOnly,
                    Tr::tr("%1 is a snapshot, and cannot be changed; name the source itself").arg(m_config.name));
    using Needs = ActionInfo::Needs;
    if (intent.info().needs != Needs::Journal && !traits.changes.actions.contains(intent.action))
        throw notOffered(intent, assessment);
    if (intent.spread > 0s && !traits.changes.spreadable.contains(intent.action))
        throw Error(
            ErrorKind::Unsupported,
            Tr::tr("%1 cannot spread the action %2 over a period").arg(traits.about.system, idOf(intent.action)));
    if (intent.info().choice == (intent.selection.isByKey() ? ActionInfo::Choice::InBulk : ActionInfo::Choice::ByKey))
        throw Error(ErrorKind::BadInput,
                    (intent.selection.isByKey() ? Tr::tr("The action %1 takes a filter, not keys")
                                                : Tr::tr("The action %1 needs the keys of its targets"))
                        .arg(idOf(intent.action)));

    const QString identity = m_config.address.identity();
    settleAbandoned(m_journal, m_source, identity);

    const QList<Doubt> doubts = doubtsAgainst(intent, assessment, m_clock.now());
    PlanDraft draft(intent, m_source, assessment, progress);
    switch (intent.info().needs) {
    case Needs::Evict: planEviction(draft); break;
    case Needs::Stop: planStop(draft); break;
    case Needs::ChangeJob: planJobs(draft); break;
    case Needs::RemoveOrphan: planOrphans(draft); break;
    case Needs::CancelTimer: planTimerCancellation(draft); break;
    case Needs::Journal: planUndo(draft, m_journal, identity); break;
    case Needs::Request:
        if (intent.info().undo != ActionInfo::Undo::Never)
            draft.explain(Tr::tr("Undo takes this back only until a worker has acted on it."));
        draft.add(m_source.as<RequestPlanner>().request(intent, assessment.context()));
        break;
    }

    Plan plan = std::move(draft).freeze();
    plan.sourceName = m_config.name;
    plan.sourceIdentity = identity;
    plan.doubts << doubts;
    return plan;
}

bool Guard::isOneClick(const Plan& plan, const Policy& policy, Instant now)
{
    return plan.intent.action == Action::Evict && plan.intent.onlyStale && plan.intent.selection.keys().size() == 1 &&
           plan.size() == 1 && plan.doubts.isEmpty() && plan.warnings.isEmpty() && !policy.production &&
           policy.allowsChanges(now);
}

void Guard::requireChangesAllowed(const Policy& policy) const
{
    if (!policy.allowsChanges(m_clock.now()))
        throw Error(ErrorKind::ReadOnly, Tr::tr("%1 is read-only; allow changes first").arg(m_config.name));
}

void Guard::requireApproval(const Plan& plan, const QList<Doubt>& doubts, const Approval& approval) const
{
    if (plan.sourceIdentity != m_config.address.identity())
        throw Error(ErrorKind::Refused, Tr::tr("The plan was made for another database"));
    requireChangesAllowed(m_config.policy);
    if (m_config.policy.production && approval.confirmedName != m_config.name)
        throw Error(ErrorKind::Refused, Tr::tr("%1 is a production source; confirm with its name").arg(m_config.name));
    for (const Doubt& each : doubts) {
        if (!approval.overrides.contains(each.cause))
            throw Error(ErrorKind::Refused,
                        Tr::tr("Blocked by the doubt %1. %2").arg(each.cause, each.explanation.text()));
    }
}

Receipt Guard::draftReceipt(const Plan& plan, const QList<Doubt>& doubts, const Approval& approval) const
{
    const Instant now = m_clock.now();
    const qint64 planned = plan.size() - std::ranges::count_if(plan.items->preview(), [&](const PlanItem& item) {
                               return approval.excluded.contains(item.id);
                           });
    Receipt receipt{
        .id = toDateTime(now).toString("yyyyMMdd-HHmmss-") +
              QString::number(QRandomGenerator::system()->bounded(0x100000, 0x1000000), 16),
        .sourceName = m_config.name,
        .sourceIdentity = plan.sourceIdentity,
        .address = m_config.address.toString(),
        .action = idOf(plan.intent.action),

        .who = operatorName(),
        .reason = approval.reason,
        .undoOf = plan.intent.action == Action::Undo ? plan.intent.selection.keys().value(0) : QString(),
        .started = now,
        .planned = std::clamp<qint64>(planned - approval.skip, 0, approval.most.value_or(planned)),
    };
    for (const Doubt& each : doubts)
        receipt.overrides << each.cause;
    receipt.overrides.removeDuplicates();
    return receipt;
}

Receipt Guard::apply(const Plan& plan, const Assessment& latest, const Approval& approval, const Progress& progress)
{
    // Doubts are judged as of the last poll, since each row is checked again when it is written.
    const QList<Doubt> doubts = plan.doubts + doubtsAgainst(plan.intent, latest, latest.observation.takenAt);
    requireApproval(plan, doubts, approval);
    auto rows = m_source.as<Changeable>().openRows(Access::ReadWrite, plan.context);

    const Receipt receipt = draftReceipt(plan, doubts, approval);
    const db::FileLock ownership(m_journal.path(), receipt.id);
    m_journal.begin(receipt);
    const auto finished = attempt([&] { return write(plan, approval, receipt.id, *rows, progress); });
    if (finished) {
        m_journal.end(receipt.id, *finished ? ReceiptStatus::Done : ReceiptStatus::Cancelled);
    } else {
        rows.reset();
        // The reply to a commit may have been lost. If the database is still away, a later start settles it.
        std::ignore = attempt([&] { settleReceipt(m_journal, m_source, receipt.id); });
        m_journal.end(receipt.id, ReceiptStatus::Failed, finished.error().message());
    }
    return m_journal.receipt(receipt.id);
}

bool Guard::write(const Plan& plan, const Approval& approval, const QString& receiptId, RowStore& rows,
                  const Progress& progress)
{
    QList<PlanItem> batch;
    qint64 written = 0;
    qsizetype batchSize = firstBatch;
    qint64 bytes = 0;
    // A batch locks a whole SQLite file, and only its own rows on a server.
    const int busyPerRest = m_config.address.isFile() ? 1 : 2;
    // A batch during which the machine slept must not be followed by as long a rest, which nothing could stop.
    constexpr Duration longestRest = 2s;
    Duration restUntil{};
    bool anyApplied = false;
    QString firstRefusal;
    const auto writeBatch = [&] {
        std::this_thread::sleep_for(restUntil - m_clock.steady());
        if (progress.stop.stop_requested())
            return false;
        requireChangesAllowed(progress.policy ? progress.policy() : m_config.policy);

        const Duration began = m_clock.steady();
        qsizetype taken = 0;
        rows.apply(batch, [&](const QList<ItemOutcome>& outcomes) {
            m_journal.append(receiptId, entriesFor(batch, outcomes, written));
            taken = outcomes.size();
            anyApplied = anyApplied || std::ranges::any_of(outcomes, &ItemOutcome::applied);
            if (const auto refused = std::ranges::find_if(outcomes, &ItemOutcome::refused);
                refused != outcomes.end() && firstRefusal.isEmpty())
                firstRefusal = (batch[refused - outcomes.begin()].subject + ": " + refused->skipReason).text();
        });
        if (progress.paced)
            restUntil = m_clock.steady() + std::min((m_clock.steady() - began) / busyPerRest, longestRest);
        batchSize = taken == batch.size() ? std::min(largestBatch, 2 * batchSize) : std::max(firstBatch, taken);
        const QMap<qsizetype, Phrase> unchanged = rows.whyNothingChanged();
        if (!unchanged.isEmpty())
            m_journal.settlePending(receiptId, [&](JournalEntry& entry) {
                const auto reason = unchanged.find(entry.number - written - 1);
                entry.state = reason == unchanged.end() ? EntryState::Applied : EntryState::Skipped;
                entry.note = reason == unchanged.end() ? entry.note : *reason;
            });
        m_journal.confirmPending(receiptId, written + 1);

        for (const PlanItem& item : batch.first(taken))
            bytes -= bytesOf(item);
        batch.remove(0, taken);
        written += taken;
        if (progress.report)
            progress.report(written);
        return true;
    };

    bool going = true;
    qint64 chosen = 0;
    plan.items->forEach([&](const PlanItem& item) {
        if (approval.excluded.contains(item.id) || ++chosen <= approval.skip)
            return true;
        batch << item;
        bytes += bytesOf(item);
        going = (batch.size() < batchSize && bytes < mostBytesInABatch) || writeBatch();
        return going && chosen - approval.skip != approval.most;
    });
    while (going && !batch.isEmpty())
        going = writeBatch();
    if (going && !anyApplied && !firstRefusal.isEmpty())
        throw Error(ErrorKind::Refused, Tr::tr("Nothing was changed. %1").arg(firstRefusal));
    if (going && !anyApplied && written > 0 && plan.intent.action == Action::Undo)
        throw Error(ErrorKind::Refused, Tr::tr("Nothing was restored, because every row has changed since"));
    return going;
}

} // namespace qs
