#include "views/pages/findings/advice_view.h"
#include "model/domain/core/tr.h"
#include "model/domain/fields/record_fields.h"
#include "model/domain/records/override_hint.h"
#include "views/kit/widgets/parts.h"
#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QPushButton>

namespace qs {

AdviceView::AdviceView()
    : m_text(ui::paragraph()), m_command(ui::paragraph({}, "command")),
      m_copy(ui::button(Tr::tr("Copy"), "copyCommand", "link"))
{
    m_text->setObjectName("advice");
    m_command->setObjectName("adviceCommand");
    m_command->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setLayout(ui::column({m_text, ui::row({ui::Grow{m_command}, m_copy}, 4)}, 3));
    connect(m_copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(m_wholeCommand); });
    hide();
}

bool AdviceView::listsFailures(const Advice& advice)
{
    return advice.command.startsWith("queuescopectl failures ");
}

void AdviceView::present(const Advice& advice, const QString& source)
{
    constexpr qsizetype mostLines = 3;
    // A whole paragraph in bold is hard to read, and outweighs the title.
    constexpr qsizetype longestInBold = 140;
    m_wholeCommand = listsFailures(advice) ? QString() : remedyCommand({.advice = advice}, source);
    QStringList lines = m_wholeCommand.split('\n');
    if (lines.size() > mostLines)
        lines = lines.first(mostLines - 1) << Tr::tr("and %Ln more", nullptr, lines.size() - mostLines + 1);
    QString text = advice.text.text();
    for (const QString& cause : text.contains("--override") ? doubt::causes() : QStringList())
        text.remove(' ' + overrideHint(cause).text());
    m_text->setText(text);
    ui::setLook(m_text, m_text->text().size() <= longestInBold ? "strong" : "");
    ui::showText(m_command, lines.join('\n'));
    m_copy->setVisible(!m_wholeCommand.isEmpty());
    setVisible(!advice.text.isEmpty());
}

} // namespace qs
