// The runtime as the benchmark runs it. peers.mjs takes the same commands, which runtime_bench.cpp explains.

#include <atomic>
#include <iostream>
#include <queuescope/runtime.h>
#include <random>
#include <thread>

namespace {

using namespace std::chrono_literals;
using Microseconds = std::chrono::microseconds;

Microseconds steadyNow()
{
    return std::chrono::floor<Microseconds>(std::chrono::steady_clock::now().time_since_epoch());
}

queuescope::Job jobSince(Microseconds since, bool keep)
{
    return {.work = queuescope::Handler{"noop", std::to_string(since.count())}, .keep = keep};
}

void work(const std::string& address, std::size_t total)
{
    std::vector<long long> waits(total);
    std::atomic_size_t begun = 0;
    std::atomic_size_t ended = 0;
    std::atomic<Microseconds> first;
    queuescope::Worker worker(address);
    worker.handleJob("noop", [&](queuescope::Context& job) {
        const std::size_t number = begun++;
        if (number == 0)
            first = steadyNow();
        if (job.payload() != "0")
            waits.at(number) = steadyNow().count() - std::stoll(job.payload());
        if (++ended != total)
            return;
        std::cout << first.load().count();
        for (std::size_t index = 0; job.payload() != "0" && index < total; ++index)
            std::cout << ' ' << waits[index];
        std::cout << '\n' << std::flush;
    });
    worker.run();
}

void count(const std::string& address)
{
    std::atomic_size_t handled = 0;
    queuescope::Worker worker(address);
    worker.handleJob("noop", [&](queuescope::Context&) { ++handled; });
    const std::jthread printer([&](const std::stop_token& stop) {
        for (auto next = std::chrono::steady_clock::now(); !stop.stop_requested();
             std::this_thread::sleep_until(next += 1s))
            std::cout << handled << '\n' << std::flush;
    });
    worker.run();
}

void produce(const std::string& address, const std::string& command, std::size_t total, bool keep)
{
    queuescope::Store store(address);
    std::mt19937 random(std::random_device{}());
    const auto upTo = [&](Microseconds most) { return Microseconds(random() % most.count()); };
    const Microseconds start = steadyNow();
    for (std::size_t added = 0; added < total;) {
        if (command == "fill") {
            added += store.enqueueAll(std::vector(5000, jobSince(0us, keep))).size();
            continue;
        }
        if (command == "steady") {
            std::this_thread::sleep_for(start + 1ms * static_cast<long>(added) - steadyNow());
            added += store.enqueueAll(std::vector(10, jobSince(0us, keep))).size();
            continue;
        }
        ++added;
        if (command == "trickle") {
            std::this_thread::sleep_for(10ms + upTo(20ms));
            store.enqueue(jobSince(steadyNow(), keep));
            continue;
        }
        const Microseconds due = start + 2s + upTo(5s);
        queuescope::Job job = jobSince(due, keep);
        job.delay = due - steadyNow();
        store.enqueue(job);
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const std::vector<std::string> arguments(argv, argv + argc);
    const std::size_t total = std::stoul(arguments.at(4));
    if (arguments.at(3) == "work")
        work(arguments[2], total);
    else if (arguments[3] == "count")
        count(arguments[2]);
    else
        produce(arguments[2], arguments[3], total, arguments[1] == "keep");
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
