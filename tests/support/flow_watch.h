#pragma once

#include "model/domain/flow/trend.h"
#include "model/monitor/flow_reader.h"
#include "model/workspace/sources/source_detection.h"

namespace qs::test {

/// Keeps a source's flow as a poller does, at the instants that a test gives, and judges nothing.
class FlowWatch {
public:
    FlowWatch(const db::Address& address, const QMap<QString, QString>& settings, const FlowReader::Reach& reach = {})
        : m_source(openSource(address)), m_reader(reach)
    {
        for (const auto& [key, value] : settings.asKeyValueRange())
            set(key, value);
    }

    void set(const QString& key, const QString& value) { m_settings.set(key, value); }
    /// Follows the present, and reads one slice of the past.
    void poll(Instant now)
    {
        m_seen.traits = m_source->traits();
        m_seen.context = {
            .now = now, .settings = m_settings, .zone = m_settings.zone().value_or(Zone()), .ofThePast = true};
        m_seen.summary = m_source->summarize(m_seen.context);
        m_reader.follow(m_source->as<RunHistory>(), m_seen);
        m_reader.readPast(m_source->as<RunHistory>(), m_seen);
    }
    /// Returns how many more slices there were.
    int readAllThePast()
    {
        int slices = 0;
        for (; m_reader.hasMorePast(); ++slices)
            m_reader.readPast(m_source->as<RunHistory>(), m_seen);
        return slices;
    }

    FlowReader& reader() { return m_reader; }
    const flow::Flow& result() const { return m_reader.result(); }
    /// The range must be one that `flow::trendOf` gives as a step.
    flow::TrendStep step(const TimeRange& range, const flow::Scope& scope = {}) const
    {
        return flow::trendOf(result(), scope, range, range.length()).first();
    }
    flow::Figures total(const flow::Scope& scope = {}) const
    {
        return result().sum(scope, {Instant(), Instant::max()});
    }

private:
    std::unique_ptr<Source> m_source;
    Settings m_settings;
    Observation m_seen;
    FlowReader m_reader;
};

} // namespace qs::test
