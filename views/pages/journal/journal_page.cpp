#include "model/domain/core/tr.h"
#include "views/kit/tables/keyed_model.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/pages.h"

namespace qs {
namespace {

Cell statusCell(const Receipt& receipt)
{
    Cell cell = Cell::of(receipt.status);
    if (receipt.status == ReceiptStatus::Done && receipt.skipped > 0)
        cell.mark = markOf(Severity::Warning);
    return cell;
}

ItemModel<Receipt>* makeReceiptModel(const SourceViewState& viewState, QObject* parent)
{
    using Row = const Receipt&;
    return new ItemModel<Receipt>(
        &Receipt::id,
        {
            {Tr::tr("State"), 12, statusCell},
            {Tr::tr("When"), 18, [](Row row) { return Cell{ui::moment(row.started)}.at(row.started); }},
            {Tr::tr("Action"), 21, [](Row row) { return Cell{row.title()}; }},
            {Tr::tr("Outcome"), 24, [](Row row) { return Cell{row.outcome().text()}; }},
            {.title = Tr::tr("Who"), .width = 16, .cell = [](Row row) { return Cell{row.who}; }, .givesWay = 1},
            {.title = Tr::tr("Reason"), .cell = [](Row row) { return Cell{row.reason, true}; }, .least = 12},
            {{},
             8,
             [&viewState](Row row) {
                 return row.canUndo() && viewState.isLive() ? Cell{.text = Tr::tr("Undo…"), .button = true} : Cell();
             }},
        },
        parent);
}

Cell subjectCell(const JournalEntry& entry, const Receipt& receipt)
{
    using enum ActionInfo::Target;
    const ActionInfo* action = actionWithId(receipt.action);
    const QMap<ActionInfo::Target, Link> links{{Jobs, to::JobsById{{entry.itemId}}},
                                               {Queues, to::Queue{entry.itemId}},
                                               {Schedules, to::Schedules{entry.itemId}}};
    const ActionInfo::Target target = action != nullptr ? action->target : Receipts;
    return Cell{entry.subject.text()}.linked(links.value(target), links.contains(target));
}

ItemModel<JournalEntry>* makeEntryModel(const Receipt& receipt, QObject* parent)
{
    using Row = const JournalEntry&;
    return new ItemModel<JournalEntry>(
        [](Row row) { return QString::number(row.number); },
        {
            {Tr::tr("State"), 12, [](Row row) { return Cell::of(row.state); }},
            {Tr::tr("Row"), 28, [&receipt](Row row) { return subjectCell(row, receipt); }},
            {Tr::tr("What happened"), 0, [](Row row) { return Cell{row.note.text(), true}; }},
        },
        parent);
}

QString describe(const Receipt& receipt, qsizetype entriesShown)
{
    QStringList parts{Tr::tr("Receipt %1").arg(receipt.id)};
    if (!receipt.undoOf.isEmpty())
        parts << Tr::tr("takes back %1").arg(receipt.undoOf);
    if (!receipt.overrides.isEmpty())
        parts << Tr::tr("doubts set aside: %1").arg(receipt.overrides.join(", "));
    parts << rowCountText(entriesShown, Count{receipt.applied + receipt.skipped + receipt.unknown});
    if (!receipt.error.isEmpty())
        parts << receipt.error;
    return parts.join(" · ");
}

class JournalPage : public SourcePage {
public:
    explicit JournalPage(SourceViewState& viewState) : SourcePage(viewState)
    {
        m_table->setPlaceholder(Tr::tr("Reading…"));
        m_entryTable->setPlaceholder(Tr::tr("Select a receipt to see what happened to each row."));
        setContent(
            ui::column({ui::Grow{m_table}, ui::row({ui::Grow{m_detail}, m_count, m_undo}), ui::Grow{m_entryTable}}));
        m_table->setRowButtons({m_undo});
        m_entryTable->allowSeveralSelected();
        m_entryTable->openRowsByLink();
        connect(m_table, &LiveTable::selectedKeysChanged, this, &JournalPage::showSelection);
        connect(m_table, &LiveTable::buttonClicked, this, &JournalPage::undo);
        connect(m_undo, &QPushButton::clicked, this, [this] { undo(m_table->selectedKeys().value(0)); });
    }

