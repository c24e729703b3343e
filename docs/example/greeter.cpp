#include <queuescope/runtime.h>

#include <iostream>

using namespace std::chrono_literals;

int main(int argc, char** argv)
{
    const std::string address = argc > 1 ? argv[1] : "greeter.db";
    queuescope::Store store(address);
    store.query("CREATE TABLE IF NOT EXISTS ticks (n integer)");
    store.saveSchedule({.name = "tick",
                        .timing = queuescope::Every{100ms},
                        .action = queuescope::Reducer{queuescope::Sql{"INSERT INTO ticks VALUES (1)"}}});
    const auto id = store.enqueue({.work = queuescope::Handler{"greet", "world"}, .delay = 500ms});

    queuescope::Worker worker(address);
    worker.handleJob("greet", [](queuescope::Context& job) { job.print("Hello, " + job.payload()); });
    worker.runUntilEmpty();

    const queuescope::JobStatus status = store.status(id).value();
    std::cout << status.state << ": " << status.output << '\n'
              << "ticks: " << store.query("SELECT COUNT(*) FROM ticks")[0][0].value() << '\n';
}
