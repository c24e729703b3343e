#pragma once

#include <QByteArray>

#include <optional>

namespace qs::redis::rq {

/// What a job calls.
struct Call {
    QByteArray function;
    /// As JSON, with the positional ones under their places. Of an instance only its class is given.
    QByteArray arguments;
};

/// From a job's data: a pickle or JSON, compressed or not. Nothing in it is evaluated. Empty if it cannot be read.
std::optional<Call> callIn(const QByteArray& data);

/// Cut short at a megabyte. Empty unless it is in zlib's format.
QByteArray inflated(const QByteArray& compressed);

} // namespace qs::redis::rq
