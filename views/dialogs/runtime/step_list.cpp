#include "views/dialogs/runtime/step_list.h"

#include "model/domain/core/tr.h"
#include "views/dialogs/form_dialog.h"
#include "views/dialogs/runtime/work_form.h"
#include "views/kit/widgets/parts.h"

#include <QFormLayout>
#include <QListWidget>

namespace qs {

StepList::StepList() : m_list(new QListWidget)
{
    m_list->setObjectName("steps");
    m_list->setAccessibleName(Tr::tr("Steps"));
    m_list->setFixedHeight(110);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* addJob = ui::button(Tr::tr("Add a &job…"), "addJobStep");
    auto* addWait = ui::button(Tr::tr("Add a w&ait…"), "addWaitStep");
    auto* change = ui::button(Tr::tr("&Edit…"), "editStep");
    auto* up = ui::button(Tr::tr("Move &up"), "moveStepUp");
    auto* remove = ui::button(Tr::tr("Remo&ve"), "removeStep");
    setLayout(ui::column({m_list, ui::row({addJob, addWait, ui::Stretch(), change, up, remove}, 6)}, 6));
    setFocusProxy(m_list);

    const auto selected = [this] { return static_cast<std::size_t>(m_list->currentRow()); };
    const auto offer = [change, up, remove](int row) {
        change->setEnabled(row >= 0);
        remove->setEnabled(row >= 0);
        up->setEnabled(row > 0);
    };
    offer(-1);
    connect(m_list, &QListWidget::currentRowChanged, this, offer);
    connect(m_list, &QListWidget::itemDoubleClicked, change, &QPushButton::click);
    connect(addJob, &QPushButton::clicked, this, [this] { edit(api::Job(), m_steps.size()); });
    connect(addWait, &QPushButton::clicked, this, [this] { edit(api::Sleep(), m_steps.size()); });
    connect(change, &QPushButton::clicked, this, [this, selected] { edit(m_steps.at(selected()), selected()); });
    connect(up, &QPushButton::clicked, this, [this, selected] {
        std::swap(m_steps.at(selected() - 1), m_steps.at(selected()));
        setSteps(m_steps, m_list->currentRow() - 1);
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        m_steps.erase(m_steps.begin() + m_list->currentRow());
        setSteps(m_steps, m_list->currentRow());
    });
}

void StepList::setSteps(Steps steps, int selected)
{
    m_steps = std::move(steps);
    m_list->clear();
    for (const auto& step : m_steps)
        m_list->addItem(QString::number(m_list->count() + 1) + ".  " + runtime::describeStep(step).text());
    m_list->setCurrentRow(std::min(selected, m_list->count() - 1));
}

void StepList::edit(const Steps::value_type& step, std::size_t place)
{
    auto* dialog =
        new FormDialog("stepDialog", Tr::tr("Step %1").arg(place + 1),
                       place < m_steps.size() ? Tr::tr("Change the step") : Tr::tr("Add the step"), window());
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    std::function<Steps::value_type()> typed;
    if (const auto* job = std::get_if<api::Job>(&step)) {
        typed = [work = new WorkForm(form, *job, false)] { return std::get<api::Job>(work->task()); };
    } else {
        const Duration former = std::get<api::Sleep>(step).duration;
        QLineEdit* length = ui::lineEdit("wait", {}, former > 0s ? formatDuration(former) : QString());
        length->setPlaceholderText(Tr::tr("such as 90s, 10m or 24h"));
        form->addRow(Tr::tr("&Wait for"), length);
        typed = [length] { return api::Sleep{parseDuration(length->text())}; };
    }
    dialog->ask(ui::column({form->parentWidget()}), [this, dialog, typed, place] {
        const Steps::value_type made = typed();
        runtime::check(api::Workflow{1h, {made}});
        m_steps.resize(std::max(m_steps.size(), place + 1));
        m_steps[place] = made;
        setSteps(m_steps, static_cast<int>(place));
        dialog->accept();
    });
    if (auto* target = dialog->findChild<QLineEdit*>("target"))
        target->setFocus();
}

} // namespace qs
