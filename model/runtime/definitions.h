#pragma once

#include "model/domain/core/error.h"
#include "model/domain/core/instant.h"
#include "model/domain/core/phrase.h"

#include <queuescope/runtime.h>

namespace qs {
namespace api = queuescope;
}

/// Checks and plain descriptions of jobs, workflows and schedules.
namespace qs::runtime {

inline constexpr std::size_t largestPayload = std::size_t{1} << 20;

// Each throws an error that names what is wrong.
void check(const api::Job& job);
void check(const api::Workflow& workflow);
void check(const api::Schedule& schedule);
void checkName(const std::string& name, const QString& what);

template <typename Definition>
Definition validated(Definition definition)
{
    check(definition);
    return definition;
}

/// A handler's name, a program's file name, or a request's method and host. Never an argument or a secret.
QString taskOf(const api::Work& work);
/// "reducer", "procedure" or "workflow".
QString kindOf(const api::Schedule& schedule);
Phrase describe(const api::Timing& timing);
/// "Run send-mail", or "Wait 10 min".
Phrase describeStep(const std::variant<api::Job, api::Sleep>& step);
Phrase describeAction(const api::Schedule& schedule);

inline QString text(const std::string& utf8)
{
    return QString::fromStdString(utf8);
}

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace qs::runtime
