#pragma once

#include "model/domain/actions/plan_item.h"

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

} // namespace qs
