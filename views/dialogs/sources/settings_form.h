#pragma once

#include "model/domain/core/settings.h"

#include <QWidget>

class QLineEdit;

namespace qs {

class NamedSettingsTable;

/// What the database cannot tell us about a source. An empty field leaves the setting unconfirmed.
class SettingsForm : public QWidget {
public:
    SettingsForm(const Settings& settings, const QString& measuredZone);

    /// The fields about cleanup and unattended care, for a tab of their own.
    QWidget* carePage() const { return m_carePage; }
    QWidget* queuesPage() const { return m_queuesPage; }

    /// Throws if a value is not valid.
    Settings settings() const;

private:
    Settings m_original;
    QMap<QString, QLineEdit*> m_fields;
    NamedSettingsTable* m_tasks;
    NamedSettingsTable* m_queues;
    QWidget* m_queuesPage;
    QWidget* m_carePage;
};

} // namespace qs
