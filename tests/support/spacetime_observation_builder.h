#pragma once

#include "model/sources/spacetime/spacetime_source.h"
#include "tests/support/guard_harness.h"
#include "tests/support/spacetime_stand_in.h"

namespace qs::test {

/// A harness that watches a stand-in, both on one clock.
struct SpacetimeObservationBuilder {
    SpacetimeStandIn server;
    GuardHarness harness;

    explicit SpacetimeObservationBuilder(const QString& token = SpacetimeStandIn::ownerToken, Duration deadline = 1min)
        : harness(server.config(token), {},
                  [deadline](const db::Address& address) { return spacetime::open(address, {.statement = deadline}); })
    {
        server.follow(harness.clock());
    }
    ~SpacetimeObservationBuilder()
    {
        static const Clock lasting;
        server.follow(lasting);
    }
    Q_DISABLE_COPY_MOVE(SpacetimeObservationBuilder)

    /// Polls as the window does, without forcing a read of the rows, and waits for one that is being answered.
    const Assessment& poll()
    {
        for (;;) {
            const Assessment& seen = harness.poll();
            if (!seen.observation.summary.schedulerMetrics.value().rowsAskedAt || server->replies.contains("/sql"))
                return seen;
        }
    }

    /// Polls once a second, and returns the kinds of all findings meanwhile.
    QSet<QString> watch(int seconds)
    {
        QSet<QString> kinds;
        for (int second = 0; second < seconds; ++second) {
            harness.clock().advance(1s);
            for (const Finding& finding : poll().findings)
                kinds << finding.kind;
        }
        return kinds;
    }

    Finding finding(const QString& kind)
    {
        const QList<Finding> findings = poll().findings;
        return findings.value(kindsOf(findings).indexOf(kind));
    }

    JudgedFunction function(const QString& name)
    {
        const QList<JudgedFunction> functions = poll().functions;
        return functions.value(std::ranges::find(functions, name, &JudgedFunction::name) - functions.begin());
    }

    /// A 200 ms reducer that fires so many times a second.
    void tick(double perSecond)
    {
        server->addInterval("tick", "1", 200ms);
        server->starts["run_tick"].perSecond = perSecond;
    }

    qsizetype countRequests(const QString& part) { return server->requests.filter(part).size(); }
};

} // namespace qs::test
