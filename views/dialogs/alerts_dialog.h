#pragma once

#include "model/alerts/alerts.h"
#include "views/kit/tables/keyed_model.h"
#include <QDialog>

class QLabel;

namespace qs {

class LiveTable;

/// The silences that are in force, and the receivers of the watcher's alerts.
class AlertsDialog : public QDialog {
public:
    /// Opens at once, and deletes itself.
    AlertsDialog(Alerts& alerts, QWidget* parent);

private:
    void refresh();
    void enableButtons();
    void addReceiver();
    void sendSample();

    Alerts& m_alerts;
    ItemModel<Silence>* m_silences;
    ItemModel<Receiver>* m_receivers;
    LiveTable* m_silenceTable;
    LiveTable* m_receiverTable;
    QPushButton* m_end;
    QPushButton* m_test;
    QPushButton* m_remove;
    QLabel* m_outcome;
    SerialExecutor m_sending{[] {}};
};

} // namespace qs
