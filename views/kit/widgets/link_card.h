#pragma once

#include <QFrame>
#include <functional>

namespace qs {

/// A card that leads somewhere, by a click or by Enter.
class LinkCard : public QFrame {
public:
    LinkCard(QLayout* content, std::function<void()> follow);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::function<void()> m_follow;
};

} // namespace qs
