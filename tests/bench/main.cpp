#include "app/log_file.h"
#include "model/domain/core/error.h"
#include "tests/bench/measure.h"
#include "tests/support/server.h"
#include "views/kit/appearance/theme.h"

#include <QApplication>
#include <iostream>

int main(int argc, char** argv)
{
    using namespace qs;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir home;
    qputenv("HOME", home.path().toLocal8Bit());
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "DBUS_SESSION_BUS_ADDRESS"})
        qunsetenv(variable);
    const QApplication application(argc, argv);
    log::startFile("bench");
    theme::apply(theme::Mode::Light);

    const QMap<QString, void (*)()> sections{{"timeline", bench::timeline},   {"watching", bench::watching},
                                             {"timers", bench::timers},       {"window", bench::window},
                                             {"soak", bench::soak},           {"runtime", bench::runtime},
                                             {"profiles", bench::profiles},   {"failures", bench::failures},
                                             {"guard", bench::guard},         {"watcher", bench::watcher},
                                             {"claims", bench::claims},       {"enqueue", bench::bulkEnqueue},
                                             {"tenants", bench::tenants},     {"dead-rows", bench::deadRows},
                                             {"diagnosis", bench::diagnosis}, {"flow-store", bench::flowStore},
                                             {"filling", bench::filling},     {"incidents", bench::pastIncidents},
                                             {"redis", bench::redisQueues},   {"watched", bench::watchedDiagnosis}};
    const QStringList wanted = argc > 1 ? QApplication::arguments().mid(1) : sections.keys();
    const auto done = attempt([&] {
        for (const QString& name : wanted) {
            if (!sections.contains(name))
                throw std::runtime_error("The sections are " + sections.keys().join(", ").toStdString());
            std::cout << '\n'
                      << name.toStdString()
                      << "\n\n| Figure | Measured | Against | Ratio | Goal |\n|---|---|---|---|---|\n";
            sections[name]();
        }
    });
    test::Server::stopShared();
    if (!done)
        std::cerr << done.error().what() << '\n';
    return done ? std::min(1, bench::goalsMissed()) : 3;
}
