#include "app/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

// Q_INIT_RESOURCE works only outside every namespace.
static void linkTranslations()
{
    Q_INIT_RESOURCE(translations);
}

namespace qs::language {
namespace {

/// We tell libpq's failures apart by their English text, and C libraries read and write numbers for us.
void keepLibrariesNeutral()
{
    // NOLINTBEGIN(concurrency-mt-unsafe): no other thread runs yet.
    std::ignore = std::setlocale(LC_MESSAGES, "C");
    std::ignore = std::setlocale(LC_NUMERIC, "C");
    // NOLINTEND(concurrency-mt-unsafe)
}

bool install(const QString& file)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(file) && QCoreApplication::installTranslator(translator);
}

} // namespace

void use(const QString& chosen)
{
    keepLibrariesNeutral();
    linkTranslations();
    const QString wanted = chosen.isEmpty() ? qEnvironmentVariable("QUEUESCOPE_LANGUAGE") : chosen;
    // Within its own language, the system's region knows the formats better.
    if (!wanted.isEmpty() && QLocale(wanted).language() != QLocale::system().language())
        QLocale::setDefault(QLocale(wanted));
    for (QString code : wanted.isEmpty() ? QLocale::system().uiLanguages() : QStringList{QLocale(wanted).name()}) {
        code.replace('-', '_');
        if (code.section('_', 0, 0) == "en")
            return;
        if (install(":/translations/queuescope_" + code)) {
            install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code);
            return;
        }
    }
}

void useNeutral()
{
    keepLibrariesNeutral();
    QLocale::setDefault(QLocale::c());
}

} // namespace qs::language
