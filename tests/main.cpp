#include "model/monitor/serial_executor.h"
#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const int failures = qs::test::runSuite(argc, argv);
    return qs::SerialExecutor::waitForAll(std::chrono::seconds(30)) ? failures : 1;
}
