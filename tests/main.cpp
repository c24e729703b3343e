#include "model/monitor/lane.h"
#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const int failures = qs::test::runSuite(argc, argv);
    return qs::Lane::waitForAll(std::chrono::seconds(30)) ? failures : 1;
}