    void tick() override {}

    void follow(const Link& link) override
    {
        m_wanted = std::get<to::Journal>(link).selectedReceipt;
        refresh();
    }

protected:
    void refresh() override
    {
        showSelection();
        // Read with every poll, since the command line writes to the same journal.
        if (std::exchange(m_reading, true))
            return;
        viewState().monitor().listReceipts(this, [this](const Result<QList<Receipt>>& receipts) {
            m_reading = false;
            const QString none = viewState().cursor() || viewState().monitor().isSnapshot()
                                     ? Tr::tr("No action had been taken in this time.")
                                     : Tr::tr("Nothing has been changed in this source from this account.");
            m_table->setPlaceholder(receipts ? none : receipts.error().message());
            QList<Receipt> shown = receipts.value_or(QList<Receipt>());
            const AssessmentPtr latest = viewState().monitor().assessment();
            shown.removeIf([offset = latest ? latest->observation.server.clockOffset.value_or(0s) : 0s,
                            cursor = viewState().cursor()](const Receipt& each) {
                return cursor && each.started + offset > *cursor;
            });
            m_receipts->setItems(shown);
            if (m_receipts->rowOf(m_wanted) >= 0)
                m_table->selectKey(std::exchange(m_wanted, {}));
            const QString count = shown.size() < RecordingReader::mostReceipts
                                      ? Tr::tr("%Ln {receipt|receipts}", nullptr, shown.size())
                                      : Tr::tr("The newest %L1 receipts").arg(shown.size());
            m_count->setText(shown.isEmpty() ? QString() : count);
            showSelection();
        });
    }

private:
    void showSelection()
    {
        const Receipt receipt = m_receipts->items(m_table->selectedKeys()).value(0);
        m_undo->setEnabled(receipt.canUndo() && viewState().isLive());
        const QString listed = receipt.id + receipt.outcome().text();
        if (std::exchange(m_listed, listed) == listed)
            return;
        m_entries->clear();
        m_receipt = receipt;
        m_detail->clear();
        if (receipt.id.isEmpty())
            return;
        viewState().monitor().listEntries(
            receipt.id, this, [this, receipt, listed](const Result<QList<JournalEntry>>& entries) {
                if (listed != m_listed)
                    return;
                m_entries->setItems(entries.value_or(QList<JournalEntry>()));
                m_detail->setText(entries ? describe(receipt, entries->size()) : entries.error().message());
            });
    }

    void undo(const QString& receiptId) { emit actionWanted(Intent::on(Action::Undo, {receiptId})); }

    /// The one whose entries are shown.
    Receipt m_receipt;
    ItemModel<Receipt>* m_receipts = makeReceiptModel(viewState(), this);
    LiveTable* m_table = new LiveTable(m_receipts, "receipts", Tr::tr("Receipts"));
    ItemModel<JournalEntry>* m_entries = makeEntryModel(m_receipt, this);
    LiveTable* m_entryTable = new LiveTable(m_entries, "entries", Tr::tr("Rows of the receipt"));
    QLabel* m_detail = ui::paragraph({}, "muted");
    QLabel* m_count = ui::label({}, "muted");
    QPushButton* m_undo = ui::button(Tr::tr("Un&do…"), "undo");
    /// How that receipt stood when they were read.
    QString m_listed;
    /// A receipt to select once it is listed.
    QString m_wanted;
    bool m_reading = false;
};

} // namespace

SourcePage* makeJournalPage(SourceViewState& viewState)
{
    return new JournalPage(viewState);
}

} // namespace qs
