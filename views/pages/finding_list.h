#pragma once

#include "model/domain/rules/finding.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace qs {

class MarkIcon;

class FindingCard : public QFrame {
    Q_OBJECT
public:
    FindingCard();

    const Finding& finding() const { return m_finding; }
    void present(const Finding& finding, Instant now, bool actionable);
    /// Empty where there is nothing to snooze.
    void showSnooze(std::optional<bool> snoozed);

signals:
    void snoozeWanted(const qs::Finding& finding, bool snoozed);
    void showWanted(const qs::Finding& finding);
    void remedyWanted(const qs::Finding& finding);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Finding m_finding;
    MarkIcon* m_icon;
    QLabel* m_title;
    QLabel* m_since;
    QLabel* m_evidence;
    QPushButton* m_snooze;
    QPushButton* m_show;
    QPushButton* m_remedy;
};

/// The worst findings as cards, and the rest on request.
class FindingList : public QWidget {
    Q_OBJECT
public:
    FindingList();

    /// With no findings, one card says `whenNone`.
    void present(const QList<Finding>& findings, const Finding& whenNone, Instant now, bool actionable);
    void showSnoozes(const std::function<std::optional<bool>(const Finding&)>& isSnoozed);
    /// While held the list keeps its height, so that nothing below it moves.
    void setHeld(bool held) { m_held = held; }
    /// For the page to place.
    QPushButton* moreButton() const { return m_more; }

signals:
    void showWanted(const qs::Finding& finding);
    void remedyWanted(const qs::Finding& finding);
    void snoozeWanted(const qs::Finding& finding, bool snoozed);
    void expandedChanged();

private:
    void setCardCount(qsizetype count);

    QBoxLayout* m_layout;
    QPushButton* m_more;
    QList<FindingCard*> m_cards;
    bool m_held = false;
    bool m_expanded = false;
};

} // namespace qs
