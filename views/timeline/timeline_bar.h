#pragma once

#include "model/domain/core/instant.h"
#include <QWidget>

namespace qs {

/// Above the timeline: its legend, how much time it shows, and a time to go to.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    /// A time of day that is typed means its last occurrence before `now`.
    explicit TimelineBar(std::function<Instant()> now);

signals:
    void lengthWanted(qs::Duration length);
    void instantWanted(qs::Instant instant);
};

} // namespace qs
