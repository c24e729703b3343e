#pragma once

#include "model/domain/flow/flow.h"

/// The stored forms of a flow's steps and of the times that it knows. Unpacking takes the bytes as untrusted.
namespace qs::packed_flow {

/// Lengths of time keep four digits, or all.
enum class Precision { Rounded, Full };

QByteArray pack(std::span<const flow::Step> steps, Precision precision);
/// Empty if the bytes are damaged.
std::optional<flow::Steps> unpackSteps(const QByteArray& bytes);

/// The flow without its steps.
QByteArray packOutline(const flow::Flow& flow);
std::optional<flow::Flow> unpackOutline(const QByteArray& bytes);

} // namespace qs::packed_flow
