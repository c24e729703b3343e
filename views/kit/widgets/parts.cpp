#include "views/kit/widgets/parts.h"

#include "model/domain/core/date_formats.h"
#include "model/domain/core/tr.h"
#include "views/kit/preferences.h"

#include "model/domain/core/visible_text.h"
#include "views/kit/widgets/elided_label.h"
#include <QFontDatabase>
#include <QStyle>
#include <QWheelEvent>

namespace qs::ui {
namespace {

constexpr qsizetype longestToolTip = 2000;

class WheellessComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

template <typename Widget>
Widget* named(Widget* widget, const QString& objectName, const QString& accessibleName)
{
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

QBoxLayout* box(QBoxLayout::Direction direction, const QList<Part>& parts, int spacing)
{
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    const auto add = [&](const auto& part, int stretch) {
        if (const auto* asWidget = std::get_if<QWidget*>(&part))
            layout->addWidget(*asWidget, stretch);
        else if (const auto* asLayout = std::get_if<QLayout*>(&part))
            layout->addLayout(*asLayout, stretch);
        else
            layout->addStretch(1);
    };
    for (const Part& part : parts) {
        if (const auto* growing = std::get_if<Grow>(&part))
            add(growing->part, 1);
        else
            add(part, 0);
    }
    return layout;
}

} // namespace

void setLook(QWidget* widget, const char* look)
{
    if (widget->property("look").toString() == look)
        return;
    widget->setProperty("look", QString(look));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QLabel* label(const QString& text, const char* look)
{
    auto* made = new ElidedLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    setLook(made, look);
    return made;
}

QLabel* paragraph(const QString& text, const char* look)
{
    QLabel* made = label(text, look);
    made->setWordWrap(true);
    made->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // One long word from a database must not widen the window.
    made->setMinimumWidth(40);
    return made;
}

void showText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QPushButton* button(const QString& text, const QString& objectName, const char* look)
{
    auto* made = new QPushButton(text);
    made->setObjectName(objectName);
    made->setAutoDefault(false);
    made->setFocusPolicy(Qt::TabFocus);
    setLook(made, look);
    return made;
}

void keepRoomFor(QPushButton* button, const QStringList& texts)
{
    for (const QString& text : texts)
        button->setMinimumWidth(std::max(button->minimumWidth(), button->fontMetrics().horizontalAdvance(text) + 28));
}

QLineEdit* lineEdit(const QString& objectName, const QString& accessibleName, const QString& text)
{
    return named(new QLineEdit(text), objectName, accessibleName);
}

QComboBox* comboBox(const QString& objectName, const QString& accessibleName)
{
    return named(new QComboBox, objectName, accessibleName);
}

QComboBox* comboBoxWithoutWheel(const QString& objectName, const QString& accessibleName)
{
    return named(new WheellessComboBox, objectName, accessibleName);
}

QCheckBox* checkBox(const QString& text, const QString& objectName)
{
    return named(new QCheckBox(text), objectName, {});
}

QPlainTextEdit* textBox(const QString& objectName, const QString& accessibleName)
{
    auto* box = named(new QPlainTextEdit, objectName, accessibleName);
    box->setReadOnly(true);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    box->setTabChangesFocus(true);
    box->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    box->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return box;
}

void setTextKeepingPlace(QPlainTextEdit* box, const QString& text)
{
    if (box->property("shown").toString() == text)
        return;
    box->setProperty("shown", text);
    box->setPlainText(withControlsShown(text));
}

QFrame* frame(const char* look, QLayout* layout, const QMargins& margins)
{
    auto* made = new QFrame;
    setLook(made, look);
    layout->setContentsMargins(margins);
    made->setLayout(layout);
    return made;
}

QWidget* widget(QLayout* layout)
{
    auto* made = new QWidget;
    made->setLayout(layout);
    return made;
}

QScrollArea* scrolling(QLayout* content)
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(widget(content));
    return area;
}

QBoxLayout* row(const QList<Part>& parts, int spacing)
{
    return box(QBoxLayout::LeftToRight, parts, spacing);
}

QBoxLayout* column(const QList<Part>& parts, int spacing)
{
    return box(QBoxLayout::TopToBottom, parts, spacing);
}

void putInTabOrderBefore(QWidget* added, QWidget* next)
{
    const auto takesTab = [](const QWidget* each) {
        return (each->focusPolicy() & Qt::TabFocus) != 0 && each->focusProxy() == nullptr;
    };
    QWidget* last = next->previousInFocusChain();
    while (!takesTab(last))
        last = last->previousInFocusChain();
    for (QWidget* each : QWidgetList{added} + added->findChildren<QWidget*>()) {
        if (takesTab(each))
            QWidget::setTabOrder(std::exchange(last, each), each);
    }
}

QString toolTip(const QString& text, bool wrap)
{
    const QString opening = wrap ? "<p style='white-space:pre-wrap'>" : "<p style='white-space:pre'>";
    return text.isEmpty() ? text : opening + text.left(longestToolTip).toHtmlEscaped() + "</p>";
}

QString moment(std::optional<Instant> instant)
{
    return instant ? inZone(*instant).toString(dateTimeFormat()) : QString("—");
}

Instant parseMoment(const QString& typed)
{
    for (const QString& format : {dateTimeFormat(), QString("yyyy-MM-dd HH:mm:ss")}) {
        // Read as UTC, where no time of day is skipped.
        if (const QDateTime wall = QDateTime::fromString(typed.trimmed() + 'Z', format + 't'); wall.isValid())
            return toInstant(QDateTime(wall.date(), wall.time(), zone()));
    }
    return parseInstant(typed);
}

QString momentAndStored(const Timestamp& stamp)
{
    const QString shown = stamp.at ? inZone(*stamp.at).toString("yyyy-MM-dd HH:mm:ss") : QString();
    const bool differs =
        !stamp.stored.isEmpty() && (!stamp.at || !QString(stamp.stored).replace('T', ' ').startsWith(shown));
    return differs ? Tr::tr("%1  (stored as %2)").arg(moment(stamp.at), stamp.stored) : moment(stamp.at);
}

} // namespace qs::ui
