#pragma once

#include "model/domain/records/finding.h"

#include "views/pages/findings/finding_card.h"
#include <QFrame>

class QBoxLayout;
class QPushButton;

namespace qs {

/// The worst findings as cards, and the rest on request.
class FindingList : public QWidget {
    Q_OBJECT
public:
    explicit FindingList(SourcePage& page);

    /// With no findings, one card says `whenNone`.
    void present(const QList<Finding>& findings, const Finding& whenNone);
    /// Shows that finding, however far down it is, and gives its card the focus.
    void reveal(const QString& key);
    /// While held the list keeps its height, so that nothing below it moves.
    void setHeld(bool held) { m_held = held; }
    /// For the page to place.
    QPushButton* moreButton() const { return m_more; }
    void focusWorst();

signals:

    void expandedChanged();

protected:
    bool event(QEvent* event) override;

private:
    void setCardCount(qsizetype count);

    SourcePage& m_page;
    QBoxLayout* m_layout;
    QPushButton* m_more;
    QList<FindingCard*> m_cards;
    /// Where the pointer was when the list appeared, until it moves. It aims at nothing before then.
    std::optional<QPoint> m_restingPointer;
    bool m_held = false;
    bool m_expanded = false;
};

} // namespace qs
