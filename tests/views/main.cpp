#include "model/monitor/serial_executor.h"
#include "tests/support/suite.h"
#include "views/kit/appearance/theme.h"

#include <QApplication>

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    qs::theme::apply(qs::theme::Mode::Light);
    const int failures = qs::test::runSuite(argc, argv);
    return qs::SerialExecutor::waitForAll(std::chrono::seconds(30)) ? failures : 1;
}
