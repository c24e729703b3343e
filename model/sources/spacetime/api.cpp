#include "model/sources/spacetime/api.h"

#include "model/db/engines.h"
#include "model/db/network/curl.h"
#include "model/db/network/tls.h"
#include "model/domain/core/tr.h"
#include "model/sources/spacetime/exact_json.h"

#include <QRegularExpression>
#include <QUrl>

namespace qs::spacetime {

namespace {

constexpr qsizetype longestQuote = 300;

/// Another header echoes the token, so none but this one is kept.
std::size_t takeCaller(char* data, std::size_t size, std::size_t count, void* caller)
{
    const QString line = QString::fromLatin1(QByteArrayView(data, static_cast<qsizetype>(size * count)));
    if (line.startsWith("spacetime-identity:", Qt::CaseInsensitive))
        *static_cast<QString*>(caller) = line.section(':', 1).trimmed();
    return size * count;
}

ErrorKind kindOf(CURLcode result, bool connected)
{
    switch (result) {
    case CURLE_ABORTED_BY_CALLBACK: return ErrorKind::Cancelled;
    case CURLE_OPERATION_TIMEDOUT: return connected ? ErrorKind::Timeout : ErrorKind::Unreachable;
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT: return ErrorKind::Unreachable;
    case CURLE_SSL_CONNECT_ERROR:
    case CURLE_SSL_CACERT_BADFILE:
    case CURLE_PEER_FAILED_VERIFICATION: return ErrorKind::Tls;
    case CURLE_UNSUPPORTED_PROTOCOL:
    case CURLE_WEIRD_SERVER_REPLY: return ErrorKind::Unsupported;
    default: return ErrorKind::ConnectionLost;
    }
}

} // namespace

Api::Api(db::Address address, const db::Deadlines& deadlines)
    : m_address(std::move(address)), m_deadlines(deadlines),
      m_token((m_address.password.isEmpty() ? qgetenv(tokenVariable) : m_address.password.toUtf8()).trimmed()),
      m_tunnel(db::SshTunnel::openFor(m_address))
{
    // With a slash or a dot in it, a name would lead to another route.
    static const QRegularExpression name(R"(\A[A-Za-z0-9_-]+\z)");
    if (!m_address.database.contains(name))
        throw Error(ErrorKind::BadInput, Tr::tr("A SpacetimeDB database's name has only letters, digits, - and _"));
    if (std::ranges::any_of(m_token, [](char each) { return each <= ' ' || each > '~'; }))
        throw Error(ErrorKind::BadInput, Tr::tr("The token holds a space or a line break; give the token alone"));
    // Whoever set that variable did not choose this address for it.
    if (m_address.password.isEmpty() && !m_token.isEmpty() && db::travelsInTheClear(m_address))
        throw Error(
            ErrorKind::Tls,
            Tr::tr(
                "The token in %1 would be sent unencrypted; use spacetimedbs://, or give the token as this source's password")
                .arg(tokenVariable));
    m_curl = curl::open();
}

Api::Reply Api::send(const Request& request)
{
    QUrl url;
    url.setScheme(m_address.speaksHttps() ? "https" : "http");
    url.setHost(m_address.host.isEmpty() ? "localhost" : m_address.host);
    url.setPort(m_address.portOrDefault());
    curl_slist* list = curl_slist_append(curl_slist_append(nullptr, "Content-Type: text/plain"), "Expect:");
    if (request.withToken && hasToken())
        list = curl_slist_append(list, QByteArray("Authorization: Bearer " + m_token).constData());
    const curl::List headers(list);
    const QByteArray detour =
        m_tunnel ? QString("::%1:%2").arg(db::SshTunnel::host).arg(m_tunnel->port()).toLatin1() : QByteArray();
    const curl::List detours(m_tunnel ? curl_slist_append(nullptr, detour.constData()) : nullptr);
    const Duration login = m_tunnel ? db::SshTunnel::loginTime : 0s;
    m_cancelled = false;
    const auto stopWanted = [this] { return m_cancelled || m_abandoned; };
    Reply reply;

    CURL* curl = m_curl.get();
    curl_easy_reset(curl);
    // The token goes to the host that the operator named, and to no proxy or redirect's target.
    curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 0L);
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_CONNECT_TO, detours.get());
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT_MS, static_cast<long>(toMilliseconds(m_deadlines.connect + login)));
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, static_cast<long>(toMilliseconds(m_deadlines.statement + login)));
    if (m_address.speaksHttps()) {
        curl_easy_setopt(curl, CURLOPT_CAINFO, db::authorityFile(m_address).toLocal8Bit().constData());
        curl_easy_setopt(curl, CURLOPT_CAPATH, nullptr);
    }
    if (request.statement) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.statement->constData());
        // On a reused connection that breaks, libcurl would send the statement a second time.
        curl_easy_setopt(curl, CURLOPT_FRESH_CONNECT, 1L);
        curl_easy_setopt(curl, CURLOPT_FORBID_REUSE, 1L);
    }
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, takeCaller);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, &m_caller);

    const auto keep = [&](QByteArrayView part) { return reply.body.append(part).size() <= largestReply; };
    const QByteArray target = url.toEncoded() + request.path.toLatin1();
    const CURLcode result =
        m_abandoned ? CURLE_ABORTED_BY_CALLBACK : curl::perform(curl, target, headers, stopWanted, keep);
    if (reply.body.size() > largestReply)
        throw Error(ErrorKind::Unsupported, Tr::tr("%1 sent a reply of over %2 MiB, which is not read")
                                                .arg(m_address.server())
                                                .arg(largestReply >> 20));
    long sent = 0;
    curl_easy_getinfo(curl, CURLINFO_REQUEST_SIZE, &sent);
    // The server's own bookkeeping waits for the reducers on a thread that also serves HTTP.
    if (kindOf(result, sent > 0) == ErrorKind::Timeout)
        throw Error(
            ErrorKind::Timeout,
            Tr::tr("%1 did not answer in time; a long reducer can stall the whole server, and its timers with it")
                .arg(m_address.server()));
    if (result != CURLE_OK) {
        const Error seen = db::explain(kindOf(result, sent > 0), m_address, curl_easy_strerror(result));
        // A statement that may have arrived must stay one whose fate is unknown.
        throw m_tunnel && !request.statement ? m_tunnel->blame(seen) : seen;
    }
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
    return reply;
}

