#pragma once

#include "model/domain/actions/plan_item.h"
#include "model/domain/records/finding.h"
#include "model/domain/records/read_context.h"

#include <QSet>
#include <QTemporaryFile>
#include <functional>
#include <memory>

namespace qs {

/// A plan's items in order: the first in memory, for the preview, and any number more in a nameless private file.
class PlanSpool {
public:
    static constexpr qsizetype previewSize = 1000;

    /// Beyond the preview, an item loses what is only shown: its detail and its warning.
    void append(const QList<PlanItem>& items);

    qint64 size() const { return m_size; }
    const QList<PlanItem>& preview() const { return m_preview; }
    /// Stops when `visit` returns false. One reader at a time.
    void forEach(const std::function<bool(const PlanItem&)>& visit) const;

private:
    QList<PlanItem> m_preview;
    std::unique_ptr<QTemporaryFile> m_overflow;
    qint64 m_size = 0;
};

/// A host's worker rows now, and how many the plan adds (or, negative, removes).
struct HostLoad {
    qint64 rows = 0;
    qint64 change = 0;
};

/// A fixed list of what would be done. Applying it may skip items, but never adds any.
struct Plan {
    Intent intent;
    QString sourceName;
    QString sourceIdentity;
    /// In which its rows were read, and are checked again.
    ReadContext context;
    QString explanation;
    std::shared_ptr<const PlanSpool> items;
    /// For the previewed items, by item id.
    QMap<QString, QStringList> statements;
    /// Left out, each with the reason as its consequence.
    QList<PlanItem> kept;
    /// Set when something that the operator named was left out.
    QString refusal;
    QStringList warnings;
    QList<Doubt> doubts;
    /// More qualified than `intent.max`.
    bool limited = false;

    QMap<QString, HostLoad> hosts;
    std::optional<int> workerLimit;

    /// Of a plan for jobs. With very many kinds, the rarer are missing.
    QMap<std::pair<QString, QString>, qint64> jobsByTaskAndQueue;
    QMap<JobState, qint64> jobsByState;
    /// By one line of the error, of those that have one.
    QMap<QString, qint64> jobsByError;
    /// Which jobs a filter chose, in sentences.
    QStringList scope;
    /// What can go wrong, worst first. The previewed items' own warnings come on top.
    QStringList risks;

    qint64 size() const { return items->size(); }
    /// "412 of SendInvoice in mail", the commonest first, and the states if there are several.
    QStringList sums() const;
    /// What then remains on each host, when the items with these ids are left out.
    QStringList outlook(const QSet<QString>& excluded = {}) const;
};

} // namespace qs
