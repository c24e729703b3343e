#pragma once

#include "app/window/desk.h"
#include "model/runtime/workers/crew.h"

#include <QPointer>

namespace qs {

/// Stages three real incidents in a scratch store that heals nothing by itself, and opens it as a source.
/// It ends, and its store goes, with this object or with that source.
class Drill : public QObject {
public:
    explicit Drill(Desk& desk);
    ~Drill() override;
    Q_DISABLE_COPY_MOVE(Drill)

    Monitor* monitor() const { return m_monitor; }

private:
    std::shared_ptr<runtime::Crew> m_survivor;
    QPointer<Monitor> m_monitor;
    Lane m_lane{[] {}};
};

} // namespace qs
