#include "model/alerts/receiver.h"
#include "model/db/network/curl.h"
#include "model/db/sqlite/open_files.h"
#include "model/domain/core/clock.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QUrl>

namespace qs {

namespace {

constexpr Duration longestDelivery = 30s;
constexpr Duration longestRetryAfter = 1h;
/// Alertmanager ends an alert by itself at this age, so those that fire are sent again every minute.
constexpr Duration alertmanagerLifetime = 1h;
/// A delivery that is cut short may arrive twice, so one that is under way gets this long after a stop.
constexpr Duration lastDeliveryTakes = 2s;

std::optional<QUrl> onlyUrlIn(const QString& text)
{
    QStringList lines = text.split('\n');
    std::ranges::transform(lines, lines.begin(), [](const QString& each) { return each.trimmed(); });
    lines.removeIf([](const QString& each) { return each.isEmpty() || each.startsWith('#'); });
    QUrl url(lines.value(0), QUrl::StrictMode);
    if (lines.size() != 1 || !url.isValid() || url.host().isEmpty() ||
        (url.scheme() != "http" && url.scheme() != "https"))
        return {};
    return url;
}

QUrl urlOf(const Receiver& receiver, const KeychainReader& keychain)
{
    if (receiver.isInKeychain())
        return QUrl(checkedUrl(keychain(receiver)));
    if (const auto url = onlyUrlIn(db::readTextFile(receiver.path, 64 << 10)))
        return *url;
    throw Error(
        ErrorKind::BadInput,
        Tr::tr("%1 must hold one URL that begins with http:// or https://, and nothing else").arg(receiver.path));
}

std::function<bool()> givingUpAfter(const std::stop_token& stop)
{
    return [stop, deadline = QDeadlineTimer(QDeadlineTimer::Forever)]() mutable {
        if (stop.stop_requested() && deadline.isForever())
            deadline = QDeadlineTimer(lastDeliveryTakes);
        return deadline.hasExpired();
    };
}

QJsonArray forAlertmanager(const Alert& alert)
{
    const Instant end =
        alert.resolved ? alert.at : Clock().now() + (alert.kind == "test" ? 5min : alertmanagerLifetime);
    return {QJsonObject{{"labels", QJsonObject{{"alertname", "QueueScope"},
                                               {"source", alert.source},
                                               {"kind", alert.kind},
                                               {"id", alert.id()},
                                               {"severity", idOf(alert.severity)}}},
                        {"annotations", QJsonObject{{"summary", alert.title},
                                                    {"description", alert.evidence},
                                                    {"remedy", alert.remedy},
                                                    {"snapshot", alert.snapshot},
                                                    {"incident", alert.incident},
                                                    {"causes", alert.causes.join('\n')},
                                                    {"toll", alert.toll}}},
                        {"startsAt", formatInstant(std::min(alert.since, alert.at))},
                        {"endsAt", formatInstant(end)}}};
}

std::optional<Refusal> postJson(const QUrl& url, const QJsonDocument& document, const std::stop_token& stop)
{
    const QByteArray body = document.toJson(QJsonDocument::Compact);
    const curl::Handle handle = curl::open();
    const curl::List headers(
        curl_slist_append(curl_slist_append(nullptr, "Content-Type: application/json"), "Expect:"));
    curl_easy_setopt(handle.get(), CURLOPT_POSTFIELDS, body.constData());
    curl_easy_setopt(handle.get(), CURLOPT_CONNECTTIMEOUT, 10L);
    curl_easy_setopt(handle.get(), CURLOPT_TIMEOUT, static_cast<long>(longestDelivery / 1s));
    const CURLcode result =
        curl::perform(handle.get(), url.toEncoded(), headers, givingUpAfter(stop), [](QByteArrayView) { return true; });
    // Its detailed message would quote the host.
    if (result != CURLE_OK)
        return Refusal{curl_easy_strerror(result)};
    long status = 0;
    curl_off_t retryAfter = 0;
    curl_easy_getinfo(handle.get(), CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(handle.get(), CURLINFO_RETRY_AFTER, &retryAfter);
    if (status / 100 == 2)
        return {};
    return Refusal{Tr::tr("It answered with HTTP status %1").arg(status),
                   retryAfter > 0 ? std::optional<Duration>(
                                        std::chrono::seconds(std::min<qint64>(retryAfter, longestRetryAfter / 1s)))
                                  : std::nullopt,
                   status == 400 || status == 413 || status == 422};
}

std::optional<Refusal> runProgram(const QString& path, const QJsonDocument& document, const std::stop_token& stop)
{
    QProcess program;
    program.setStandardOutputFile(QProcess::nullDevice());
    program.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    program.start(path, QStringList());
    if (!program.waitForStarted())
        return Refusal{Tr::tr("Cannot start %1: %2").arg(path, program.errorString())};
    program.write(document.toJson(QJsonDocument::Compact) + '\n');
    program.closeWriteChannel();
    const auto givesUp = givingUpAfter(stop);
    for (const QDeadlineTimer deadline(longestDelivery);
         !program.waitForFinished(100) && program.state() != QProcess::NotRunning;) {
        if (deadline.hasExpired() || givesUp())
            program.kill();
    }
    if (program.exitStatus() != QProcess::NormalExit)
        return Refusal{Tr::tr("It crashed, or did not end within %1").arg(formatSpan(longestDelivery))};
    return program.exitCode() == 0
               ? std::nullopt
               : std::optional(Refusal{Tr::tr("It exited with status %1").arg(program.exitCode()), {}, true});
}

} // namespace

Receiver Receiver::checked(const QString& name, Kind kind, const QString& path)
{
    if (path.contains("://"))
        throw Error(ErrorKind::BadInput, Tr::tr("A receiver's URL is a secret: put it in a file, and name that file"));
    Receiver receiver{name.trimmed(), kind, QFileInfo(path).absoluteFilePath()};
    checkUsable(receiver, {});
    receiver.name = receiver.name.isEmpty() ? receiver.kindId() + ':' + receiver.path : receiver.name;
    return receiver;
}

QString checkedUrl(const QString& text)
{
    if (const auto url = onlyUrlIn(text))
        return QString::fromUtf8(url->toEncoded());
    throw Error(ErrorKind::BadInput, Tr::tr("Paste one URL that begins with http:// or https://, and nothing else"));
}

void checkUsable(const Receiver& receiver, const KeychainReader& keychain)
{
    if (receiver.kind != Receiver::Kind::Program)
        urlOf(receiver, keychain);
    else if (const QFileInfo file(receiver.path); !file.isFile() || !file.isExecutable())
        throw Error(ErrorKind::BadInput,
                    Tr::tr("%1 is not a program that this user can run; give its path").arg(receiver.path));
}

std::optional<Refusal> deliver(const Alert& alert, const Receiver& receiver, const KeychainReader& keychain,
                               const std::stop_token& stop)
{
    const auto outcome = attempt([&] {
        if (receiver.kind == Receiver::Kind::Program)
            return runProgram(receiver.path, QJsonDocument(alert.toJson()), stop);
        // Read each time, so that a new URL needs no restart.
        QUrl url = urlOf(receiver, keychain);
        if (receiver.kind == Receiver::Kind::Webhook)
            return postJson(url, QJsonDocument(alert.toJson()), stop);
        if (const QString path = url.adjusted(QUrl::StripTrailingSlash).path(); !path.endsWith("/alerts"))
            url.setPath((path == "/" ? QString() : path) + "/api/v2/alerts");
        return postJson(url, QJsonDocument(forAlertmanager(alert)), stop);
    });
    return outcome ? *outcome : Refusal{outcome.error().message()};
}

} // namespace qs
