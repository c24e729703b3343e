#include "model/runtime/scheduler/timetable.h"

#include "model/domain/core/tr.h"

namespace qs::runtime {

Timetable::Timetable(const api::Timing& timing)
{
    std::visit(Overloaded{[this](const api::Once& once) {
                              if (once.at < Instant() || once.at > Instant(std::chrono::years(8000)))
                                  throw Error(ErrorKind::BadInput,
                                              Tr::tr("A schedule's time must lie between the years 1970 and 9970"));
                              m_rule = once;
                          },
                          [this](const api::Every& every) {
                              if (every.period < 10ms || every.period > std::chrono::years(100))
                                  throw Error(ErrorKind::BadInput,
                                              Tr::tr("An interval must be from 10ms to 100 years"));
                              m_rule = every;
                          },
                          [this](const api::Cron& cron) {
                              m_rule = Cron(text(cron.expression), Zone::named(text(cron.zone)));
                          }},
               timing);
}

std::optional<Instant> Timetable::first(Instant now) const
{
    const auto* once = std::get_if<api::Once>(&m_rule);
    return once != nullptr ? once->at : after(now, now);
}

std::optional<Instant> Timetable::after(Instant now, Instant tick) const
{
    if (tick > now)
        return tick;
    if (const auto* every = std::get_if<api::Every>(&m_rule))
        return tick + (((now - tick) / every->period) + 1) * every->period;
    const auto* cron = std::get_if<Cron>(&m_rule);
    return cron != nullptr ? cron->next(now) : std::nullopt;
}

QList<Instant> Timetable::upcoming(std::optional<Instant> first, int count) const
{
    QList<Instant> ticks;
    for (auto tick = first; tick && ticks.size() < count; tick = after(*tick, *tick))
        ticks << *tick;
    return ticks;
}

Decision Timetable::decide(Instant due, Instant now, api::Missed policy) const
{
    const auto next = after(now, due);
    qint64 ticks = 1;
    Instant latest = due;
    if (const auto* every = std::get_if<api::Every>(&m_rule)) {
        ticks += (now - due) / every->period;
        latest += (ticks - 1) * every->period;
    } else if (const auto* cron = std::get_if<Cron>(&m_rule)) {
        cron->forEachTick(due + 1us, now, [&](Instant tick) {
            ++ticks;
            latest = tick;
        });
    }
    if (policy == api::Missed::RunOnce || (ticks == 1 && now - due <= grace))
        return {latest, ticks - 1, next};
    return {{}, ticks, next};
}

} // namespace qs::runtime
