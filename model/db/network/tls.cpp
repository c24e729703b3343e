#include "model/db/network/tls.h"

#include "model/db/engines.h"
#include "model/domain/core/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <curl/curl.h>

namespace qs::db {

namespace {

QString systemAuthorityFile()
{
    // libcurl knows where this distribution keeps the file.
    static const QString usual = QString::fromLocal8Bit(curl_version_info(CURLVERSION_NOW)->cainfo);
    const QString chosen = qEnvironmentVariable("SSL_CERT_FILE");
    return chosen.isEmpty() ? usual : chosen;
}

} // namespace

QString tlsMode(const Address& address)
{
    const QString stated = address.options.value("sslmode");
    const QString authority = address.options.value("sslrootcert");
    const bool certificate = !address.options.value("sslcert").isEmpty();
    const QString usual = Address::tlsModes(address.engine).first();
    if (stated == "disable" || checksCertificate(stated) || (authority.isEmpty() && !certificate))
        return stated.isEmpty() ? usual : stated;
    // Anyone can get a certificate from a public authority, so only the name in it proves something.
    if (authority == "system" || (stated.isEmpty() && usual == "disable"))
        return "verify-full";
    return authority.isEmpty() ? "require" : "verify-ca";
}

bool demandsTls(const QString& mode)
{
    return mode == "require" || checksCertificate(mode);
}

bool checksCertificate(const QString& mode)
{
    return mode == "verify-ca" || mode == "verify-full";
}

bool travelsInTheClear(const Address& address)
{
    static const QRegularExpression thisMachine(R"(\A(|localhost|127(\.\d+){3}|::1)\z)",
                                                QRegularExpression::CaseInsensitiveOption);
    return !demandsTls(tlsMode(address)) && !address.options.contains("ssh") && !address.host.contains(thisMachine);
}

QString authorityFile(const Address& address)
{
    const QString named = address.options.value("sslrootcert");
    const bool ofSystem = named.isEmpty() || named == "system";
    QString file = ofSystem ? systemAuthorityFile() : named;
    if (const QFileInfo found(file); found.isFile() && found.isReadable())
        return file;
    throw explain(ErrorKind::Tls, address,
                  ofSystem
                      ? Tr::tr("the system has no list of authorities; install ca-certificates, or give sslrootcert")
                      : Tr::tr("the authority's certificate %1 cannot be read").arg(file));
}

} // namespace qs::db
