#include "model/domain/core/secrets.h"

#include <QRegularExpression>

namespace qs {
namespace {

QRegularExpression inAnyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Each matches what leads up to a secret, drops that with \K, and goes on to match the secret itself.
QList<QRegularExpression> credentialForms()
{
    // KeyError and Token.php are followed by a cause and a line number.
    const QString name =
        R"((?<![\w.-])(?=[\w.-]{0,80}?(?:key|secret|token|passw|passphrase|pwd|credential|authorization|signature|sess(?:ion)?_?id))[\w.-]{1,120}+)"
        R"((?<!error|exception|\.php|\.rb|\.py|\.js|\.ts|\.go|\.java|\.ex|\.pm))";
    // JSON inside a string has backslashes before its quotes, more of them at each depth.
    const QString quote = R"((?:\\*+["']))";
    const QString quoted =
        R"re((?<depth>\\*+)"(?:[^"\\]++|(?!\k<depth>")\\++"?)*+(?:\k<depth>")?|\\*+'(?:[^'\\]++|\\++(?!')|\\'(?=\w))*+\\*+'?)re";
    const QString nested = R"re([[{](?:[^][{}]++|[[{](?:[^][{}]++|[[{][^][{}]*+[]}]?)*+[]}]?)*+[]}]?)re";
    const QString value = "(?:" + quoted + '|' + nested + R"re(|(?:(?:basic|bearer|token|digest) )?[^\s&,;"']++))re";
    const QString isGiven = quote + R"(?\]?\s*+(?:=>|:=|=(?!=)|:(?!:))\s*+)";
    return {
        inAnyCase(R"(-----BEGIN [A-Z ]*PRIVATE KEY-----\K(?:[^-]++|-(?!----END))*+)"),
        inAnyCase(R"re(:\\*+/\\*+/[^:/@\s"]*+:\K[^\s"]{1,500}(?=@))re"),
        inAnyCase("cookies?" + isGiven + R"(\K(?:)" + quoted + '|' + nested + R"re(|[^\r\n"']++))re"),
        // PHP's serialized form, and its dumps.
        inAnyCase(name + R"re(\\*+";s:\d++:\K)re" + value),
        inAnyCase(name + isGiven + R"((?:string\(\d++\) |b(?=["']))?\K)" + value),
        inAnyCase(R"((?<![\w-])(?=-)(?:)" + name + R"(|--user|-u(?=\s++\S+:))(?:)" + quote +
                  R"(\s*+,\s*+|[ \t]++(?!-))\K)" + value),
        inAnyCase(R"re(["']name)re" + isGiven + quote + name + quote + R"(\s*+,\s*+)" + quote + "value" + isGiven +
                  R"(\K)" + value),
        inAnyCase('<' + name + R"(>\K[^<]++(?=</))"),
        inAnyCase(R"(\bbearer \K[\w.~+/=-]{8,}+)"),
    };
}

} // namespace

QString withoutSecrets(QString text)
{
    static const QRegularExpression inUrl(R"((://[^:/@\s]*+:|(?<!\S)[^:/@\s]++:(?!//))\S*@)");
    static const auto inPair = inAnyCase(R"(((?:passw(?:or)?d|token)\s*=\s*)(?:'(?:[^'\\]|\\.)*+'|[^&\s]+))");
    static const auto asUser = inAnyCase(R"((spacetimedbs?://)\S*@)");
    return text.replace(inUrl, "\\1***@").replace(asUser, "\\1***@").replace(inPair, "\\1***");
}

QString withoutCredentials(QString text, const QString& password)
{
    // Blanking every occurrence of a very short password would spell it out.
    if (password.size() >= 4)
        text.replace(password, "***");
    static const QList<QRegularExpression> forms = credentialForms();
    for (const QRegularExpression& form : forms)
        text.replace(form, "***");
    return text;
}

} // namespace qs
