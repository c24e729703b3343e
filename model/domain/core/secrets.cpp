#include "model/domain/core/secrets.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace qs {
namespace {

QRegularExpression inAnyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// How the tokens of well-known services begin.
constexpr auto tokenPrefixes =
    R"([sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|shp(?:at|ss)_|sk-(?:proj|ant)-|AKIA|AIza|eyJ(?=[\w-]++\.eyJ))";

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
        inAnyCase(R"((?:https?|spacetimedbs?)://\K[^:/@\s"]++(?=@))"),
        inAnyCase(R"((?:hooks\.slack\.com/services|discord\.com/api/webhooks)/\K[\w/-]++)"),
        // Keys are often made by joining a name and its value.
        inAnyCase(R"((?:token|secret|passw(?:or)?d|api_?key)s?[/_|-]\K(?=[a-z]{0,200}+\d)[a-z\d]{16}[\w+=-]*+)"),
        QRegularExpression(QString(R"((?<![A-Za-z\d])(?:%1)[\w-]{12,}+(?:\.[\w-]{12,}+)*+)").arg(tokenPrefixes)),
    };
}

using Replacement = std::function<QString(const QString&)>;

QString withEachSecretReplaced(QString text, const QString& password, const Replacement& replacement)
{
    // Half of a character, as cutting a text can leave it, would keep every form from matching.
    if (!text.isValidUtf16())
        text = QString::fromUtf8(text.toUtf8());
    // Blanking every occurrence of a very short password would spell it out.
    if (password.size() >= 4)
        text.replace(password, "***");
    // Most texts are single words, which need not be tried against each form.
    static const QRegularExpression plainWord(R"(\A(?:[a-z_]{0,15}+|[\d :.+TZ-]*+)\z)");
    if (text.contains(plainWord))
        return text;
    static const QList<QRegularExpression> forms = credentialForms();
    // What is blanked already, or a placeholder of a stored sentence.
    static const QRegularExpression noSecret(R"(\A(?:\*\*\*(?:[0-9a-f]{8})?|%L?[1-9n])\W*\z)");
    for (const QRegularExpression& form : forms) {
        QString blanked;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : form.globalMatch(text)) {
            if (match.captured().contains(noSecret))
                continue;
            blanked += text.mid(copied, match.capturedStart() - copied) + replacement(match.captured());
            copied = match.capturedEnd();
        }
        text = blanked + text.mid(copied);
    }
    return text;
}

/// With no quotes, and with the escapes of string literals and of printf read, also one inside the other.
QString withoutQuoting(QString text)
{
    static const QRegularExpression escape(R"(\\++(?:u([0-9a-fA-F]{4})|([0-3][0-7]{2})|[nrt]))");
    static const QRegularExpression quoting(R"([\\'"])");
    for (int depth = 0; depth < 2; ++depth) {
        QString read;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
            const ushort code =
                std::max(match.captured(1).toUShort(nullptr, 16), match.captured(2).toUShort(nullptr, 8));
            read +=
                text.mid(copied, match.capturedStart() - copied) + (code > 0 && code < 128 ? QChar(code) : QChar(' '));
            copied = match.capturedEnd();
        }
        text = read + text.mid(copied);
    }
    return text.remove(quoting);
}

QString lettersAndDigitsOf(const QString& text)
{
    static const QRegularExpression others("[^A-Za-z0-9]");
    return withoutQuoting(text).remove(others);
}

} // namespace

QString withoutSecrets(QString text)
{
    static const QRegularExpression inUrl(R"((://[^:/@\s]*+:|(?<!\S)[^:/@\s]++:(?!//))\S*@)");
    static const auto inPair = inAnyCase(R"(((?:passw(?:or)?d|token)\s*=\s*)(?:'(?:[^'\\]|\\.)*+'|[^&\s]+))");
    static const auto asUser = inAnyCase(R"((spacetimedbs?://)\S*@)");
    return text.replace(inUrl, "\\1***@").replace(asUser, "\\1***@").replace(inPair, "\\1***");
}

QJsonValue withEachText(const QJsonValue& value, const Replacement& replacement)
{
    if (value.isString())
        return replacement(value.toString());
    if (value.isArray()) {
        QJsonArray elements;
        for (const QJsonValue each : value.toArray())
            elements << withEachText(each, replacement);
        return elements;
    }
    if (!value.isObject())
        return value;
    QJsonObject members = value.toObject();
    for (QJsonValueRef member : members)
        member = withEachText(member, replacement);
    return members;
}

QString withoutCredentials(QString text, const QString& password)
{
    return withEachSecretReplaced(std::move(text), password, [](const QString&) { return QString("***"); });
}

SecretFilter::SecretFilter(const QString& password, QByteArray salt) : m_salt(std::move(salt))
{
    // A password such as "postgres" is part of many names and ids, and blanking it there would reveal it.
    static const QRegularExpression word(R"(\A[a-z]{0,11}\z)");
    if (!password.contains(word))
        m_password = password;
}

QString SecretFilter::name(const QString& name) const
{
    return withEachSecretReplaced(name, m_password, [this](const QString& secret) {
        const QByteArray digest = QCryptographicHash::hash(m_salt + secret.toUtf8(), QCryptographicHash::Sha256);
        return "***" + QString::fromLatin1(digest.left(4).toHex());
    });
}

QString SecretFilter::sentence(const Phrase& phrase) const
{
    // Value by value, since in the whole sentence our own words could pass for the name of a secret.
    return Phrase::fromStored(
               withEachText(phrase.withoutQuotedErrors().stored(), [this](const QString& each) { return text(each); }))
        .text();
}

QJsonValue SecretFilter::stored(const QJsonValue& value) const
{
    return withEachText(value, [this](const QString& each) { return name(each); });
}

bool SecretFilter::findsSecretIn(const QString& command, const QStringList& names) const
{
    QStringList secrets{m_password};
    for (const QString& each : names) {
        withEachSecretReplaced(each, {}, [&](const QString& secret) {
            secrets << secret;
            return secret;
        });
    }
    const QString letters = lettersAndDigitsOf(command);
    if (std::ranges::any_of(secrets, [&](const QString& secret) {
            return !lettersAndDigitsOf(secret).isEmpty() && letters.contains(lettersAndDigitsOf(secret));
        }))
        return true;

    // An argument that takes a lock's key, as in where(key: "a"), does not make that key a secret.
    static const QRegularExpression keyArgument(
        R"((?<=[\s(,.;{'"])(?:--)?(?:(?:concurrency|job|lock|singleton|unique)[_-]?)?[kK]ey(?:: | => | = | |=(?=\\*+["'])))");
    const QString values = QString(command).remove(keyArgument);
    return std::ranges::any_of(QStringList{values, withoutQuoting(values)},
                               [this](const QString& each) { return text(each) != each; });
}

} // namespace qs
