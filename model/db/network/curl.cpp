#include "model/db/network/curl.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

namespace qs::curl {

Handle open()
{
    static const CURLcode initialized = curl_global_init(CURL_GLOBAL_DEFAULT);
    Handle handle(initialized == CURLE_OK ? curl_easy_init() : nullptr);
    if (!handle)
        throw Error(ErrorKind::Other, Tr::tr("libcurl could not be started"));
    return handle;
}

CURLcode perform(CURL* handle, const QByteArray& url, const List& headers, const std::function<bool()>& stopWanted,
                 const std::function<bool(QByteArrayView)>& takeBody)
{
    const auto write = +[](char* data, size_t, size_t size, void* take) -> size_t {
        return (*static_cast<decltype(&takeBody)>(take))(QByteArrayView(data, static_cast<qsizetype>(size))) ? size : 0;
    };
    const auto askToStop = +[](void* wanted, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
        return (*static_cast<decltype(&stopWanted)>(wanted))() ? 1 : 0;
    };
    curl_easy_setopt(handle, CURLOPT_URL, url.constData());
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(handle, CURLOPT_USERAGENT, "QueueScope");
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, write);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, &takeBody);
    curl_easy_setopt(handle, CURLOPT_XFERINFOFUNCTION, askToStop);
    curl_easy_setopt(handle, CURLOPT_XFERINFODATA, &stopWanted);
    curl_easy_setopt(handle, CURLOPT_NOPROGRESS, 0L);
    return curl_easy_perform(handle);
}

} // namespace qs::curl
