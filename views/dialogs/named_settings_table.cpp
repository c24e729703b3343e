#include "views/dialogs/named_settings_table.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include <QHeaderView>

namespace qs {

NamedSettingsTable::NamedSettingsTable(const QString& nameTitle, QList<Column> columns, const Settings& settings,
                                       QStringList names)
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

void NamedSettingsTable::addRow(const QString& name, const Settings& settings)
{
    const int row = rowCount();
    insertRow(row);
    setItem(row, 0, new QTableWidgetItem(name));
    for (int column = 0; column < m_columns.size(); ++column)
        setItem(row, column + 1, new QTableWidgetItem(settings.values().value(m_columns[column].keyFor(name))));
}

void NamedSettingsTable::writeTo(Settings& settings) const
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
                throw Error(ErrorKind::BadInput, Tr::tr("Row %1 has nothing under %2")
                                                     .arg(QString::number(row + 1), horizontalHeaderItem(0)->text()));
        }
    }
}

} // namespace qs
