#include "tests/support/simulator/truth.h"

namespace qs::sim {

namespace {

struct ErrorWords {
    const char* ruby;
    const char* php;
    const char* elixir;
    /// A number takes the place of #.
    const char* message;
};

constexpr std::array<ErrorWords, 12> errorWords{{
    {"", "", "", ""},
    {"Net::ReadTimeout", "GuzzleHttp\\Exception\\ConnectException", "Mint.TransportError",
     "timed out reading from api.partner.example"},
    {"ActiveRecord::RecordInvalid", "App\\Exceptions\\InvalidAddress", "Shop.InvalidAddressError",
     "the address of order # is not deliverable"},
    {"GoodJob::ActiveJobExtensions::Concurrency::ThrottleExceededError", "", "",
     "GoodJob::ActiveJobExtensions::Concurrency::ThrottleExceededError"},
    {"KeyError", "ErrorException", "KeyError", "key \"currency\" not found in order #"},
    {"Errno::ENOSPC", "League\\Flysystem\\UnableToWriteFile", "File.Error", "No space left on device: /tmp/upload-#"},
    {"Faraday::UnauthorizedError", "App\\Exceptions\\TokenRejected", "Shop.TokenRejectedError",
     "the server responded with status 401"},
    {"Faraday::TooManyRequestsError", "App\\Exceptions\\TooManyRequests", "Shop.TooManyRequestsError",
     "the server responded with status 429"},
    {"Timeout::Error", "Illuminate\\Queue\\TimeoutExceededException", "Shop.TimeoutError", "The job has timed out."},
    {"SolidQueue::Processes::ProcessExitError", "", "",
     "Process pid=# exited unexpectedly. Received unhandled signal 9."},
    {"SolidQueue::Processes::ProcessPrunedError", "", "", "Process was found dead and pruned"},
    {"", "Illuminate\\Queue\\MaxAttemptsExceededException", "", "The job has been attempted too many times."},
}};

} // namespace

std::string errorClass(System system, Trouble trouble)
{
    const ErrorWords& words = errorWords.at(static_cast<std::size_t>(trouble));
    if (system == System::Oban)
        return words.elixir;
    return system == System::Cakephp || system == System::Laravel ? words.php : words.ruby;
}

std::string errorMessage(Trouble trouble, int order)
{
    std::string message = errorWords.at(static_cast<std::size_t>(trouble)).message;
    if (const auto mark = message.find('#'); mark != std::string::npos)
        message.replace(mark, 1, std::to_string(order));
    return message;
}

} // namespace qs::sim
