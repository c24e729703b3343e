#pragma once

#include "model/monitor/story_reader.h"
#include "views/kit/tables/keyed_model.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace qs {

class LiveTable;

/// The jobs that a search finds in all sources, as they come.
class FoundJobs : public QWidget {
    Q_OBJECT

public:
    using Sources = std::function<QList<Monitor*>()>;

    explicit FoundJobs(Sources sources);

    /// Waits a moment first, for what else may be typed. Empty text ends the search.
    void lookFor(const QString& typed);
    /// Takes the focus to the first job, if there is one.
    void enter();
    /// The selected one, or else the newest. Before any has come, the only one that the search will find.
    void openJob();
    /// The selected ones, or else all, once the search is over.
    void copy();

signals:
    void jobWanted(qs::Monitor* monitor, const QString& id);

private:
    void start();
    void present();
    QList<FoundJob> meant() const;

    Sources m_sources;
    JobFinder m_finder;
    StoryReader m_stories;
    ItemModel<FoundJob>* m_jobs;
    LiveTable* m_table;
    QLabel* m_status;
    QPushButton* m_copy;
    QString m_typed;
    /// Why it cannot be searched for.
    QString m_problem;
    /// That jobs were copied.
    QString m_outcome;
    bool m_opensOnlyJob = false;
    QTimer m_typing;
    /// A copy that was asked for waits for the end of the search while the timer runs, and then for the first job.
    bool m_copyWanted = false;
    QTimer m_copyWaits;
};

} // namespace qs
