#pragma once

#include "model/domain/core/tr.h"
#include "model/domain/records/states.h"

#include <QComboBox>

namespace qs {

/// Chooses one state of a list, or all.
template <typename State>
class StateFilter : public QComboBox {
public:
    explicit StateFilter(const QString& objectName)
    {
        setObjectName(objectName);
        setAccessibleName(Tr::tr("State"));
        addItem(Tr::tr("All states"));
        for (const auto& name : stateNames<State>())
            addItem(name.label.text());
    }

    std::optional<State> state() const
    {
        return currentIndex() > 0 ? std::optional(static_cast<State>(currentIndex() - 1)) : std::nullopt;
    }
    void setState(std::optional<State> state) { setCurrentIndex(state ? static_cast<int>(*state) + 1 : 0); }
};

} // namespace qs
