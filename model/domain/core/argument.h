#pragma once

#include <QString>

namespace qs {

/// One value that the developer passed to a job.
struct Argument {
    /// Keys and places, from 0, joined by dots: "customer.region", "0", "ids.2".
    QString path;
    /// The path's last key, if that tells it from the job's other arguments; otherwise the path.
    QString name;
    /// A secret is blanked.
    QString value;
    bool secret = false;
    /// The query that listed its job asked for this one.
    bool matched = false;
    /// The value stands for a row of the application, as "Order/48213" does.
    bool isRecord = false;
};

/// Asks for the jobs that were given this whole value under this name.
struct WantedArgument {
    QString name;
    QString value;

    bool operator==(const WantedArgument&) const = default;
};

} // namespace qs
