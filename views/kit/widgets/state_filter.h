#pragma once

#include "model/domain/core/states.h"
#include "model/domain/core/tr.h"

#include "model/domain/core/count.h"
#include <QComboBox>
#include <functional>

namespace qs {

/// Chooses one state of a list, or all.
template <typename State>
class StateFilter : public QComboBox {
public:
    explicit StateFilter(const QString& objectName)
    {
        setObjectName(objectName);
        setAccessibleName(Tr::tr("State"));
        setMinimumContentsLength(11);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        addItem(Tr::tr("All states"));
        for (const auto& name : stateNames<State>())
            addItem(name.label.text());
    }

    std::optional<State> state() const
    {
        return currentIndex() > 0 ? std::optional(static_cast<State>(currentIndex() - 1)) : std::nullopt;
    }
    void setState(std::optional<State> state) { setCurrentIndex(state ? static_cast<int>(*state) + 1 : 0); }
    /// Puts its count beside each state that has one.
    void showCounts(const std::function<std::optional<Count>(State)>& countOf)
    {
        for (const auto& name : stateNames<State>()) {
            const auto count = countOf(name.state);
            setItemText(static_cast<int>(name.state) + 1,
                        name.label.text() + (count ? " · " + count->text() : QString()));
        }
    }
};

} // namespace qs
