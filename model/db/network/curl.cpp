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

} // namespace qs::curl
