#pragma once

#include "views/kit/widgets/state_filter.h"
#include "views/pages/page.h"
#include "views/pages/workers/worker_model.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace qs {

class LiveTable;

class WorkersPage : public SourcePage {
public:
    explicit WorkersPage(SourceViewState& viewState);

    void reveal(std::optional<Verdict> verdict, const QString& selectedKey);
    void tick() override { m_workers->repaintCells(); }

protected:
    void refresh() override;

private:
    QList<JudgedWorker> selected() const;
    QStringList selectedKeys() const;
    void showSelection();
    void evictSelected();

    WorkerModel* m_workers;
    LiveTable* m_table;
    StateFilter<Verdict>* m_state;
    QLineEdit* m_search;
    QLabel* m_count;
    QPushButton* m_evictStale;
    QPushButton* m_restarted;
    QLabel* m_note;
    QLabel* m_detail;
    QPushButton* m_showJob;
    QPushButton* m_stop;
    QPushButton* m_evict;
    /// To be selected once the instant that holds it has been read.
    QString m_awaitedKey;
    QStringList m_staleShown;
};

} // namespace qs
