#pragma once

#include "model/domain/comparison/job_input.h"
#include "model/domain/core/secrets.h"

namespace qs {

/// In bytes. A longer payload has none.
inline constexpr int longestPayloadWithArguments = 256 * 1024;
/// What lies beyond these is left out.
inline constexpr qsizetype mostArguments = 64;
inline constexpr int deepestArgument = 6;
inline constexpr qsizetype mostElementsOfAList = 10;
/// In characters, of a key or a value. A longer one is cut, and ends in an ellipsis.
inline constexpr qsizetype longestArgument = 200;

/// What the developer passed to a job, in its order, without the envelope of Active Job, Laravel or Messenger. A record
/// that stands for a row reads "Order/48213". `path` says where in the payload to look, as keys joined by dots, with
/// "*" for every element of a list.
QList<Argument> argumentsIn(const QByteArray& payload, const QString& path = {}, const SecretFilter& secrets = {});
/// The same for matching: however many, deep and long they are, and with secrets marked but not blanked.
QList<Argument> allArgumentsIn(const QByteArray& payload, const QString& path, const SecretFilter& secrets);
/// One of those, as `argumentsIn` would give it.
Argument fitToShow(Argument argument, const SecretFilter& secrets);

} // namespace qs
