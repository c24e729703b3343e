#include "model/domain/secrets.h"

#include <QRegularExpression>

namespace qs {

QString withoutSecrets(QString text)
{
    static const QRegularExpression inUrl(R"((://[^:/@\s]*+:|(?<!\S)[^:/@\s]++:(?!//))\S*@)");
    static const QRegularExpression inPair(R"(((?:password|token)\s*=\s*)[^&\s]+)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression asUser(R"((spacetimedbs?://)\S*@)", QRegularExpression::CaseInsensitiveOption);
    return text.replace(inUrl, "\\1***@").replace(asUser, "\\1***@").replace(inPair, "\\1***");
}

QString withoutCredentials(QString text, const QString& password)
{
    static const QRegularExpression inUrl(R"re((:\\?/\\?/[^:/@\s"]*+:)[^\s"]{1,500}@)re");
    static const QRegularExpression named(
        R"re(((?:authorization|passw(?:or)?d|secret|token|api[-_]?key)\\?["']?\s*+(?:=>|[:=])\s*+))re"
        R"re((?:"(?:[^"\\]|\\.)*+"|'[^']*+'|(?:(?:basic|bearer) )?[^\s&,;"']++))re",
        QRegularExpression::CaseInsensitiveOption);
    // Blanking every occurrence of a very short password would spell it out.
    if (password.size() >= 4)
        text.replace(password, "***");
    return text.replace(inUrl, "\\1***@").replace(named, "\\1***");
}

} // namespace qs
