#include "views/all_sources/problem_card.h"
#include "model/domain/core/tr.h"
#include "views/kit/appearance/mark.h"
#include "views/kit/widgets/parts.h"
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace qs {

ProblemCard::ProblemCard()
    : m_icon(new MarkIcon), m_title(ui::paragraph({}, "strong")), m_note(ui::paragraph({}, "muted")),
      m_silence(ui::button({}, "problemSilence"))
{
    ui::setLook(this, "card");
    m_title->setObjectName("problemTitle");
    m_note->setObjectName("problemNote");
    auto* open = ui::button(Tr::tr("Open"), "problemOpen");
    setLayout(ui::row({ui::Grow{ui::column({ui::row({m_icon, ui::Grow{m_title}}, 6), m_note}, 1)}, m_silence, open}));
    layout()->setContentsMargins(14, 9, 14, 9);
    connect(open, &QPushButton::clicked, this, &ProblemCard::openWanted);
    connect(m_silence, &QPushButton::clicked, this, &ProblemCard::silenceWanted);
}

void ProblemCard::present(const QString& source, const Finding& finding, const QString& note, bool silenced)
{
    m_source = source;
    if (std::exchange(m_finding, finding).severity != finding.severity)
        update();
    m_icon->setMark(markOf(finding.severity));
    m_title->setText(source + ": " + finding.title.text());
    m_title->setToolTip(ui::toolTip(finding.evidence.text()));
    setAccessibleName(labelOf(finding.severity) + ": " + m_title->text());
    m_note->setText(note);
    m_silence->setText(silenced ? Tr::tr("End silence") : Tr::tr("Silence…"));
    m_silence->setEnabled(finding.severity < Severity::Notice);
}

void ProblemCard::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    paintEdge(*this, markOf(m_finding.severity).tone);
}

} // namespace qs
