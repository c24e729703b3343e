#pragma once

#include "model/domain/actions/selection.h"

#include <QTimeZone>

namespace qs {

/// What was typed into a filter bar, Ctrl+K or `find`.
struct TypedFilter {
    Filter filter;
    /// Typed as "#id". They stand alone: the filter does not narrow them.
    QStringList ids;

    JobQuery jobsAt(Instant now) const { return ids.isEmpty() ? filter.jobsAt(now) : JobQuery{.ids = ids}; }
};

/// Adds terms such as `order_id:48213 state:failed since:2h` to `base`. The other words become its text. Throws if a
/// term is incomplete or wrong. Days and times of day are those of `now`, in its zone.
TypedFilter parseFilter(const QString& typed, const QDateTime& now, Filter base = {});

/// `name:value`, in quotes where `parseFilter` needs them.
QString termOf(const QString& name, const QString& value);
/// What comes before the colon to name that argument, which may be called like a keyword.
QString nameInTerms(const QString& argument);

} // namespace qs
