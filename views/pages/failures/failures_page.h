#pragma once

#include "model/domain/records/failure_group.h"
#include "views/kit/tables/keyed_model.h"
#include "views/pages/page.h"
#include <stop_token>

class QLabel;

namespace qs {

class FailurePane;
class JobFilterBar;
class LiveTable;

/// The failed and retrying jobs, grouped by their cause.
class FailuresPage : public SourcePage {
public:
    explicit FailuresPage(SourceViewState& viewState);
    ~FailuresPage() override;
    Q_DISABLE_COPY_MOVE(FailuresPage)

    void reveal(const to::Failures& failures);
    void tick() override;

protected:
    void refresh() override;

private:
    void restart();
    void scan();
    void take(const Failures& failures);
    void showSelection();

    /// The bar's, when the groups were first asked for.
    Filter m_filter;
    ItemModel<FailureGroup>* m_groups;
    LiveTable* m_table;
    JobFilterBar* m_bar;
    QLabel* m_count;
    FailurePane* m_pane;
    std::stop_source m_stop;
    bool m_scanning = false;
    bool m_complete = false;
    /// By the steady clock.
    Duration m_restUntil{};
};

} // namespace qs
