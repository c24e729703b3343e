#pragma once

#include "model/domain/records/finding.h"
#include <QFrame>

class QLabel;
class QPushButton;

namespace qs {

class AdviceView;
class ChainView;
class FigureChart;
class MarkIcon;
class SourcePage;

/// A finding with its buttons, which act through the page that it is on.
class FindingCard : public QFrame {
    Q_OBJECT

public:
    /// How much it tells: only the evidence; all, with the chain of causes on request; or the chain and the remedy.
    enum class Depth { Brief, WithRemedy, WithChain };

    FindingCard(SourcePage& page, Depth depth);

    const Finding& finding() const { return m_finding; }
    void present(const Finding& finding);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Consequence {
        Finding finding;
        QLabel* title = nullptr;
        QPushButton* show = nullptr;
        QPushButton* remedy = nullptr;
    };
    struct Row {
        QWidget* whole = nullptr;
        QLabel* caption = nullptr;
        QWidget* content = nullptr;
    };

    QWidget* addRow(const QString& caption, QWidget* content);
    QLayout* addConsequence();
    /// All beneath the title. Shortened, that is one line of evidence.
    void showDetails(bool shortened);
    void showExtent();
    /// Those that "What do these have in common?" is asked about.
    std::optional<Filter> affectedJobs() const;
    void offer(const Finding& finding, QPushButton& show, QPushButton& remedy) const;
    void showConsequences(bool wanted);
    void showSilence();

    SourcePage& m_page;
    Depth m_depth;
    Finding m_finding;
    MarkIcon* m_icon;
    QLabel* m_title;
    QLabel* m_since;
    QPushButton* m_compare;
    QLabel* m_evidence;
    QLabel* m_changes;
    QLabel* m_ruledOut;
    QLabel* m_silenced;
    QPushButton* m_silence;
    QPushButton* m_why;
    QPushButton* m_show;
    QPushButton* m_remedy;
    QList<Consequence> m_consequences;
    QLabel* m_moreConsequences;
    QWidget* m_results = nullptr;
    ChainView* m_chain;
    AdviceView* m_advice;
    FigureChart* m_chart;
    QList<Row> m_rows;
};

} // namespace qs
