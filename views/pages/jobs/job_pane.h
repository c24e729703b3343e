#pragma once

#include "views/source_view_state.h"

#include "views/kit/link.h"
#include <QFrame>

class QFormLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTabWidget;

namespace qs {

class AdviceView;
class ChainView;
class JsonTree;
class MarkIcon;
class SourcePage;

/// Everything about one job.
class JobPane : public QFrame {
public:
    explicit JobPane(SourcePage& page);

    /// Reads the job's large parts again only when its row shows a change.
    void present(const Job& job);
    void presentNone(const QString& message);

private:
    struct Fact {
        QString name;
        QString text;
        std::optional<Link> link;
    };

    void showFacts(const Job& job);
    QWidget* linkInRow(int row);
    void showTexts(const JobDetail& detail);
    void explain();

    SourcePage& m_page;
    SourceViewState& m_viewState;
    MarkIcon* m_icon;
    QLabel* m_title;
    QLabel* m_reason;
    QFormLayout* m_facts;
    QList<Fact> m_shownFacts;
    QTabWidget* m_texts;
    JsonTree* m_fields;
    QPlainTextEdit* m_payload;
    QPlainTextEdit* m_error;
    QPlainTextEdit* m_attempts;
    QPlainTextEdit* m_output;
    QLabel* m_note;
    QPushButton* m_why;
    ChainView* m_chain;
    AdviceView* m_advice;
    QPushButton* m_remedy;
    QWidget* m_body;
    /// The job as listed, and the holders that were last read for it.
    JobDetail m_detail;
    Finding m_cure;
    QString m_id;
    QString m_revision;
};

} // namespace qs
