#pragma once

#include <QLabel>

namespace qs {

/// A label that gives way when room is short: a line that does not fit ends in an ellipsis, and a tooltip has it whole.
class ElidedLabel : public QLabel {
public:
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool isCut() const { return !wordWrap() && sizeHint().width() > width(); }
};

} // namespace qs
