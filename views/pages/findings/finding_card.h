#pragma once

#include "model/domain/records/finding.h"
#include <QFrame>

class QLabel;
class QPushButton;

namespace qs {

class AdviceView;
class ChainView;
class MarkIcon;
class SourcePage;

/// A finding with its buttons, which act through the page that it is on.
class FindingCard : public QFrame {
    Q_OBJECT

public:
    /// How much stands beneath the evidence: nothing, the consequences and the remedy, or the chain of causes too.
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
    QLayout* addConsequence();
    void offer(const Finding& finding, QPushButton& show, QPushButton& remedy) const;
    void showConsequences(bool wanted);
    void showSilence();

    SourcePage& m_page;
    Depth m_depth;
    Finding m_finding;
    MarkIcon* m_icon;
    QLabel* m_title;
    QLabel* m_since;
    QLabel* m_evidence;
    QPushButton* m_silence;
    QPushButton* m_why;
    QPushButton* m_show;
    QPushButton* m_remedy;
    QList<Consequence> m_consequences;
    QLabel* m_moreConsequences;
    ChainView* m_chain;
    AdviceView* m_advice;
};

} // namespace qs
