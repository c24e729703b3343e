#pragma once

#include "views/kit/widgets/dimmer.h"
#include "views/source_view_state.h"

#include "views/kit/link.h"
#include <QJsonObject>
#include <QWidget>

namespace qs {

/// One tab of a source. A hidden page does no work.
class SourcePage : public QWidget {
    Q_OBJECT
public:
    explicit SourcePage(SourceViewState& viewState);

    /// Moves ages on between polls.
    virtual void tick() = 0;
    void setOutdated(bool outdated) { m_dimmer->setDimmed(outdated); }

    SourceViewState& viewState() const { return m_viewState; }
    /// Its filters and its selection, for Back and for the next start.
    QJsonObject place() const;
    void goTo(const QJsonObject& place);
    virtual void takeFocus();
    /// Shows the rows that a link to this page means.
    virtual void follow(const Link&) {}

    void showRowsOf(const Finding& finding);
    void remedy(const Finding& finding);

signals:
    /// It is about to show other rows, and Back should lead to these.
    void leaving();
    void actionWanted(const qs::Intent& intent);
    /// From a stale worker's own button, which may act without showing the plan.
    void evictionWanted(const QString& workerKey);
    void restartWanted();
    /// The operator is asked for the age first.
    void cleanupWanted(const qs::Intent& intent);
    void settingsWanted();
    /// Or the end of its silence.
    void silenceWanted(const qs::Finding& finding);
    void outcomeKnown(const QString& text, qs::Severity severity);
    void rowsWanted(const qs::Link& link);

protected:
    /// Shows what the view state now holds.
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;
    void setContent(QLayout* content);

private:
    SourceViewState& m_viewState;
    Dimmer* m_dimmer;
};

} // namespace qs
