#pragma once

#include "model/db/address/address.h"
#include "model/domain/core/error.h"
#include "model/domain/core/listing.h"
#include "model/domain/records/observation.h"

#include <functional>
#include <memory>

namespace qs {

/// One watched system in one database. It reads facts and proposes changes; it judges nothing and writes nothing.
/// What only some sources can do is in reading_abilities.h and changing_abilities.h. Use it on the thread that opened
/// it.
class Source {
public:
    virtual ~Source() = default;

    virtual const Traits& traits() const = 0;
    virtual ServerState serverState() = 0;
    virtual Fleet readFleet(const ReadContext& context) = 0;
    virtual Summary summarize(const ReadContext& context) = 0;
    virtual Page<Timer> timers(const TimerQuery& query, const ReadContext& context) = 0;
    /// Asks that the running read end with `Cancelled`. Callable from any thread; never waits.
    virtual void cancel() = 0;

    /// Null if it lacks the ability.
    template <typename Ability>
    Ability* ability()
    {
        return dynamic_cast<Ability*>(this);
    }
    /// For an ability that its traits promise.
    template <typename Ability>
    Ability& as()
    {
        return dynamic_cast<Ability&>(*this);
    }

    /// What turned up while it was opened.
    const QList<Finding>& notices() const { return m_notices; }
    void setNotices(QList<Finding> notices) { m_notices = std::move(notices); }

private:
    QList<Finding> m_notices;
};

/// Connects, and detects the system from its schema.
using SourceOpener = std::function<std::unique_ptr<Source>(const db::Address&)>;

} // namespace qs
