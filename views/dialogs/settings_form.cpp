#include "views/dialogs/settings_form.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "views/kit/widgets/parts.h"

#include "views/dialogs/named_settings_table.h"
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>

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
    : m_original(settings),
      m_tasks(new NamedSettingsTable(
          Tr::tr("Task"), {{Tr::tr("Timeout"), setting::taskTimeout}, {Tr::tr("Retries"), setting::taskRetries}},
          settings, settings.tasksWithOverrides())),
      m_queues(new NamedSettingsTable(Tr::tr("Queue"), {{Tr::tr("May wait, such as 6h"), setting::queueMaxWait}},
                                      settings, settings.queuesWithMaxWait())),
      m_queuesPage(new QWidget(this)), m_carePage(new QWidget(this))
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
    form->addRow(Tr::tr("&Per task"), m_tasks);
    m_queues->setObjectName("queueWaits");
    m_queues->setAccessibleName(Tr::tr("Queues"));
    m_queuesPage->setLayout(ui::column(
        {ui::paragraph(
             Tr::tr(
                 "A queue that is listed here raises nothing while its oldest job has waited less, and a warning once it has waited longer."),
             "muted"),
         ui::Grow{m_queues}}));
    m_queuesPage->layout()->setContentsMargins(0, 12, 0, 0);
}

Settings SettingsForm::settings() const
{
    Settings made = m_original;
    for (const auto& [key, field] : m_fields.asKeyValueRange())
        made.set(key, field->text());
    m_tasks->writeTo(made);
    m_queues->writeTo(made);
    return made;
}

} // namespace qs
