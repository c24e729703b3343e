#include "views/kit/tables/keyed_model.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "views/kit/widgets/state_filter.h"
#include "views/pages/needs.h"
#include "views/pages/pages.h"
#include "views/pages/workers/worker_model.h"
#include <QLineEdit>
#include <QMenu>

namespace qs {
namespace {

bool matches(const JudgedWorker& judged, const QString& search)
{
    const auto has = [&](const QString& text) { return text.contains(search, Qt::CaseInsensitive); };
    return has(judged.worker.host) || has(judged.worker.pid) || has(judged.worker.key) || has(judged.worker.role) ||
           std::ranges::any_of(judged.jobs, has, &Job::label);
}

QString describe(const JudgedWorker& judged)
{
    const Worker& worker = judged.worker;
    return QStringList{
        (worker.stopRequested ? Tr::tr("Key %1, asked to stop") : Tr::tr("Key %1")).arg(worker.key) +
            (worker.queues ? " · " + Tr::tr("Queues: %1").arg(worker.queues->join(", ")) : QString()),
        worker.activities.isEmpty() ? Tr::tr("Started %1").arg(ui::momentAndStored(worker.started))
                                    : Tr::tr("Holds %1").arg(worker.activities.join(", ")),
        Tr::tr("Heartbeat %1").arg(ui::momentAndStored(worker.heartbeat)),
    }
        .join('\n');
}

class WorkersPage : public SourcePage {
public:
    explicit WorkersPage(SourceViewState& viewState) : SourcePage(viewState)
    {
        m_count->setObjectName("workerCount");
        m_search->setPlaceholderText(Tr::tr("Host, pid, key or job"));
        m_search->setClearButtonEnabled(true);
        m_search->setMinimumWidth(150);
        m_reason->setObjectName("workerReason");
        m_detail->setObjectName("workerDetail");
        m_detail->setWordWrap(false);
        m_detail->setFixedHeight((3 * fontMetrics().lineSpacing()) + 6);
        setContent(ui::column(
            {ui::row({m_state, m_search, ui::Grow{m_count}, m_restarted, m_evictStale}), m_note, ui::Grow{m_table},
             ui::frame("card", ui::column({m_reason, ui::row({ui::Grow{m_detail}, m_showJob, m_stop, m_evict})}, 0))}));

        const auto refilter = [this] {
            m_workers->clear();
            refresh();
        };
        connect(m_state, &QComboBox::currentIndexChanged, this, refilter);
        connect(m_search, &QLineEdit::textChanged, this, refilter);
        connect(&viewState, &SourceViewState::travelled, m_workers, &KeyedModel::clear);
        connect(m_table, &LiveTable::selectedKeysChanged, this, &WorkersPage::showSelection);
        connect(m_table, &LiveTable::buttonClicked, this, &SourcePage::evictionWanted);
        connect(m_evictStale, &QPushButton::clicked, this, [this] {
            emit actionWanted(
                {.action = Action::Evict, .selection = Selection::ofKeys(m_staleShown), .onlyStale = true});
        });
        connect(m_restarted, &QPushButton::clicked, this, &SourcePage::restartWanted);
        connect(m_showJob, &QPushButton::clicked, this, [this] { emit rowsWanted(jobsOf(selected())); });
        connect(m_stop, &QPushButton::clicked, this,
                [this] { emit actionWanted(Intent::on(Action::Stop, selectedKeys())); });
        connect(m_table, &LiveTable::menuOpening, this, [this](QMenu* menu, const QString& key) {
            if (const QString host = m_workers->items({key}).value(0).worker.host; !host.isEmpty())
                menu->addAction(Tr::tr("Only this &host"), this, [this, host] {
                    emit leaving();
                    m_search->setText(host);
                });
        });
        for (QPushButton* button : {m_restarted, m_evictStale, m_evict})
            showOnlyWith(Action::Evict, button);
        showOnlyWith(Action::Stop, m_stop);
        showOnlyWith(Content::Jobs, m_showJob);
        m_table->allowSeveralSelected();
        m_table->setRowButtons({m_showJob, m_stop, m_evict});
        ui::keepRoomFor(m_evict, {Tr::tr("&Evict by force…")});
        connect(m_evict, &QPushButton::clicked, this, &WorkersPage::evictSelected);
    }

    void follow(const Link& link) override
    {
        const auto& [selectedKey, verdict] = std::get<to::Workers>(link);
        m_search->clear();
        m_state->setState(verdict);
        m_table->selectKey(selectedKey);
        m_awaitedKey = viewState().cursor() ? selectedKey : QString();
        m_table->setFocus();
    }

