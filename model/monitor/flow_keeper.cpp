#include "model/monitor/flow_keeper.h"

namespace qs {

namespace {

/// While the file cannot be written. The rows give the others again at the next start.
constexpr qsizetype mostUnsavedParts = 30;

} // namespace

FlowKeeper::FlowKeeper(QString path, QString source, db::Access access)
    : m_path(std::move(path)), m_source(std::move(source)), m_access(access)
{
}

FlowStore& FlowKeeper::store()
{
    if (!m_store)
        m_store = std::make_unique<FlowStore>(m_path, m_source, m_access);
    return *m_store;
}

std::optional<FlowKeeper::Recalled> FlowKeeper::recallIfDue(const Observation& observation)
{
    m_now = observation.context.now;
    const std::optional<FlowZone> before = std::exchange(m_zone, FlowZone::of(observation));
    const bool zoneChanged = before && m_zone ? m_zone->set != before->set || m_zone->corrects(*before)
                                              : before.has_value() != m_zone.has_value();
    if (std::exchange(m_recalled, true) && !zoneChanged)
        return {};
    m_unsaved.clear();
    m_saves = m_access == db::Access::ReadWrite && (m_zone || !observation.traits.times.zoneless);
    Recalled recalled;
    recalled.reach.saves = m_saves;
    if (m_saves)
        recalled.reach.span = flow::Grain().hours;
    // Without the stored flow, the rows still tell much. Saving reports what is wrong with the file.
    std::ignore = attempt([&] {
        if (m_saves && m_zone)
            store().dropIfCorrectedBy(*m_zone);
        const flow::Flow kept(recalled.reach.grain, m_now);
        const flow::Flow stored = store().read(
            {.range = {kept.keptSince(), m_now}, .byTask = true, .finest = kept.beginnings(), .zone = m_zone});
        // As of an earlier instant, a step that goes on past it holds what had not happened yet.
        const Instant until = stored.known().extent().to > m_now ? stored.stepAt(m_now).from : m_now;
        recalled.covered = store().known(m_zone).within({Instant(), kept.keptSince()});
        recalled.flow = stored.within({Instant(), until});
    });
    return recalled;
}

void FlowKeeper::save(const QList<flow::Flow>& parts)
{
    if (m_saves)
        m_unsaved << parts;
    if (m_unsaved.size() > mostUnsavedParts)
        m_unsaved = m_unsaved.last(mostUnsavedParts);
    for (; !m_unsaved.isEmpty(); m_unsaved.removeFirst())
        store().add(m_unsaved.first(), m_zone, m_now);
}

} // namespace qs
