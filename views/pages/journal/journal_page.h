#pragma once

#include "views/kit/tables/keyed_model.h"
#include "views/pages/page.h"

class QLabel;
class QPushButton;

namespace qs {

class LiveTable;

class JournalPage : public SourcePage {
public:
    explicit JournalPage(SourceViewState& viewState);
    void tick() override {}

protected:
    void refresh() override;

private:
    void showSelection();
    void undo(const QString& receiptId);

    /// The one whose entries are shown.
    Receipt m_receipt;
    ItemModel<Receipt>* m_receipts;
    LiveTable* m_table;
    ItemModel<JournalEntry>* m_entries;
    LiveTable* m_entryTable;
    QLabel* m_detail;
    QLabel* m_count;
    QPushButton* m_undo;
    /// How that receipt stood when they were read.
    QString m_listed;
    bool m_reading = false;
};

} // namespace qs
