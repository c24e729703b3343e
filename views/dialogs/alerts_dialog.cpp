#include "model/domain/core/tr.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/form_dialog.h"
#include "views/dialogs/questions.h"
#include "views/kit/files.h"
#include "views/kit/tables/keyed_model.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "model/workspace/alerting/alerts.h"
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace qs {
namespace {

ItemModel<Silence>* makeSilenceModel(QObject* parent)
{
    using Row = const Silence&;
    return new ItemModel<Silence>([](Row row) { return QString::number(row.id); },
                                  {{Tr::tr("Source"), 14, [](Row row) { return Cell{row.source}; }},
                                   {Tr::tr("Covers"), 24, [](Row row) { return Cell{row.scopeText()}; }},
                                   {Tr::tr("Until"), 19, [](Row row) { return Cell{ui::moment(row.until)}; }},
                                   {Tr::tr("Who"), 12, [](Row row) { return Cell{row.who, true}; }},
                                   {Tr::tr("Reason"), 0, [](Row row) { return Cell{row.reason}; }}},
                                  parent);
}

ItemModel<Receiver>* makeReceiverModel(const Alerts& alerts, QObject* parent)
{
    using Row = const Receiver&;
    const auto backlog = [&alerts](Row row) {
        const ReceiverBacklog behind = alerts.stored().backlogs.value(row.name);
        return Cell{behind.problem.isEmpty() ? Count{behind.waiting}.text()
                                             : Count{behind.waiting}.text() + ": " + behind.problem,
                    behind.waiting == 0};
    };
    return new ItemModel<Receiver>(&Receiver::name,
                                   {{Tr::tr("Name"), 14, [](Row row) { return Cell{row.name}; }},
                                    {Tr::tr("Kind"), 12, [](Row row) { return Cell{row.kindId()}; }},
                                    {Tr::tr("File"), 0, [](Row row) { return Cell{row.path, true}; }},
                                    {Tr::tr("Waiting"), 26, backlog}},
                                   parent);
}

class AlertsDialog : public QDialog {
public:
    AlertsDialog(Alerts& alerts, QWidget* parent) : QDialog(parent), m_alerts(alerts)
    {
        setObjectName("alertsDialog");
        setWindowTitle(Tr::tr("Silences and receivers"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(900, 540);
        m_outcome->setObjectName("outcome");
        m_silenceTable->setPlaceholder(Tr::tr("Nothing is silenced."));
        m_receiverTable->setPlaceholder(Tr::tr("There is no receiver yet."));
        m_receiverTable->setSelectionMode(QAbstractItemView::SingleSelection);
        auto* add = ui::button(Tr::tr("&Add…"), "addReceiver");
        auto* close = ui::button(Tr::tr("Close"), "close");
        setLayout(ui::column(
            {ui::row({ui::label(Tr::tr("Silences"), "title"), ui::Stretch(), m_end}), ui::Grow{m_silenceTable},
             ui::row({ui::label(Tr::tr("Receivers"), "title"), ui::Stretch(), add, m_test, m_remove}),
             ui::paragraph(Tr::tr("Alerts go to these while queuescopectl watch runs under this account."), "muted"),
             ui::Grow{m_receiverTable}, ui::row({ui::Grow{m_outcome}, close})}));
        layout()->setContentsMargins(22, 18, 22, 18);
        connect(close, &QPushButton::clicked, this, &QDialog::accept);
        connect(add, &QPushButton::clicked, this, &AlertsDialog::addReceiver);
        connect(m_test, &QPushButton::clicked, this, &AlertsDialog::sendSample);
        connect(m_end, &QPushButton::clicked, this, [this] {
            for (const Silence& each : m_silences->items(m_silenceTable->selectedKeys()))
                m_alerts.change([id = each.id](AlertStore& store) { store.removeSilence(id); });
            m_silenceTable->clearSelection();
        });
        connect(m_remove, &QPushButton::clicked, this, [this] {
            const QString name = m_receiverTable->selectedKeys().value(0);
            ask::confirmation(Tr::tr("Remove %1?").arg(name),
                              Tr::tr("It gets no more alerts, and those that wait for it are dropped."),
                              Tr::tr("Remove"), this, [this, name] {
                                  m_alerts.change([name](AlertStore& store) { store.removeReceiver(name); });
                                  m_receiverTable->clearSelection();
                              });
        });
        for (const LiveTable* table : {m_silenceTable, m_receiverTable})
            connect(table, &LiveTable::selectedKeysChanged, this, &AlertsDialog::enableButtons);
        connect(&alerts, &Alerts::storedChanged, this, &AlertsDialog::refresh);
        refresh();
        open();
    }

private:
    void refresh()
    {
        m_silences->setItems(m_alerts.stored().silences);
        m_receivers->setItems(m_alerts.stored().receivers);
        if (m_receiverTable->selectedKeys().isEmpty() && m_alerts.stored().receivers.size() == 1)
            m_receiverTable->selectKey(m_alerts.stored().receivers.first().name);
        enableButtons();
    }

    void enableButtons()
    {
        m_end->setEnabled(!m_silences->items(m_silenceTable->selectedKeys()).isEmpty());
        for (QPushButton* button : {m_test, m_remove})
            button->setEnabled(!m_receivers->items(m_receiverTable->selectedKeys()).isEmpty());
    }

    void addReceiver()
    {
        auto* dialog = new FormDialog("receiverDialog", Tr::tr("Add a receiver"), Tr::tr("Save"), this);
        QLineEdit* name = ui::lineEdit("name", {}, "on-call");
        QLineEdit* path = ui::lineEdit("path", Tr::tr("File"));
        auto* kind = new QComboBox;
        kind->setObjectName("kind");
        kind->addItems({Tr::tr("A webhook, such as Slack's or Mattermost's"), "Prometheus Alertmanager",
                        Tr::tr("A program of your own")});
        auto* browse = ui::button(Tr::tr("Choose…"), "browse");
        connect(browse, &QPushButton::clicked, dialog, [dialog, path] {
            files::askWhatToOpen(dialog, Tr::tr("Add a receiver"),
                                 [path](const QString& chosen) { path->setText(chosen); });
        });
        auto* form = new QFormLayout;
        form->addRow(ui::paragraph(
            Tr::tr(
                "A URL is a secret, so put it in a file that only you can read, and name that file. For a program, name the program."),
            "muted"));
        form->addRow(Tr::tr("&Name"), name);
        form->addRow(Tr::tr("&Kind"), kind);
        form->addRow(Tr::tr("File"), ui::row({ui::Grow{path}, browse}));
        dialog->ask(form, [this, dialog, name, kind, path] {
            const auto add = [called = name->text(), which = static_cast<Receiver::Kind>(kind->currentIndex()),
                              file = path->text().trimmed()](AlertStore& store) {
                store.addReceiver(Receiver::checked(called, which, file));
            };
            m_alerts.change(add, dialog, std::bind_front(&FormDialog::finish, dialog));
        });
    }

    void sendSample()
    {
        const Receiver receiver = m_receivers->items(m_receiverTable->selectedKeys()).value(0);
        m_outcome->setText(Tr::tr("Sending…"));
        m_sending.run([receiver] { return deliver(Alert::sample(Clock().now()), receiver); }, this,
                      [this, name = receiver.name](const Result<std::optional<Refusal>>& sent) {
                          const auto refusal = sent ? *sent : Refusal{sent.error().message()};
                          ui::setLook(m_outcome, refusal ? "error" : "");
                          m_outcome->setText(refusal
                                                 ? Tr::tr("%1 did not take the sample: %2").arg(name, refusal->reason)
                                                 : Tr::tr("%1 took the sample.").arg(name));
                      });
    }

    Alerts& m_alerts;
    ItemModel<Silence>* m_silences = makeSilenceModel(this);
    ItemModel<Receiver>* m_receivers = makeReceiverModel(m_alerts, this);
    LiveTable* m_silenceTable = new LiveTable(m_silences, "silences", Tr::tr("Silences"));
    LiveTable* m_receiverTable = new LiveTable(m_receivers, "receivers", Tr::tr("Receivers"));
    QPushButton* m_end = ui::button(Tr::tr("&End silence"), "endSilence");
    QPushButton* m_test = ui::button(Tr::tr("Send a &test"), "testReceiver");
    QPushButton* m_remove = ui::button(Tr::tr("&Remove"), "removeReceiver");
    QLabel* m_outcome = ui::paragraph();
    SerialExecutor m_sending{[] {}};
};

} // namespace

void showAlertsDialog(Alerts& alerts, QWidget* parent)
{
    new AlertsDialog(alerts, parent);
}

} // namespace qs
