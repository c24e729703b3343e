#pragma once

#include <QByteArray>
#include <memory>

#include <curl/curl.h>
#include <functional>

/// libcurl, for the runtime's HTTP jobs and for the sources that speak HTTP.
namespace qs::curl {

struct Release {
    void operator()(curl_slist* list) const { curl_slist_free_all(list); }
    void operator()(CURL* handle) const { curl_easy_cleanup(handle); }
};
using List = std::unique_ptr<curl_slist, Release>;
using Handle = std::unique_ptr<CURL, Release>;

/// Starts the library first, if need be.
Handle open();

/// Sends the request that the handle's other options describe. It ends early if `stopWanted` says yes, or `takeBody`
/// no.
CURLcode perform(CURL* handle, const QByteArray& url, const List& headers, const std::function<bool()>& stopWanted,
                 const std::function<bool(QByteArrayView)>& takeBody);

} // namespace qs::curl