Error Api::failure(const Reply& reply) const
{
    QByteArray body = reply.body;
    if (hasToken())
        body.replace(m_token, "…");
    const QString said =
        QString("HTTP %1 %2").arg(reply.status).arg(QString::fromUtf8(body.left(longestQuote))).simplified();
    const QString server = m_address.server();
    if (reply.status >= 300 && reply.status < 400)
        return {
            ErrorKind::Unsupported,
            Tr::tr(
                "%1 redirects, which is never followed; give the address that it leads to, perhaps with spacetimedbs://")
                .arg(server)};
    if (reply.status == 401 || said.contains("Authorization is invalid"))
        return {ErrorKind::LoginFailed,
                Tr::tr("%1 refused the token; check the one given as the password or in %2 (%3)")
                    .arg(server, tokenVariable, said)};
    static const QMap<long, ErrorKind> kinds{
        {400, ErrorKind::Refused}, {403, ErrorKind::NoPrivilege}, {404, ErrorKind::NotFound}};
    return db::explain(kinds.value(reply.status, ErrorKind::Other), m_address, said);
}

QJsonValue Api::jsonOf(const Request& request)
{
    const Reply reply = send(request);
    if (reply.status != 200)
        throw failure(reply);
    return parseExactly(reply.body);
}

QByteArray Api::metrics()
{
    const Reply reply = send({"/v1/metrics"});
    if (reply.status != 200)
        throw Error(ErrorKind::NotFound, Tr::tr("The server does not show its metrics (HTTP %1)").arg(reply.status));
    return reply.body;
}

bool Api::tokenBelongsTo(const QString& identity)
{
    static const QRegularExpression hex(R"(\A[0-9a-f]{64}\z)");
    if (!hasToken() || !identity.contains(hex))
        return false;
    const Reply reply = send({"/v1/identity/" + identity + "/verify", true});
    if (reply.status != 204 && reply.status != 400)
        throw failure(reply);
    return reply.status == 204;
}

QJsonValue Api::sql(const QString& statement)
{
    const QJsonValue result = jsonOf({databasePath() + "/sql", true, statement.toUtf8()})[0];
    if (!result["rows"].isArray())
        throw Error(ErrorKind::Unsupported,
                    Tr::tr("%1 did not answer SQL as SpacetimeDB does").arg(m_address.server()));
    return result;
}

} // namespace qs::spacetime
