#include "views/pages/page.h"

#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "views/kit/tables/live_table.h"
#include "views/pages/findings/advice_view.h"
#include "views/pages/jobs/job_filter_bar.h"
#include <QCheckBox>
#include <QComboBox>
#include <QJsonArray>
#include <QLayout>
#include <QLineEdit>
#include <QShortcut>

namespace qs {

namespace {

QList<QLineEdit*> filterFieldsOf(const SourcePage& page)
{
    return page.findChildren<QLineEdit*>(QRegularExpression("^(search|domain|shard|workflow|function)$"));
}

} // namespace

SourcePage::SourcePage(SourceViewState& viewState) : m_viewState(viewState), m_dimmer(new Dimmer(this))
{
    connect(&viewState, &SourceViewState::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void SourcePage::showEvent(QShowEvent* event)
{
    refresh();
    QWidget::showEvent(event);
}

void SourcePage::setContent(QLayout* content)
{
    content->setContentsMargins(0, 12, 0, 0);
    setLayout(content);
    for (const LiveTable* table : findChildren<LiveTable*>())
        connect(table, &LiveTable::linkFollowed, this, &SourcePage::rowsWanted);
    if (auto* search = findChild<QLineEdit*>("search"))
        new QShortcut(Qt::Key_Down, search, this, [this] { findChild<LiveTable*>()->enter(); }, Qt::WidgetShortcut);
}

QJsonObject SourcePage::place() const
{
    QJsonObject place;
    if (const auto* bar = findChild<JobFilterBar*>()) {
        place = bar->saved();
    } else {
        for (const QComboBox* box : findChildren<QComboBox*>(QRegularExpression("State$")))
            place.insert(box->objectName(), box->currentIndex());
        for (const QLineEdit* field : filterFieldsOf(*this))
            place.insert(field->objectName(), field->text());
        for (const QCheckBox* box : findChildren<QCheckBox*>(QRegularExpression("^only")))
            place.insert(box->objectName(), box->isChecked());
    }
    for (const LiveTable* table : findChildren<LiveTable*>())
        place.insert("rows of " + table->objectName(), QJsonArray::fromStringList(table->selectedKeys().mid(0, 200)));
    return place;
}

void SourcePage::goTo(const QJsonObject& place)
{
    if (auto* bar = findChild<JobFilterBar*>()) {
        bar->restore(place);
    } else {
        for (QComboBox* box : findChildren<QComboBox*>(QRegularExpression("State$")))
            box->setCurrentIndex(std::clamp(place[box->objectName()].toInt(), 0, box->count() - 1));
        for (QLineEdit* field : filterFieldsOf(*this))
            field->setText(place[field->objectName()].toString());
        for (QCheckBox* box : findChildren<QCheckBox*>(QRegularExpression("^only")))
            box->setChecked(place[box->objectName()].toBool());
    }
    for (LiveTable* table : findChildren<LiveTable*>())
        table->selectWhenListed(place["rows of " + table->objectName()].toVariant().toStringList());
}

void SourcePage::takeFocus()
{
    QList<LiveTable*> tables = findChildren<LiveTable*>();
    tables.removeIf([this](const LiveTable* each) { return !each->isVisibleTo(this); });
    (focusProxy() != nullptr || tables.isEmpty() ? static_cast<QWidget*>(this) : tables.first())->setFocus();
}

void SourcePage::showRowsOf(const Finding& finding)
{
    if (finding.kind == FindingKind::FailureWave || finding.kind == FindingKind::NewError)
        emit rowsWanted(to::Failures{.task = finding.subject});
    else if (AdviceView::listsFailures(finding.advice))
        emit rowsWanted(
            to::Failures{.task = finding.concerns.tasks.size() == 1 ? finding.concerns.tasks.first() : QString()});
    else if (const auto* verdict = std::get_if<Verdict>(&finding.rows))
        emit rowsWanted(to::Workers{.verdict = *verdict});
    else if (const auto* state = std::get_if<JobState>(&finding.rows))
        emit rowsWanted(Filter{*state});
    else if (const auto* jobs = std::get_if<Filter>(&finding.rows))
        emit rowsWanted(*jobs);
    else if (const auto* timers = std::get_if<TimerState>(&finding.rows))
        emit rowsWanted(to::Timers{*timers});
    else if (const auto* range = std::get_if<TimeRange>(&finding.rows))
        emit rowsWanted(*range);
    else
        emit rowsWanted(to::Schedules{finding.subject});
}

void SourcePage::remedy(const Finding& finding)
{
    if (const auto* intent = std::get_if<Intent>(&finding.remedy))
        emit actionWanted(*intent);
    else if (std::holds_alternative<AskRestart>(finding.remedy))
        emit restartWanted();
    else
        emit settingsWanted();
}

} // namespace qs
