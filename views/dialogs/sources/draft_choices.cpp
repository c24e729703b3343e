#include "views/dialogs/sources/draft_choices.h"
#include "model/domain/core/tr.h"
#include "views/kit/widgets/parts.h"
#include <QApplication>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>

namespace qs {

DraftChoices::DraftChoices(std::function<void()> corrected) : m_corrected(std::move(corrected))
{
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

void DraftChoices::forget()
{
    m_corrections = {};
    delete takeWidget();
}

void DraftChoices::showDraft(const profile::Draft& draft)
{
    const QWidget* focused = QApplication::focusWidget();
    const QString focus = focused != nullptr && isAncestorOf(focused) ? focused->objectName() : QString();
    const int place = verticalScrollBar()->value();
    auto* grid = new QGridLayout;
    QWidget* form = ui::widget(grid);
    grid->setContentsMargins(0, 0, 8, 0);
    grid->setColumnStretch(1, 1);
    QMap<QString, QString> unplaced = draft.unknown;
    for (const profile::Choice& choice : draft.choices)
        unplaced.remove(choice.key);
    for (const auto& [key, sentence] : unplaced.asKeyValueRange())
        addUnknown(*grid, key, sentence);
    for (const profile::Choice& choice : draft.choices) {
        addChoice(*grid, choice);
        if (draft.unknown.contains(choice.key))
            addUnknown(*grid, choice.key, draft.unknown[choice.key]);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(form);
    form->setAutoFillBackground(false);
    form->show();
    QWidget* previous = this;
    for (QWidget* each : form->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (each->focusPolicy() != Qt::NoFocus && qobject_cast<QLabel*>(each) == nullptr)
            setTabOrder(std::exchange(previous, each), each);
    }
    // A button that was pressed is gone, so the focus goes to its list, or else the first.
    if (!focus.isEmpty()) {
        auto* list = form->findChild<QComboBox*>("choose " + focus.section(' ', 1));
        if (QComboBox* next = list != nullptr ? list : form->findChild<QComboBox*>())
            next->setFocus();
    }
    verticalScrollBar()->setValue(place);
}

void DraftChoices::addChoice(QGridLayout& grid, const profile::Choice& choice)
{
    auto* list = ui::comboBoxWithoutWheel("choose " + choice.key, choice.label);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const profile::Choice::Option& option : choice.options) {
        list->addItem(option.label, option.id);
        if (option.id == choice.chosen)
            list->setCurrentIndex(list->count() - 1);
    }
    connect(list, &QComboBox::activated, this, [this, list, key = choice.key] {
        // The values of one column say nothing about those of another.
        if (key == "state" && list->currentData() != m_corrections.chosen.value(key))
            m_corrections.chosen.removeIf([](const auto& each) { return each.key().startsWith("value"); });
        m_corrections.chosen.insert(key, list->currentData().toString());
        m_corrected();
    });
    const int row = grid.rowCount();
    grid.addWidget(ui::label(fontMetrics().elidedText(choice.label, Qt::ElideMiddle, 170)), row, 0);
    grid.addWidget(list, row, 1);
}

void DraftChoices::addUnknown(QGridLayout& grid, const QString& key, const QString& sentence)
{
    QPushButton* confirm = ui::button(Tr::tr("Confirm"), "confirm " + key, "link");
    confirm->setAccessibleDescription(sentence);
    connect(confirm, &QPushButton::clicked, this, [this, key] {
        m_corrections.confirmed << key;
        m_corrected();
    });
    grid.addLayout(ui::row({ui::Grow{ui::paragraph(sentence, "warning")}, confirm}), grid.rowCount(), 0, 1, 2);
}

} // namespace qs
