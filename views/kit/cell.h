#pragma once

#include "views/kit/heartbeat_strip.h"
#include "views/kit/mark.h"
#include "views/kit/sparkline.h"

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

    template <typename State>
    static Cell of(State state)
    {
        return {.text = labelOf(state), .mark = markOf(state)};
    }
};

} // namespace qs

Q_DECLARE_METATYPE(qs::Cell)
