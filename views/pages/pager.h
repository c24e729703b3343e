#pragma once

#include "model/domain/core/error.h"
#include "model/domain/core/listing.h"
#include "views/source_view_state.h"

#include <QWidget>
#include <any>

class QLabel;
class QPushButton;

namespace qs {

class LiveTable;
class KeyedModel;

/// Steps through a listing by key, paces its reloads, drops late replies, and says how old the page is.
class Pager : public QWidget {
    Q_OBJECT
public:
    /// `extent` is what stored rows have to say about this listing.
    Pager(SourceViewState& viewState, KeyedModel& model, LiveTable& table, Phrase StoredRows::* extent);

    PageRequest request() const;
    /// How many rows match, where that is known without reading them.
    void setTotal(std::optional<Count> total) { m_total = total; }
    /// The rows come from the source itself, although the view looks back.
    void setReadsSource(bool reads) { m_readsSource = reads; }
    /// Back to the first page, for a new query.
    void restart();
    /// This page has been read once.
    bool isLoaded() const { return m_readAt.has_value(); }
    /// The page is not full yet, and `request()` goes on from where the last read ended.
    bool isSearching() const { return m_searching; }
    /// No read is under way, and the pause after the last read is over.
    bool isDue() const;
    void hurry() { m_restUntil = {}; }
    void tick();

    /// Notes that a read begins, and gives its reply handler. `take` gets all the page's items so far, if they are
    /// still wanted.
    template <typename Item>
    Monitor::Reply<Page<Item>> expect(const QString& whenEmpty, std::function<void(const QList<Item>&)> take)
    {
        return [this, ticket = begin(), whenEmpty, take = std::move(take)](const Result<Page<Item>>& page) {
            if (ticket != m_ticket)
                return;
            if (page) {
                const QList<Item> items =
                    (m_searching ? std::any_cast<QList<Item>>(m_gathered) : QList<Item>()) + page->items;
                m_count = items.size();
                m_searching =
                    !m_stopped && (m_sorted ? !page->next.isEmpty() && m_count < mostSorted : page->unfinished);
                m_gathered = m_searching ? items : QList<Item>();
                // While rows are read anew, those that have not come yet are not gone.
                if (!m_searching || !m_rereading)
                    take(items);
                m_searchedBackTo = page->searchedBackTo ? page->searchedBackTo : m_searchedBackTo;
            }
            finish(page ? Result<QString>(page->next) : std::unexpected(page.error()), whenEmpty);
        };
    }

signals:
    /// The table is empty and waits for `request()`.
    void pageWanted();
    void searchGoesOn();

private:
    /// A database lists jobs newest first, so any other order takes reading them all.
    static constexpr qsizetype mostSorted = 20'000;

    const StoredRows* storedRows() const { return m_readsSource ? nullptr : m_viewState.storedRows(); }
    bool canList() const { return m_readsSource || m_viewState.canList(); }
    QString countText() const;
    int begin();
    void finish(const Result<QString>& next, const QString& whenEmpty);
    void turnTo(QStringList cursors);

    SourceViewState& m_viewState;
    KeyedModel& m_model;
    LiveTable& m_table;
    Phrase StoredRows::* m_extent;
    QLabel* m_status;
    QPushButton* m_previous;
    QPushButton* m_following;
    QPushButton* m_stop;
    QStringList m_cursors{QString()};
    QString m_next;
    QString m_problem;
    int m_ticket = 0;
    bool m_readsSource = false;
    bool m_sorted = false;
    bool m_rereading = false;
    /// A list of the items that a search has found so far.
    std::any m_gathered;
    qsizetype m_count = 0;
    std::optional<Count> m_total;
    bool m_searching = false;
    bool m_stopped = false;
    std::optional<Instant> m_searchedBackTo;
    /// These three are by the steady clock.
    std::optional<Duration> m_askedAt;
    std::optional<Duration> m_readAt;
    Duration m_restUntil{};
    Duration m_cost{};
};

} // namespace qs
