#include "model/domain/core/tr.h"
#include "model/workspace/alerting/alerts.h"
#include "model/workspace/alerting/receiver_urls.h"
#include "views/dialogs/alerts/watcher_switch.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/form_dialog.h"
#include "views/dialogs/questions.h"
#include "views/kit/files.h"
#include "views/kit/tables/keyed_model.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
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

QString placeOf(const Receiver& receiver)
{
    if (receiver.isInKeychain())
        return Tr::tr("The keychain");
    return receiver_urls::isInOurFile(receiver) ? Tr::tr("A private file") : receiver.path;
}

ItemModel<Receiver>* makeReceiverModel(const Alerts& alerts, QObject* parent)
{
    using Row = const Receiver&;
    const auto backlog = [&alerts](Row row) {
        const ReceiverBacklog behind = alerts.stored().backlogs.value(row.name);
        QStringList parts;
        if (behind.waiting > 0)
            parts << Tr::tr("%Ln {alert waits|alerts wait}", nullptr, behind.waiting);
        if (!behind.problem.isEmpty())
            parts << behind.problem;
        return Cell{parts.isEmpty() ? Tr::tr("Nothing waits") : parts.join(": "), parts.isEmpty()};
    };
    return new ItemModel<Receiver>(&Receiver::name,
                                   {{Tr::tr("Name"), 14, [](Row row) { return Cell{row.name}; }},
                                    {Tr::tr("Kind"), 12, [](Row row) { return Cell{row.kindId()}; }},
                                    {Tr::tr("Kept in"), 30, [](Row row) { return Cell{placeOf(row), true}; }},
                                    {Tr::tr("State"), 0, backlog}},
                                   parent);
}

class AlertsDialog : public QDialog {
public:
    AlertsDialog(Alerts& alerts, QWidget* parent) : QDialog(parent), m_alerts(alerts)
    {
        setObjectName("alertsDialog");
        setWindowTitle(Tr::tr("Silences and receivers"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(900, 560);
        m_outcome->setObjectName("outcome");
        m_silenceTable->allowSeveralSelected();
        m_silenceTable->setPlaceholder(Tr::tr("Nothing is silenced."));
        m_receiverTable->setPlaceholder(
            Tr::tr("Nobody would be told. Add a receiver, such as a webhook of your chat."));
        auto* add = ui::button(Tr::tr("&Add…"), "addReceiver");
        auto* close = ui::button(Tr::tr("Close"), "close");
        setLayout(ui::column({ui::row({ui::label(Tr::tr("Receivers"), "title"), ui::Stretch(), add, m_test, m_remove}),
                              ui::Grow{m_receiverTable}, m_outcome, m_watcher,
                              ui::row({ui::label(Tr::tr("Silences"), "title"), ui::Stretch(), m_end}),
                              ui::Grow{m_silenceTable}, ui::row({ui::Stretch(), close})}));
        m_outcome->hide();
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
                                  m_alerts.change(
                                      [name](AlertStore& store) { receiver_urls::removeReceiver(store, name); });
                                  m_outcome->hide();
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
        if (!m_receivers->items({m_justAdded}).isEmpty())
            m_receiverTable->selectKey(std::exchange(m_justAdded, {}));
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
        QLineEdit* target = ui::lineEdit("target", Tr::tr("URL"));
        auto* kind = ui::comboBox("kind");
        kind->addItems({Tr::tr("A webhook, such as Slack's or Mattermost's"), "Prometheus Alertmanager",
                        Tr::tr("A program of your own")});
        auto* browse = ui::button(Tr::tr("Choose…"), "browse");
        connect(browse, &QPushButton::clicked, dialog, [dialog, target] {
            files::askWhatToOpen(dialog, Tr::tr("Add a receiver"),
                                 [target](const QString& chosen) { target->setText(chosen); });
        });
        QLabel* caption = ui::label();
        QLabel* hint = ui::paragraph({}, "muted");
        const auto chosenKind = [kind] { return static_cast<Receiver::Kind>(kind->currentIndex()); };
        const auto isAPath = [=] {
            return chosenKind() == Receiver::Kind::Program || target->text().trimmed().startsWith('/');
        };
        const auto follow = [=] {
            const bool isProgram = chosenKind() == Receiver::Kind::Program;
            caption->setText(isProgram ? Tr::tr("Program") : Tr::tr("URL"));
            target->setAccessibleName(caption->text());
            target->setEchoMode(isAPath() ? QLineEdit::Normal : QLineEdit::Password);
            hint->setText(
                isProgram
                    ? Tr::tr("It gets each alert as JSON on its standard input.")
                    : Tr::tr(
                          "Paste the URL, or choose a file that holds it. It is a secret, so it is kept in the keychain, or else in a file that only you can read."));
        };
        connect(kind, &QComboBox::currentIndexChanged, dialog, follow);
        connect(target, &QLineEdit::textChanged, dialog, follow);
        follow();
        auto* form = new QFormLayout;
        form->addRow(Tr::tr("&Name"), name);
        form->addRow(Tr::tr("&Kind"), kind);
        form->addRow(caption, ui::row({ui::Grow{target}, browse}));
        form->addRow(hint);
        dialog->ask(form, [=, this] {
            const auto add = [called = name->text(), which = chosenKind(), given = target->text().trimmed(),
                              isFile = isAPath(), forWatcher = m_watcher->isOn()](AlertStore& store) {
                if (isFile)
                    store.addReceiver(Receiver::checked(called, which, given));
                else
                    receiver_urls::addReceiver(store, called, which, given, !forWatcher);
            };
            dialog->goOnButton()->setEnabled(false);
            m_alerts.change(add, dialog, [this, dialog, called = name->text().simplified()](const Result<void>& added) {
                dialog->goOnButton()->setEnabled(true);
                dialog->finish(added);
                m_justAdded = added ? called : QString();
            });
        });
        target->setFocus();
    }

    void sendSample()
    {
        const Receiver receiver = m_receivers->items(m_receiverTable->selectedKeys()).value(0);
        ui::setLook(m_outcome, "");
        ui::showText(m_outcome, Tr::tr("Sending…"));
        m_alerts.test(receiver, this, [this, name = receiver.name](const Result<void>& sent) {
            ui::setLook(m_outcome, sent ? "" : "error");
            m_outcome->setText(sent ? Tr::tr("%1 took the sample.").arg(name)
                                    : Tr::tr("%1 did not take the sample: %2").arg(name, sent.error().message()));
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
    WatcherSwitch* m_watcher = new WatcherSwitch(m_alerts);
    /// It is selected once it is listed, ready for its test.
    QString m_justAdded;
};

} // namespace

void showAlertsDialog(Alerts& alerts, QWidget* parent)
{
    new AlertsDialog(alerts, parent);
}

} // namespace qs
