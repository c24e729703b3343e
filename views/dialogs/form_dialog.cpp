#include "views/dialogs/form_dialog.h"

#include "model/domain/core/tr.h"
#include "views/kit/widgets/parts.h"

namespace qs {

FormDialog::FormDialog(const QString& objectName, const QString& title, const QString& goOnText, QWidget* parent)
    : QDialog(parent), m_problem(ui::paragraph({}, "error")), m_goOn(ui::button(goOnText, "goOn", "primary"))
{
    setObjectName(objectName);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(520);
    m_problem->setObjectName("problem");
}

void FormDialog::ask(QLayout* form, std::function<void()> submit, QWidget* besideButtons)
{
    auto* cancel = ui::button(Tr::tr("Cancel"), "cancel");
    auto* buttons = ui::row({ui::Stretch(), cancel, m_goOn});
    if (besideButtons != nullptr)
        buttons->insertWidget(0, besideButtons);
    setLayout(ui::column({ui::paragraph(windowTitle(), "title"), ui::Grow{form}, m_problem, buttons}, 12));
    layout()->setContentsMargins(22, 18, 22, 18);
    m_problem->hide();
    m_goOn->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_goOn, &QPushButton::clicked, this, [this, submit = std::move(submit)] {
        showProblem({});
        if (const auto submitted = attempt(submit); !submitted)
            showProblem(submitted.error().message());
    });
    open();
}

void FormDialog::showProblem(const QString& message)
{
    ui::showText(m_problem, message);
    resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
}

void FormDialog::finish(const Result<void>& submitted)
{
    if (submitted)
        accept();
    else
        showProblem(submitted.error().message());
}

} // namespace qs
