#pragma once

#include "model/domain/records/advice.h"

namespace qs {

/// What an error means that the watched system itself gives to an attempt.
enum class ErrorMeaning {
    /// It is the application's own.
    None,
    /// The job was put off by design, as by a throttle, a concurrency limit or a snooze. That is no failure.
    PutOff,
    /// Its worker stopped or died in the middle of it.
    Interrupted,
    TimedOut,
    /// It waited too long, and was dropped.
    Expired,
    /// No result was ever written, so the system took it back.
    Rescued
};

struct KnownError {
    /// Text that the error's headline contains.
    QString contains;
    ErrorMeaning meaning = ErrorMeaning::None;
    /// Why the system gives it, in a sentence. May be empty.
    Phrase means;
    /// What helps where such errors are the fault.
    Advice advice;
};

/// The first that fits. Null if none does.
inline const KnownError* knownErrorFor(const QString& error, const QList<KnownError>& known)
{
    const auto found =
        std::ranges::find_if(known, [&](const KnownError& each) { return error.contains(each.contains); });
    return found != known.end() ? &*found : nullptr;
}

inline ErrorMeaning meaningOf(const QString& error, const QList<KnownError>& known)
{
    const KnownError* found = knownErrorFor(error, known);
    return found != nullptr ? found->meaning : ErrorMeaning::None;
}

} // namespace qs
