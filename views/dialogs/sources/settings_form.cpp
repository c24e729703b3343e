#include "views/dialogs/sources/settings_form.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "views/kit/widgets/parts.h"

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

/// Settings that are given for each task or each queue: a row for each name, and an empty row for the next.
class NamedSettingsTable : public QTableWidget {
public:
    struct Column {
        QString title;
        QString (*keyFor)(const QString& name);
    };

    NamedSettingsTable(const QString& nameTitle, QList<Column> columns, const Settings& settings, QStringList names)
        : QTableWidget(0, static_cast<int>(columns.size()) + 1), m_columns(std::move(columns)),
          m_formerNames(std::move(names))
    {
        QStringList titles{nameTitle};
        for (const Column& column : std::as_const(m_columns))
            titles << column.title;
        setHorizontalHeaderLabels(titles);
        horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
        horizontalHeader()->setMinimumSectionSize(100);
        horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
        verticalHeader()->hide();
        setEditTriggers(QAbstractItemView::AllEditTriggers);
        setTabKeyNavigation(false);
        setMinimumHeight(100);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        // The queue that has no name can be set only on the command line, and is left as it is.
        m_formerNames.removeAll(QString());
        for (const QString& name : std::as_const(m_formerNames))
            addRow(name, settings);
        addRow({}, {});
        connect(this, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* changed) {
            if (changed->row() == rowCount() - 1 && !changed->text().isEmpty())
                addRow({}, {});
        });
    }

    /// Replaces the values that it was made with. Throws if a value is wrong, or a row has no name.
    void writeTo(Settings& settings) const
    {
        for (const QString& name : m_formerNames) {
            for (const Column& column : m_columns)
                settings.set(column.keyFor(name), {});
        }
        for (int row = 0; row < rowCount(); ++row) {
            const QString name = item(row, 0)->text().trimmed();
            for (int column = 0; column < m_columns.size(); ++column) {
                const QString value = item(row, column + 1)->text().trimmed();
                if (!name.isEmpty())
                    settings.set(m_columns[column].keyFor(name), value);
                else if (!value.isEmpty())
                    throw Error(ErrorKind::BadInput,
                                Tr::tr("Row %1 has nothing under %2")
                                    .arg(QString::number(row + 1), horizontalHeaderItem(0)->text()));
            }
        }
    }

private:
    void addRow(const QString& name, const Settings& settings)
    {
        const int row = rowCount();
        insertRow(row);
        setItem(row, 0, new QTableWidgetItem(name));
        for (int column = 0; column < m_columns.size(); ++column)
            setItem(row, column + 1, new QTableWidgetItem(settings.values().value(m_columns[column].keyFor(name))));
    }

    QList<Column> m_columns;
    QStringList m_formerNames;
};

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
        QLineEdit* field = ui::lineEdit(key, {}, settings.values().value(key));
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
    add(setting::staleThreshold, Tr::tr("St&ale after"), Tr::tr("the system's default"));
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
