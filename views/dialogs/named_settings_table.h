#pragma once

#include "model/domain/core/settings.h"
#include <QTableWidget>

namespace qs {

/// Settings that are given for each task or each queue: a row for each name, and an empty row for the next.
class NamedSettingsTable : public QTableWidget {
public:
    struct Column {
        QString title;
        QString (*keyFor)(const QString& name);
    };

    NamedSettingsTable(const QString& nameTitle, QList<Column> columns, const Settings& settings, QStringList names);

    /// Replaces the values that it was made with. Throws if a value is wrong, or a row has no name.
    void writeTo(Settings& settings) const;

private:
    void addRow(const QString& name, const Settings& settings);

    QList<Column> m_columns;
    QStringList m_formerNames;
};

} // namespace qs
