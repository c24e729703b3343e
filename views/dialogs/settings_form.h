#pragma once

#include "model/domain/core/settings.h"

#include <QWidget>

class QLineEdit;
class QTableWidget;

namespace qs {

/// What the database cannot tell us about a source. An empty field leaves the setting unconfirmed.
class SettingsForm : public QWidget {
public:
    SettingsForm(const Settings& settings, const QString& measuredZone);

    /// The fields about cleanup and unattended care, for a tab of their own.
    QWidget* carePage() const { return m_carePage; }

    /// Throws if a value is not valid.
    Settings settings() const;

private:
    void addTaskRow(const QString& task);

    Settings m_original;
    QMap<QString, QLineEdit*> m_fields;
    QTableWidget* m_tasks;
    QWidget* m_carePage;
};

} // namespace qs
