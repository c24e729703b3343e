#include "views/kit/files.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "views/kit/preferences.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace qs::files {

namespace {

QString lastFolder()
{
    return ui::preferences().value(ui::preference::folder).toString();
}

void callBackWithFile(QFileDialog* dialog, QWidget* parent, const std::function<void(const QString&)>& then)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [then](const QString& path) {
        ui::preferences().insert(ui::preference::folder, QFileInfo(path).path());
        then(path);
    });
    dialog->open();
}

} // namespace

QString suggestion(const QString& name, Instant instant, const QString& suffix)
{
    static const QRegularExpression unsafe(R"((\.qscope|[^\w.-])+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString stem = QString(name.left(80) + ' ').replace(unsafe, "-");
    return QDir(lastFolder().isEmpty() ? QDir::homePath() : lastFolder())
        .filePath(stem + ui::inZone(instant).toString("yyyyMMdd-HHmm.") + suffix);
}

QString absolute(const QString& typed, const QString& suffix)
{
    QString path = typed.trimmed();
    if (path.isEmpty())
        throw Error(ErrorKind::BadInput, Tr::tr("Name a file to write."));
    path = QDir::home().absoluteFilePath(path.startsWith("~/") ? path.mid(2) : path);
    return QFileInfo(path).suffix().isEmpty() ? path + '.' + suffix : path;
}

void askWhatToOpen(QWidget* parent, const QString& title, const std::function<void(const QString&)>& then)
{
    auto* dialog = new QFileDialog(parent, title, lastFolder());
    dialog->setFileMode(QFileDialog::ExistingFile);
    callBackWithFile(dialog, parent, then);
}

void askWhereToSave(QWidget* parent, const QString& suggested, const QString& kindOfFile,
                    const std::function<void(const QString&)>& then)
{
    const QString suffix = QFileInfo(suggested).suffix();
    auto* dialog = new QFileDialog(parent, Tr::tr("Save as"), suggested, QString("%1 (*.%2)").arg(kindOfFile, suffix));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    callBackWithFile(dialog, parent, then);
}

} // namespace qs::files
