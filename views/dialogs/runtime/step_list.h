#pragma once

#include "model/runtime/definitions.h"

#include <QWidget>

class QListWidget;

namespace qs {

/// The steps of a workflow, with buttons that add, change, move and remove them.
class StepList : public QWidget {
public:
    using Steps = decltype(api::Workflow::steps);

    StepList();

    const Steps& steps() const { return m_steps; }
    void setSteps(Steps steps, int selected = -1);

private:
    /// The place after the last adds it.
    void edit(const Steps::value_type& step, std::size_t place);

    Steps m_steps;
    QListWidget* m_list;
};

} // namespace qs
