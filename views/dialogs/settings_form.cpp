#include "views/dialogs/settings_form.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "views/kit/parts.h"

#include <QCompleter>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

namespace qs {
namespace {

QCompleter* zoneCompleter(QObject* parent)
{
    QStringList zones;
    for (const QByteArray& id : QTimeZone::availableTimeZoneIds())
        zones << QString::fromUtf8(id);
    auto* completer = new QCompleter(zones, parent);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    return completer;
}

} // namespace

SettingsForm::SettingsForm(const Settings& settings, const QString& measuredZone)
    : m_original(settings), m_tasks(new QTableWidget(0, 3)), m_carePage(new QWidget(this))
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 12, 0, 0);
    form->addRow(ui::label(
        Tr::tr(
            "Copy these from the application's configuration.\nA verdict that rests on an empty field says \"assumed\"."),
        "muted"));
    const auto addTo = [&](QFormLayout* page, const QString& key, const QString& label, const QString& whenEmpty) {
        auto* field = new QLineEdit(settings.values().value(key));
        field->setObjectName(key);
        field->setPlaceholderText(whenEmpty);
        page->addRow(label, field);
        m_fields.insert(key, field);
    };
    const auto add = std::bind_front(addTo, form);

    auto* care = new QFormLayout(m_carePage);
    care->setContentsMargins(0, 12, 0, 0);
    addTo(care, setting::minTtl, Tr::tr("&Leave orphans due within"), "24h");
    care->addRow(ui::label(
        Tr::tr(
            "\nUnattended care evicts and cleans up by itself, with the same checks as you get. When in doubt it does nothing.\nIt needs a source that allows changes and is not marked production."),
        "muted"));
    addTo(care, setting::careEvict, Tr::tr("&Evict stale workers every"), Tr::tr("never; or such as 5m"));
    addTo(care, setting::careSweep, Tr::tr("S&weep orphaned timers every"), Tr::tr("never; or such as 1h"));
    addTo(care, setting::careMax, Tr::tr("At &most, in one run"), "100");
    add(setting::timeZone, Tr::tr("Time &zone"),
        measuredZone.isEmpty() ? Tr::tr("measured from moving heartbeats")
                               : Tr::tr("measured as UTC%1").arg(measuredZone));
    add(setting::maxWorkers, Tr::tr("&Workers per host"), Tr::tr("no limit known"));
    add(setting::requeueTimeout, Tr::tr("&Job timeout"), Tr::tr("the system's default; write it like 10m"));
    add(setting::retries, Tr::tr("&Retries"), Tr::tr("the system's default"));
    add(setting::staleThreshold, Tr::tr("St&ale after"), "90s");
    add(setting::queryBudget, Tr::tr("&Query budget"), Tr::tr("5% of the database's time"));
    m_fields[setting::timeZone]->setCompleter(zoneCompleter(this));
    setFocusProxy(m_fields[setting::timeZone]);

    m_tasks->setObjectName("tasks");
    m_tasks->setAccessibleName(Tr::tr("&Per task").remove('&'));
    m_tasks->setHorizontalHeaderLabels({Tr::tr("Task"), Tr::tr("Timeout"), Tr::tr("Retries")});
    m_tasks->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tasks->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_tasks->verticalHeader()->hide();
    m_tasks->setEditTriggers(QAbstractItemView::AllEditTriggers);
    m_tasks->setTabKeyNavigation(false);
    m_tasks->setMinimumHeight(100);
    m_tasks->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    form->addRow(Tr::tr("&Per task"), m_tasks);
    for (const QString& task : settings.tasksWithOverrides())
        addTaskRow(task);
    addTaskRow({});
    connect(m_tasks, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        if (item->row() == m_tasks->rowCount() - 1 && !item->text().isEmpty())
            addTaskRow({});
    });
}

void SettingsForm::addTaskRow(const QString& task)
{
    const int row = m_tasks->rowCount();
    m_tasks->insertRow(row);
    m_tasks->setItem(row, 0, new QTableWidgetItem(task));
    m_tasks->setItem(row, 1, new QTableWidgetItem(m_original.values().value(setting::taskTimeout(task))));
    m_tasks->setItem(row, 2, new QTableWidgetItem(m_original.values().value(setting::taskRetries(task))));
}

Settings SettingsForm::settings() const
{
    Settings made = m_original;
    for (const auto& [key, field] : m_fields.asKeyValueRange())
        made.set(key, field->text());
    for (const QString& task : m_original.tasksWithOverrides()) {
        made.set(setting::taskTimeout(task), {});
        made.set(setting::taskRetries(task), {});
    }
    for (int row = 0; row < m_tasks->rowCount(); ++row) {
        const auto text = [&](int column) { return m_tasks->item(row, column)->text().trimmed(); };
        if (!text(0).isEmpty()) {
            made.set(setting::taskTimeout(text(0)), text(1));
            made.set(setting::taskRetries(text(0)), text(2));
        } else if (!(text(1) + text(2)).isEmpty()) {
            throw Error(ErrorKind::BadInput, Tr::tr("Row %1 of the task settings names no task").arg(row + 1));
        }
    }
    return made;
}

} // namespace qs
