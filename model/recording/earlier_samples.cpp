#include "model/recording/earlier_samples.h"

namespace qs {

flow::Flow flowOfSamples(const QMap<Instant, qint64>& waiting, const QMap<Instant, qint64>& finished)
{
    using flow::Basis;
    const auto clamped = [](qint64 count) {
        return static_cast<qint32>(std::clamp<qint64>(count, 0, std::numeric_limits<qint32>::max()));
    };
    flow::Flow converted(flow::Beginnings{Instant::max()});
    QMap<Instant, int> told;
    for (const auto& [at, count] : waiting.asKeyValueRange()) {
        converted.step(flow::Key::unseen(), at).waiting = clamped(count);
        told[flow::floorTo(at, 1min)] |= Basis::Waiting;
    }
    for (const auto& [minute, count] : finished.asKeyValueRange()) {
        converted.step(flow::Key::unseen(), minute).figures.finished = clamped(count);
        told[flow::floorTo(minute, 1min)] |= Basis::Finished;
    }
    for (const auto& [minute, figures] : told.asKeyValueRange())
        converted.known().add({minute, minute + 1min}, Basis::sampled(figures, false));
    return converted;
}

} // namespace qs
