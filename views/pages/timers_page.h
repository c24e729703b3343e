#pragma once

#include "views/kit/keyed_model.h"
#include "views/pages/page.h"

namespace qs {

class LiveTable;
class Pager;

class TimersPage : public SourcePage {
public:
    explicit TimersPage(Lens& lens);
    void tick() override;

protected:
    void refresh() override;

private:
    ItemModel<Timer>* m_timers;
    LiveTable* m_table;
    Pager* m_pager;
};

} // namespace qs
