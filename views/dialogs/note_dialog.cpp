#include "views/dialogs/dialogs.h"

#include "model/domain/core/tr.h"
#include "model/guard/guard.h"
#include "views/dialogs/form_dialog.h"
#include "views/dialogs/questions.h"
#include "views/kit/widgets/parts.h"

#include <QFormLayout>
#include <QLineEdit>

namespace qs {

void askForNote(const QList<Monitor*>& monitors, std::optional<Instant> at, QWidget* parent)
{
    auto* dialog = new FormDialog("noteDialog", Tr::tr("Add a note"), Tr::tr("Add"), parent);
    auto* source = ui::comboBox("noteSource");
    for (Monitor* monitor : monitors) {
        source->addItem(monitor->config().name);
        QObject::connect(monitor, &QObject::destroyed, dialog, &QDialog::reject);
    }
    source->setEnabled(monitors.size() > 1);
    QLineEdit* text = ui::lineEdit("noteText", {});
    text->setPlaceholderText(Tr::tr("Such as “release 411” or “rolled back”"));
    QLineEdit* time = ui::lineEdit("noteTime", {}, at ? ui::moment(at) : QString());
    time->setPlaceholderText(Tr::tr("Now; or a time, or how long ago, such as 10m"));

    auto* form = new QFormLayout;
    form->addRow(Tr::tr("&Source"), source);
    form->addRow(Tr::tr("&Note"), text);
    form->addRow(Tr::tr("&When"), time);
    form->addRow(ui::paragraph(
        Tr::tr("It shows on charts, on the timeline and in incidents. The source's database is not changed."),
        "muted"));
    dialog->ask(form, [=] {
        Monitor& monitor = *monitors.at(source->currentIndex());
        const Instant when =
            time->text().trimmed().isEmpty() ? monitor.now() : ask::pastInstant(time->text(), monitor.now());
        const SourceEvent note = noteAt(when, text->text(), operatorName());
        dialog->goOnButton()->setEnabled(false);
        monitor.addEvent(note, dialog, [dialog](const Result<void>& added) {
            dialog->goOnButton()->setEnabled(true);
            dialog->finish(added);
        });
    });
    text->setFocus();
}

} // namespace qs
