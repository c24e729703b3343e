#pragma once

#include "model/domain/actions/selection.h"
#include "model/domain/records/failure_group.h"
#include "views/kit/tables/keyed_model.h"
#include "views/pages/page.h"
#include <QFrame>

class QAbstractButton;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace qs {

class LiveTable;

/// The jobs that a group counts under that filter.
Filter jobsOf(const FailureGroup& group, const Filter& filter, std::optional<JobState> state = {});

/// One group of failures: its newest jobs, the whole error of one, and the actions on all.
class FailurePane : public QFrame {
public:
    explicit FailurePane(SourcePage& page);

    /// `filter` is the one that the group was counted under.
    void present(const FailureGroup& group, const Filter& filter);
    QList<QAbstractButton*> buttons() const { return m_buttons; }

private:
    void readSamples();
    void showError();
    void act(Action action);
    QString summary() const;

    SourcePage& m_page;
    FailureGroup m_group;
    Filter m_filter;
    QLabel* m_title;
    QLabel* m_summary;
    QLabel* m_count;
    QPlainTextEdit* m_error;
    ItemModel<Job>* m_samples;
    LiveTable* m_table;
    QPushButton* m_delete;
    QPushButton* m_retry;
    QList<QAbstractButton*> m_buttons;
    QStringList m_sampleIds;
    QString m_errorOf;
};

} // namespace qs
