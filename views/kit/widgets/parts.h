#pragma once

#include "model/domain/core/timestamp.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>

#include <variant>

/// Small builders that keep every page and dialog alike. A `look` names a rule in the theme file.
namespace qs::ui {

void setLook(QWidget* widget, const char* look);

/// Never reads its text as markup.
QLabel* label(const QString& text = {}, const char* look = "");
/// A label that wraps, and whose text can be selected.
QLabel* paragraph(const QString& text = {}, const char* look = "");
/// Hides the label while it has nothing to say.
void showText(QLabel* label, const QString& text);
/// Never the default button, so Enter alone triggers nothing.
QPushButton* button(const QString& text, const QString& objectName, const char* look = "");
/// Makes a button whose text changes wide enough for these, so that its neighbours never move.
void keepRoomFor(QPushButton* button, const QStringList& texts);
/// One that has a label of its own needs no accessible name.
QLineEdit* lineEdit(const QString& objectName, const QString& accessibleName, const QString& text = {});
QComboBox* comboBox(const QString& objectName, const QString& accessibleName = {});
/// One that leaves the wheel to what it lies in, so that scrolling past it changes no choice.
QComboBox* comboBoxWithoutWheel(const QString& objectName, const QString& accessibleName);
QCheckBox* checkBox(const QString& text, const QString& objectName);
/// Read-only, in a fixed font.
QPlainTextEdit* textBox(const QString& objectName, const QString& accessibleName);
void setTextKeepingPlace(QPlainTextEdit* box, const QString& text);
QFrame* frame(const char* look, QLayout* layout, const QMargins& margins = {14, 10, 14, 10});
QWidget* widget(QLayout* layout);
/// Tab passes over it, to what it holds.
QScrollArea* scrolling(QLayout* content);

/// Tab would otherwise reach a widget that is added late only after all others.
void putInTabOrderBefore(QWidget* added, QWidget* next);

struct Stretch {};
/// Takes the room that is left.
struct Grow {
    std::variant<QWidget*, QLayout*> part;
};
using Part = std::variant<QWidget*, QLayout*, Stretch, Grow>;
QBoxLayout* row(const QList<Part>& parts, int spacing = 8);
QBoxLayout* column(const QList<Part>& parts, int spacing = 10);

/// Tooltips have no plain-text mode, so the text is escaped.
QString toolTip(const QString& text, bool wrap = true);
/// In the zone that the operator chose.
QString moment(std::optional<Instant> instant);
/// Reads what `moment` writes, or RFC 3339.
Instant parseMoment(const QString& typed);
/// The converted time, then what the database holds if that reads differently.
QString momentAndStored(const Timestamp& stamp);

} // namespace qs::ui
