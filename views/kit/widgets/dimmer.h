#pragma once

#include <QWidget>

namespace qs {

/// While shown, it pales all that its parent shows. An opacity effect would do the same, but leaves old pixels behind
/// a scroll area where there is no compositor.
class Dimmer : public QWidget {
public:
    /// With `darkens`, as behind a dialog, it shades instead.
    explicit Dimmer(QWidget* parent, bool darkens = false);

    void setDimmed(bool dimmed);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_darkens;
};

} // namespace qs
