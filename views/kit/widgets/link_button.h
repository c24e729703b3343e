#pragma once

#include <QPushButton>

namespace qs {

/// A name that leads to its rows. Where the room is short it ends in an ellipsis, and its tooltip has the rest.
class LinkButton : public QPushButton {
public:
    explicit LinkButton(const QString& objectName);

    /// Shown as it is, whatever characters it has.
    void setName(const QString& name);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace qs
