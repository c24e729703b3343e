#pragma once

#include "views/source_view_state.h"

#include <QFrame>

class QFormLayout;
class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace qs {

class MarkIcon;

/// Everything about one job.
class JobPane : public QFrame {
public:
    explicit JobPane(SourceViewState& viewState);

    /// Reads the job's large parts again only when its row shows a change.
    void present(const Job& job);
    void presentNone(const QString& message);

private:
    void showFacts(const Job& job);
    void showTexts(const JobDetail& detail);

    SourceViewState& m_viewState;
    MarkIcon* m_icon;
    QLabel* m_title;
    QLabel* m_reason;
    QFormLayout* m_facts;
    QTabWidget* m_texts;
    QPlainTextEdit* m_payload;
    QPlainTextEdit* m_error;
    QPlainTextEdit* m_output;
    QLabel* m_note;
    QWidget* m_body;
    QString m_id;
    QString m_revision;
};

} // namespace qs
