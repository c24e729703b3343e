#pragma once

#include "model/domain/records/finding.h"
#include "model/monitor/story_reader.h"

#include <QFrame>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTabWidget;

namespace qs {

class AdviceView;
class ChainView;
class LinkedLines;
class MarkIcon;
class SourcePage;
class SourceViewState;

/// One job's story, beside its arguments and its texts.
class JobPane : public QFrame {
public:
    /// `buttons` act on the selected jobs.
    JobPane(SourcePage& page, QLayout* buttons);

    /// Reads the job's large parts again only when its row shows a change. While looking back they come from the
    /// recording, unless the job was listed `fromSource`.
    void present(const Job& job, bool fromSource);
    void presentNone(const QString& message);

private:
    void read(const QString& revision);
    void readRecords();
    void showStory();
    std::function<void()> wayTo(const StoryLine::Mention& mention);
    void showArguments();
    void showTexts(bool read);
    void explain();

    SourcePage& m_page;
    SourceViewState& m_viewState;
    MarkIcon* m_icon;
    QLabel* m_title;
    LinkedLines* m_story;
    QTabWidget* m_texts;
    LinkedLines* m_arguments;
    QPlainTextEdit* m_payload;
    QPlainTextEdit* m_error;
    QPlainTextEdit* m_output;
    QLabel* m_note;
    QPushButton* m_why;
    ChainView* m_chain;
    AdviceView* m_advice;
    QPushButton* m_remedy;
    QWidget* m_explanation;
    QWidget* m_body;
    StoryReader m_reader;
    /// The job as listed, with the parts that were last read for it.
    JobDetail m_detail;
    JobRecords m_records;
    /// As read with the details, which reach further than a listing's.
    QList<Argument> m_readArguments;
    Finding m_remedyFinding;
    bool m_fromSource = false;
    QString m_revision;
};

} // namespace qs
