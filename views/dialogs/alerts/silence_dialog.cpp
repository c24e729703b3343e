#include "model/domain/core/tr.h"
#include "model/workspace/alerting/alerts.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/form_dialog.h"
#include "views/kit/widgets/parts.h"
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace qs {

void askToSilence(Alerts& alerts, const QString& source, const Finding& finding, QWidget* parent)
{
    auto* dialog = new FormDialog("silenceDialog", Tr::tr("Silence alerts"), Tr::tr("Silence"), parent);
    QList<Silence> scopes;
    auto* scope = ui::comboBox("scope");
    scope->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto offer = [&](const QString& text, const Silence& silence) {
        scope->addItem(text);
        scopes << silence;
    };
    if (!finding.kind.isEmpty())
        offer(Tr::tr("This finding: %1").arg(finding.title.text()), {.source = source, .finding = finding.key()});
    QStringList queues = finding.concerns.queues;
    queues.removeDuplicates();
    for (const QString& queue : queues.mid(0, 20))
        offer(Tr::tr("All about the queue %1").arg(queueLabel(queue).text()), {.source = source, .queue = queue});
    offer(Tr::tr("All about %1").arg(source), {.source = source});
    auto* length = ui::comboBox("length");
    length->setEditable(true);
    length->addItems({"1h", "4h", "8h", "1d", "7d"});
    QLineEdit* reason = ui::lineEdit("reason", {});
    reason->setPlaceholderText(Tr::tr("For whoever finds the silence later"));
    auto* form = new QFormLayout;
    form->addRow(ui::paragraph(
        Tr::tr("It stays on the screen, but raises no notification and no alert under this account."), "muted"));
    form->addRow(Tr::tr("&What"), scope);
    form->addRow(Tr::tr("&For"), length);
    form->addRow(Tr::tr("&Reason"), reason);
    dialog->ask(form, [&alerts, dialog, scopes, scope, length, reason] {
        Silence silence = scopes.at(scope->currentIndex());
        silence.until = alerts.now() + parseDuration(length->currentText());
        silence.reason = reason->text().trimmed();
        if (silence.reason.isEmpty())
            throw Error(ErrorKind::BadInput, Tr::tr("Give a reason, for whoever finds the silence later"));
        alerts.change([silence, now = alerts.now()](AlertStore& store) { store.addSilence(silence, now); }, dialog,
                      std::bind_front(&FormDialog::finish, dialog));
    });
    reason->setFocus();
}

void toggleSilence(Alerts& alerts, const Monitor& monitor, const Finding& finding, QWidget* parent)
{
    if (const auto silence = monitor.silenceOf(finding))
        alerts.change([id = silence->id](AlertStore& store) { store.removeSilence(id); });
    else
        askToSilence(alerts, monitor.config().name, finding, parent);
}

} // namespace qs
