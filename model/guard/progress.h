#pragma once

#include "model/domain/core/tr.h"
#include "model/sources/source_config.h"
#include <functional>
#include <stop_token>

namespace qs {

/// How a caller follows and steers the making or applying of a plan.
struct Progress {
    /// Honoured between batches.
    std::stop_token stop;
    std::function<void(qint64 itemsDone)> report;
    /// The source's policy as it is now, asked for before each batch. Without it, the one that the guard was given.
    std::function<Policy()> policy;
    /// After each batch the database gets a rest, in proportion to the time that the batch kept it busy.
    bool paced = true;
};

/// "400 of 9,000, about 2 min left". The time is left out until the pace can be told.
inline QString progressText(qint64 done, qint64 total, Duration spent)
{
    QString text = Tr::tr("%L1 of %L2").arg(done).arg(total);
    if (done > 0 && spent >= 1s)
        text += ", " + Tr::tr("about %1 left")
                           .arg(formatSpan(std::chrono::ceil<std::chrono::seconds>(
                               spent * (static_cast<double>(total - done) / static_cast<double>(done)))));
    return text;
}

} // namespace qs
