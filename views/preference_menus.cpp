#include "views/preference_menus.h"

#include "model/domain/core/tr.h"
#include "views/kit/appearance/theme.h"
#include "views/kit/preferences.h"

#include <QActionGroup>
#include <QDir>
#include <QLocale>
#include <QMenu>

namespace qs {
namespace {

/// A preference's values, each with its title. The first is the default.
using Choices = QList<std::pair<QString, QString>>;

void addChoices(QMenu& menu, const char* preference, const Choices& choices, const std::function<void()>& chosen)
{
    auto* group = new QActionGroup(&menu);
    const QString current = ui::preferences().value(preference).toString().toLower();
    for (const auto& [value, title] : choices) {
        QAction* action = menu.addAction(title, &menu, [preference, value, chosen] {
            ui::preferences().insert(preference, value);
            chosen();
        });
        action->setCheckable(true);
        group->addAction(action);
        if (value.toLower() == current || value == choices.first().first)
            action->setChecked(true);
    }
}

Choices languages()
{
    Choices choices{{"", Tr::tr("As the &system")}, {"en", "English"}};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList()) {
        const QString code = file.baseName().section('_', 1);
        choices << std::pair(code, QLocale(code).nativeLanguageName());
    }
    return choices;
}

} // namespace

void applyChosenTheme()
{
    static const QMap<QString, theme::Mode> modes{{"light", theme::Mode::Light}, {"dark", theme::Mode::Dark}};
    theme::apply(modes.value(ui::preferences().value(ui::preference::theme).toString().toLower(), theme::Mode::System));
}

void addAppearanceActions(QMenu& menu, const std::function<void(const QString&)>& changed)
{
    QAction* utc = menu.addAction(Tr::tr("Times in &UTC"), Qt::CTRL | Qt::Key_U, &menu, [changed](bool on) {
        ui::preferences().insert(ui::preference::utc, on);
        changed({});
    });
    utc->setCheckable(true);
    utc->setChecked(ui::preferences().value(ui::preference::utc).toBool());
    addChoices(*menu.addMenu(Tr::tr("L&anguage")), ui::preference::language, languages(),
               [changed] { changed(Tr::tr("The language changes at the next start.")); });
    menu.addSeparator();
    addChoices(menu, ui::preference::theme,
               {{"system", Tr::tr("S&ystem theme")}, {"light", Tr::tr("L&ight")}, {"dark", Tr::tr("&Dark")}},
               applyChosenTheme);
}

void addRecentSnapshots(QMenu& menu, Workspace& workspace)
{
    constexpr qsizetype mostRecent = 8;
    QMenu* recent = menu.addMenu(Tr::tr("Rece&nt snapshots"));
    const auto list = [recent, &workspace] {
        recent->clear();
        for (const QString& path : ui::preferences().value(ui::preference::recentSnapshots).toStringList())
            recent->addAction(QString(path).replace('&', "&&"), &workspace,
                              [&workspace, path] { workspace.open(path); });
        recent->setEnabled(!recent->isEmpty());
    };
    // Only its first reading tells that a file is a snapshot.
    const auto note = [recent, list](const Monitor* monitor) {
        const auto whenRead = [monitor, list] {
            if (!monitor->isSnapshot())
                return;
            QStringList paths = QStringList{monitor->config().address.database} +
                                ui::preferences().value(ui::preference::recentSnapshots).toStringList();
            paths.removeDuplicates();
            ui::preferences().insert(ui::preference::recentSnapshots, paths.mid(0, mostRecent));
            list();
        };
        QObject::connect(monitor, &Monitor::updated, recent, whenRead, Qt::SingleShotConnection);
    };
    QObject::connect(&workspace, &Workspace::added, recent, note);
    std::ranges::for_each(workspace.monitors(), note);
    list();
}

} // namespace qs