    void tick() override { m_workers->repaintCells(); }

protected:
    void refresh() override
    {
        const AssessmentPtr assessment = viewState().workers();
        QList<JudgedWorker> workers = assessment ? assessment->workers : QList<JudgedWorker>();
        if (assessment)
            m_table->setPlaceholder(workers.isEmpty() ? whyNoWorkers(*assessment)
                                                      : Tr::tr("No worker matches the filter."));
        else
            m_table->setPlaceholder(viewState().excuse());
        ui::showText(m_note, assessment ? assessment->traits().about.workersNote.text() : QString());
        m_table->columns().setAvailable(m_workers->columnCount() - 1, viewState().supports(Action::Evict));
        m_restarted->setEnabled(viewState().offers(Action::Evict) && !workers.isEmpty());

        workers.removeIf([state = m_state->state(), search = m_search->text().trimmed()](const JudgedWorker& each) {
            return each.verdict != state.value_or(each.verdict) || !matches(each, search);
        });
        showWorkers(*m_workers, *m_table, workers, assessment);
        m_count->setText(assessment ? rowCountText(workers.size(), Count{assessment->workers.size()}) : QString());
        m_state->showCounts([&](Verdict verdict) {
            return assessment ? std::optional(Count{assessment->count(verdict)}) : std::nullopt;
        });
        if (m_workers->rowOf(m_awaitedKey) >= 0)
            m_table->selectKey(std::exchange(m_awaitedKey, {}));

        m_staleShown.clear();
        for (const JudgedWorker& each : workers) {
            if (each.verdict == Verdict::Stale)
                m_staleShown << each.worker.key;
        }
        const qint64 stale = m_staleShown.size();
        m_evictStale->setText(stale > 0 ? Tr::tr("Evict %Ln stale {worker|workers}…", nullptr, stale)
                                        : Tr::tr("Evict stale workers…"));
        m_evictStale->setEnabled(viewState().offers(Action::Evict) && stale > 0);
        showSelection();
    }

private:
    QList<JudgedWorker> selected() const { return m_workers->items(m_table->selectedKeys()); }

    QStringList selectedKeys() const
    {
        QStringList keys;
        for (const JudgedWorker& each : selected())
            keys << each.worker.key;
        return keys;
    }

    void showSelection()
    {
        const QList<JudgedWorker> workers = selected();
        const bool one = workers.size() == 1;
        m_detail->parentWidget()->setVisible(m_workers->rowCount() > 0);
        m_detail->setText(one ? describe(workers.first()) : QString());
        if (one)
            m_reason->setText((workers.first().worker.label() + ": " +
                               withAssumptions(workers.first().reason, workers.first().assumptions))
                                  .text());
        else if (workers.isEmpty())
            m_reason->setText(Tr::tr("Select a worker to see its key and stored times."));
        else
            m_reason->setText(Tr::tr("%Ln {worker is|workers are} selected. In bulk, only stale ones are evicted.",
                                     nullptr, workers.size()));

        m_showJob->setEnabled(one && !workers.first().jobs.isEmpty());
        m_stop->setEnabled(!workers.isEmpty() && viewState().offers(Action::Stop));
        m_evict->setEnabled(!workers.isEmpty() && viewState().offers(Action::Evict));
        if (one && workers.first().verdict == Verdict::Stale)
            m_evict->setText(Tr::tr("&Evict"));
        else
            m_evict->setText(one && workers.first().verdict == Verdict::Alive ? Tr::tr("&Evict by force…")
                                                                              : Tr::tr("&Evict…"));
    }

    void evictSelected()
    {
        const QList<JudgedWorker> workers = selected();
        const bool onlyStale = workers.size() > 1;
        if (!onlyStale && workers.first().verdict == Verdict::Stale) {
            emit evictionWanted(workers.first().worker.key);
            return;
        }
        emit actionWanted({.action = Action::Evict,
                           .selection = Selection::ofKeys(selectedKeys()),
                           .force = !onlyStale && workers.first().verdict == Verdict::Alive,
                           .onlyStale = onlyStale});
    }

    WorkerModel* m_workers = makeWorkerModel(viewState(), true, this);
    LiveTable* m_table = new LiveTable(m_workers, "workers", Tr::tr("Workers"));
    StateFilter<Verdict>* m_state = new StateFilter<Verdict>("workerState");
    QLineEdit* m_search = ui::lineEdit("search", Tr::tr("Search workers"));
    QLabel* m_count = ui::label({}, "muted");
    QPushButton* m_evictStale = ui::button({}, "evictStale", "danger");
    QPushButton* m_restarted = ui::button(Tr::tr("Hosts were restar&ted…"), "restarted");
    QLabel* m_note = ui::paragraph({}, "muted");
    QLabel* m_reason = ui::paragraph();
    QLabel* m_detail = ui::paragraph({}, "muted");
    QPushButton* m_showJob = ui::button(Tr::tr("Show &jobs"), "showJob");
    QPushButton* m_stop = ui::button(Tr::tr("&Ask to stop…"), "stopWorker");
    QPushButton* m_evict = ui::button({}, "evictSelected");
    /// To be selected once the instant that holds it has been read.
    QString m_awaitedKey;
    QStringList m_staleShown;
};

} // namespace

SourcePage* makeWorkersPage(SourceViewState& viewState)
{
    return new WorkersPage(viewState);
}

} // namespace qs
