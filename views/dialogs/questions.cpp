#include "views/dialogs/questions.h"

#include "model/domain/core/tr.h"

#include "views/dialogs/form_dialog.h"
#include "views/kit/widgets/parts.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>

namespace qs::ask {
namespace {

QListWidget* hostList(const Assessment& assessment)
{
    QMap<QString, qint64> rows;
    for (const JudgedWorker& each : assessment.workers)
        ++rows[each.worker.host];
    auto* list = new QListWidget;
    list->setObjectName("hosts");
    list->setAccessibleName(Tr::tr("Restarted hosts"));
    list->setMaximumHeight(140);
    for (const auto& [host, count] : rows.asKeyValueRange()) {
        auto* item =
            new QListWidgetItem(Tr::tr("%1 (%Ln {worker|workers})", nullptr, count).arg(hostLabel(host).text()), list);
        item->setData(Qt::UserRole, host);
        item->setCheckState(Qt::Unchecked);
    }
    return list;
}

QStringList tickedHosts(const QListWidget& list)
{
    QStringList hosts;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked)
            hosts << list.item(row)->data(Qt::UserRole).toString();
    }
    if (hosts.isEmpty())
        throw Error(ErrorKind::BadInput, Tr::tr("Tick the hosts that were restarted."));
    return hosts;
}

} // namespace

Instant pastInstant(const QString& typed, Instant now)
{
    if (const auto ago = attempt([&] { return parseDuration(typed); }))
        return now - *ago;
    if (const auto instant = attempt([&] { return ui::parseMoment(typed); }))
        return *instant;
    throw Error(ErrorKind::BadInput,
                Tr::tr("Write the time like %1, or how long ago it was, like 5m.").arg(ui::moment(now)));
}

void restart(const SourceViewState& viewState, QWidget* parent, const std::function<void(const Intent&)>& then)
{
    auto* dialog =
        new FormDialog("restartDialog", Tr::tr("Which hosts were restarted?"), Tr::tr("Show the plan"), parent);
    QListWidget* hosts = hostList(*viewState.assessment());
    auto* all = ui::button(Tr::tr("Tick all"), "allHosts", "link");
    QObject::connect(all, &QPushButton::clicked, hosts, [hosts] {
        for (int row = 0; row < hosts->count(); ++row)
            hosts->item(row)->setCheckState(Qt::Checked);
    });
    // No time is filled in: "now" would reach every living worker.
    QLineEdit* time = ui::lineEdit("restartTime", Tr::tr("Time of the restart"));
    time->setPlaceholderText(Tr::tr("%1, or 5m for five minutes ago").arg(ui::moment(viewState.now() - 5min)));
    auto* release = ui::checkBox(Tr::tr("Also &release their jobs, so that they run again"), "releaseJobs");

    const QString explanation = Tr::tr(
        "The plan will evict every worker on these hosts whose last heartbeat is from before the restart, whatever its state.");
    dialog->ask(ui::column({ui::paragraph(explanation, "muted"), hosts, ui::row({all, ui::Stretch()}),
                            ui::label(Tr::tr("When?")), time, release},
                           8),
                [=, &viewState] {
                    const Intent intent{.action = Action::Evict,
                                        .selection = Selection::matching({.hosts = tickedHosts(*hosts)}),
                                        .deadBefore = pastInstant(time->text(), viewState.now()),
                                        .releaseJobs = release->isChecked()};
                    dialog->accept();
                    then(intent);
                });
}

void cleanupAge(const SourceViewState& viewState, const Intent& cleanup, QWidget* parent,
                const std::function<void(const Intent&)>& then)
{
    auto* dialog = new FormDialog("cleanupDialog", Tr::tr("Delete old finished jobs"), Tr::tr("Show the plan"), parent);
    const QString question = Tr::tr("Jobs that finished longer ago than (such as 12h or 30d):");
    QLineEdit* age =
        ui::lineEdit("age", question, viewState.monitor().config().settings.values().value(setting::retention, "30d"));
    dialog->ask(ui::column({ui::paragraph(question), age}, 8), [=] {
        Intent intent = cleanup;
        intent.olderThan = parseDuration(age->text());
        dialog->accept();
        then(intent);
    });
}

void password(const SourceConfig& config, QWidget* parent, const std::function<void(const QString&, bool)>& then)
{
    auto* dialog =
        new FormDialog("passwordDialog", Tr::tr("Password for %1").arg(config.name), Tr::tr("Connect"), parent);
    QLineEdit* secret = ui::lineEdit("password", Tr::tr("Password"));
    secret->setEchoMode(QLineEdit::Password);
    auto* remember = new QCheckBox(Tr::tr("&Keep it in the system keychain"));
    remember->setEnabled(config.saved);
    remember->setChecked(config.passwordInKeychain);
    dialog->ask(ui::column({ui::paragraph(config.address.toString(), "muted"), secret, remember}, 8), [=] {
        dialog->accept();
        then(secret->text(), remember->isChecked());
    });
}

void confirmation(const QString& title, const QString& text, const QString& goOnText, QWidget* parent,
                  const std::function<void()>& then, const QStringList& listed)
{
    auto* dialog = new FormDialog("confirmation", title, goOnText, parent);
    QBoxLayout* content = ui::column({ui::paragraph(text)});
    if (!listed.isEmpty()) {
        auto* list = new QListWidget;
        list->setObjectName("listed");
        list->setAccessibleName(title);
        list->addItems(listed);
        content->addWidget(list);
    }
    dialog->ask(content, [=] {
        dialog->accept();
        then();
    });
    dialog->goOnButton()->setDefault(false);
}

} // namespace qs::ask
