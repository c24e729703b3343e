#include "app/language.h"
#include "app/log_file.h"
#include "app/window/local_runtime.h"
#include "app/window/notifier.h"
#include "app/window/window_settings.h"
#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/source_detection.h"
#include "views/kit/preferences.h"
#include "views/main_window.h"
#include "views/preference_menus.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

using namespace qs;

namespace {

constexpr int exitFailure = 3;

struct Request {
    QStringList sources;
    QStringList overrides;
};

/// Returns nothing once it has printed the help or the version. Needs no display.
std::optional<Request> parse(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOptions({{{"h", "help"}, {}}, {"version", {}}, {"set", {}, "KEY=VALUE"}});
    if (!parser.parse(arguments))
        throw Error(ErrorKind::BadInput, Tr::tr("%1 See --help").arg(parser.errorText()));
    if (parser.isSet("help")) {
        std::cout
            << Tr::tr(
                   "Usage: queuescope [--set KEY=VALUE]... [SOURCE]...\n\n"
                   "Opens the console on the saved sources, and on each SOURCE: a saved source's name, a SQLite file,\n"
                   "a snapshot or a database URL. --set overrides a setting of those. queuescopectl is the command line.\n\n"
                   "Example: queuescope --set time-zone=Europe/Berlin mysql://oncall@db1/shop\n")
                   .toStdString();
        return {};
    }
    if (parser.isSet("version")) {
        std::cout << "queuescope " QUEUESCOPE_VERSION "\n";
        return {};
    }
    for (const QString& assignment : parser.values("set"))
        Settings().assign(assignment);
    if (std::ranges::all_of(QList{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty))
        throw Error(
            ErrorKind::Unsupported,
            Tr::tr("There is no display to open a window on; use the command line instead: queuescopectl --help"));
    return Request{parser.positionalArguments(), parser.values("set")};
}

int showWindow(const Request& request)
{
    const WindowSettings settings(paths::windowSettings());
    const bool localWorkers = ui::preferences().value(ui::preference::localWorkers, true).toBool();
    language::use(ui::preferences().value(ui::preference::language).toString());
    log::startFile("queuescope");
    applyChosenTheme();

    Workspace workspace({openSource, {paths::journal(), paths::recordings()}}, savedSources(), request.overrides);
    LocalRuntime runtime(workspace, paths::localRuntime(), localWorkers);
    MainWindow window(workspace, &runtime);
    Notifier notifier(workspace, window);

    for (const QString& source : request.sources)
        workspace.open(source);
    window.show();
    const int status = QApplication::exec();

    if (runtime.isWanted() != localWorkers)
        ui::preferences().insert(ui::preference::localWorkers, runtime.isWanted());
    return status;
}

} // namespace

int main(int argc, char** argv)
{
    const auto request = attempt([&] {
        // The real application cannot be made before we know that there is a display.
        int none = 1;
        const QCoreApplication forTranslations(none, argv);
        language::use();
        return parse(QStringList(argv, argv + argc));
    });
    QLocale::setDefault(QLocale::system());
    if (!request) {
        std::cerr << "queuescope: " << withoutSecrets(request.error().message()).toStdString() << '\n';
        return exitFailure;
    }
    if (!*request)
        return 0;

    const QApplication application(argc, argv);
    QApplication::setApplicationVersion(QUEUESCOPE_VERSION);
    QApplication::setDesktopFileName("queuescope");
    const int status = showWindow(**request);
    // An executor that still waits on a frozen server must not keep the program alive, or run during static
    // destruction.
    if (!SerialExecutor::waitForAll(5s))
        std::_Exit(status);
    return status;
}
