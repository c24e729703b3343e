#pragma once

#include "model/domain/rules/finding.h"
#include <QFrame>

class QLabel;
class QPushButton;

namespace qs {

class MarkIcon;

/// One root cause on All sources.
class ProblemCard : public QFrame {
    Q_OBJECT

public:
    ProblemCard();

    const QString& source() const { return m_source; }
    const Finding& finding() const { return m_finding; }
    /// `note` says how long it has lasted, and who was told.
    void present(const QString& source, const Finding& finding, const QString& note, bool silenced);

signals:
    void openWanted();
    void silenceWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_source;
    Finding m_finding;
    MarkIcon* m_icon;
    QLabel* m_title;
    QLabel* m_note;
    QPushButton* m_silence;
};

} // namespace qs
