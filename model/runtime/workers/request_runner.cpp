#include "model/db/network/curl.h"
#include "model/domain/core/tr.h"
#include "model/runtime/workers/capped_output.h"
#include "model/runtime/workers/runners.h"

namespace qs::runtime {
namespace {

curl::List headersFor(const api::HttpRequest& request, const Claim& claim)
{
    std::map<std::string, std::string> headers = request.headers;
    headers.try_emplace("QueueScope-Job-Id", std::to_string(claim.id));
    for (const auto& [name, variable] : request.headersFromEnvironment) {
        const QByteArray value = qgetenv(variable.c_str()).trimmed();
        if (value.isEmpty() || value.contains('\n') || value.contains('\r'))
            throw Error(ErrorKind::NotFound,
                        Tr::tr("The worker's environment has no one-line value in %1").arg(text(variable)));
        headers[name] = value.toStdString();
    }
    curl_slist* list = nullptr;
    for (const auto& [name, value] : headers)
        list = curl_slist_append(list, std::string(name).append(": ").append(value).c_str());
    return curl::List(list);
}

} // namespace

Outcome runRequest(const api::HttpRequest& request, const Claim& claim, const StopCheck& shouldStop)
{
    const curl::Handle handle = curl::open();

    CURL* curl = handle.get();
    const curl::List headers = headersFor(request, claim);
    CappedOutput body;
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 30L);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request.method.c_str());
    curl_easy_setopt(curl, CURLOPT_NOBODY, request.method == "HEAD" ? 1L : 0L);
    if (!request.body.empty() || request.method == "POST" || request.method == "PUT")
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body.c_str());

    const auto keep = [&](QByteArrayView part) {
        body.append({part.begin(), part.end()});
        return true;
    };
    if (const CURLcode result = curl::perform(curl, request.url.c_str(), headers, shouldStop, keep); result != CURLE_OK)
        return {Ending::Failed, {}, curl_easy_strerror(result), body.text()};
    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    const bool success = status >= 200 && status < 300;
    return {success ? Ending::Done : Ending::Failed, static_cast<int>(status),
            success ? "" : Tr::tr("HTTP status %1").arg(status).toStdString(), body.text()};
}

} // namespace qs::runtime
