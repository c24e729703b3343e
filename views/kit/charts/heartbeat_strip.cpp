#include "views/kit/charts/heartbeat_strip.h"

#include "views/kit/appearance/mark.h"

#include <QPainter>

namespace qs {

HeartbeatStrip HeartbeatStrip::of(const JudgedWorker& judged, const History& history, Instant now)
{
    const WorkerTrack track = history.workers.value(judged.worker.key);
    HeartbeatStrip strip{.now = now, .watchedSince = track.firstSeen, .beats = track.beats, .verdict = judged.verdict};
    if (track.trusted && judged.worker.heartbeat.at && strip.beats.isEmpty())
        strip.beats << *judged.worker.heartbeat.at;
    if (const QList<Instant> earlier = history.earlierBeats.value(judged.worker.key); !earlier.isEmpty())
        strip.beats = earlier + strip.beats;
    if (judged.verdict == Verdict::Stale || judged.verdict == Verdict::Suspect || judged.verdict == Verdict::Busy)
        strip.silentSince = judged.lastHeard;
    else if (!judged.jobs.isEmpty())
        strip.workingSince = judged.jobs.first().claimed.at;
    return strip;
}

void HeartbeatStrip::paint(QPainter& painter, const QRect& area) const
{
    constexpr int pitch = 4;
    const int lastSlot = (area.width() / pitch) - 1;
    const auto xOf = [&](Instant instant) {
        const double share = 1 - (toSeconds(now - instant) / toSeconds(History::beatSpan));
        return area.left() + (pitch * qRound(std::clamp(share, 0.0, 1.0) * lastSlot));
    };
    const int middle = area.center().y();
    const auto band = [&](Instant since, int height, Tone tone) {
        painter.fillRect(xOf(since), middle - (height / 2) + 1, xOf(now) + 2 - xOf(since), height, theme::color(tone));
    };

    const Instant knownSince = std::min({watchedSince, silentSince.value_or(now), workingSince.value_or(now)});
    for (int x = area.left(); x < xOf(knownSince); x += pitch)
        painter.fillRect(x, middle, 1, 2, theme::color("control"));
    if (silentSince)
        band(*silentSince, 2, markOf(verdict).tone);
    if (workingSince)
        band(*workingSince, 6, Tone::Accent);
    for (const Instant beat : beats) {
        if (beat >= now - History::beatSpan && beat <= now + 5s)
            painter.fillRect(xOf(beat), middle - 5, 2, 12, theme::color(Tone::Good));
    }
}

} // namespace qs
