#pragma once

#include "views/kit/keyed_model.h"
#include "views/lens.h"

#include <QWidget>

namespace qs {

class LiveTable;
class TrendChart;

/// A scheduler's functions, and for the selected one its runs against those expected, and their delay.
class DispatchPanel : public QWidget {
public:
    explicit DispatchPanel(Lens& lens);

    /// Hides itself for a source that has no such functions.
    void refresh();
    void reveal(const QString& function);

private:
    void plot();

    Lens& m_lens;
    ItemModel<JudgedFunction>* m_functions;
    LiveTable* m_table;
    TrendChart* m_runs;
    TrendChart* m_delay;
};

} // namespace qs
