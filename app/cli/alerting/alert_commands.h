#pragma once

#include "app/cli/framework/command.h"
#include "model/alerts/receiver.h"

namespace qs::cli {

QList<Parameter> receiverParameters();
/// Those that the options name. Throws if one cannot serve.
QList<Receiver> receiversFrom(const Arguments& arguments);

} // namespace qs::cli
