#pragma once

#include "model/domain/core/instant.h"
#include "views/kit/appearance/mark.h"
#include "views/kit/charts/heartbeat_strip.h"
#include "views/kit/charts/sparkline.h"
#include "views/kit/link.h"

namespace qs {

/// Everything that one table cell shows. Its text is always plain.
struct Cell {
    static constexpr int role = Qt::UserRole;

    QString text;
    bool muted = false;
    /// The text itself when empty.
    QString toolTip;
    std::optional<Mark> mark;
    std::optional<HeartbeatStrip> strip;
    /// The text is drawn as a button.
    bool button = false;
    std::optional<bool> checked;
    std::optional<Sparkline> sparkline;
    /// What it sorts by, where its text would not do.
    std::optional<double> order;
    /// What is copied and exported, where its text is relative or rounded.
    QString exact;
    /// A click on its text leads to the rows that it names or counts.
    std::optional<Link> link;
    /// Makes a figure stand out.
    std::optional<Tone> tone;
    /// Follows the text in small, if there is room.
    QString aside;
    /// Parts of the text that a search matched, each by its start and its length.
    QList<std::pair<qsizetype, qsizetype>> matches;

    /// For a cell that tells of this time, however it words it.
    Cell at(std::optional<Instant> instant) &&
    {
        order = instant ? std::optional(toSeconds(instant->time_since_epoch())) : std::nullopt;
        exact = instant ? formatInstant(*instant) : QString();
        return std::move(*this);
    }
    Cell lasting(std::optional<Duration> span) &&
    {
        order = span.transform(toSeconds);
        return std::move(*this);
    }
    Cell linked(Link target, bool leadsSomewhere = true) &&
    {
        if (leadsSomewhere)
            link = std::move(target);
        return std::move(*this);
    }

    template <typename State>
    static Cell of(State state)
    {
        return {.text = labelOf(state), .mark = markOf(state), .order = static_cast<int>(state)};
    }
};

} // namespace qs

Q_DECLARE_METATYPE(qs::Cell)
