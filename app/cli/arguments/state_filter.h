#pragma once

#include "app/cli/arguments/source_options.h"
#include "app/cli/framework/listing_printer.h"
#include "model/domain/core/error.h"
#include "model/domain/core/states.h"
#include "model/domain/core/tr.h"

namespace qs::cli {

template <typename State>
QString stateIds()
{
    QStringList ids;
    for (const auto& name : stateNames<State>())
        ids << name.id;
    return ids.join(", ");
}

template <typename State>
QList<Parameter> listingParameters()
{
    const Parameter state{"--state", Parameter::Optional, Tr::tr("Only those in this state: %1").arg(stateIds<State>()),
                          "STATE"};
    return (readingParameters() << state) + ListingPrinter::parameters();
}

template <typename State>
std::optional<State> wantedState(const Arguments& arguments)
{
    if (!arguments.has("--state"))
        return {};
    for (const auto& name : stateNames<State>()) {
        if (name.id == arguments.value("--state").toLower())
            return name.state;
    }
    throw Error(ErrorKind::BadInput,
                Tr::tr("\"%1\" is not a state here; use one of %2").arg(arguments.value("--state"), stateIds<State>()));
}

} // namespace qs::cli
