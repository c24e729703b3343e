#include "views/kit/appearance/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIcon>
#include <QPalette>
#include <QRegularExpression>

// Q_INIT_RESOURCE works only outside every namespace.
static QString themeFile()
{
    Q_INIT_RESOURCE(resources);
    QFile file(":/theme.qss");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

namespace qs::theme {
namespace {

QHash<QString, QColor>& colors()
{
    static QHash<QString, QColor> current;
    return current;
}

QPalette palette()
{
    QPalette made(color("card"), color("window"));
    const QList<std::pair<QPalette::ColorRole, const char*>> roles{
        {QPalette::WindowText, "text"},
        {QPalette::Text, "text"},
        {QPalette::ButtonText, "text"},
        {QPalette::Base, "card"},
        {QPalette::AlternateBase, "hover"},
        {QPalette::Highlight, "primaryFill"},
        {QPalette::HighlightedText, "onFill"},
        {QPalette::PlaceholderText, "muted"},
        {QPalette::Link, "accent"},
    };
    for (const auto& [role, name] : roles)
        made.setColor(role, color(name));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        made.setColor(QPalette::Disabled, role, color("disabled"));
    // Otherwise disabled text is embossed.
    made.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    return made;
}

} // namespace

void apply(Mode mode)
{
    // Asked once, because afterwards the palette is ours.
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    const bool dark = mode == Mode::Dark || (mode == Mode::System && systemIsDark);

    static const QRegularExpression definition(R"(@(\w+): (#\w+) (#\w+);)");
    QString sheet = themeFile();
    for (const QRegularExpressionMatch& match : definition.globalMatch(sheet))
        colors().insert(match.captured(1), QColor(match.captured(dark ? 3 : 2)));
    sheet.remove(definition);
    for (const auto& [name, value] : colors().asKeyValueRange())
        sheet.replace('@' + name + ';', value.name() + ';');

    QFont font = QApplication::font();
    if (QFontDatabase::hasFamily("Inter"))
        font.setFamily("Inter");
    font.setPointSizeF(std::max(font.pointSizeF(), 9.75));
    QApplication::setWindowIcon(QIcon(":/queuescope.png"));
    QApplication::setStyle("Fusion");
    QApplication::setFont(font);
    QApplication::setPalette(palette());
    qApp->setStyleSheet(sheet);
}

QColor color(const QString& name)
{
    return colors().value(name);
}

QColor color(Tone tone)
{
    static const QStringList names{"critical", "warning", "good", "accent", "muted"};
    return color(names.at(static_cast<int>(tone)));
}

} // namespace qs::theme
