#pragma once

#include <QString>

#include <exception>
#include <expected>
#include <optional>
#include <type_traits>
#include <utility>

namespace qs {

enum class ErrorKind {
    BadInput,
    NotFound,
    NotADatabase,
    UnknownSchema,
    BadSnapshot,
    Unreachable,
    LoginFailed,
    Tls,
    NoPrivilege,
    ReadOnly,
    Locked,
    Timeout,
    Cancelled,
    ConnectionLost,
    Conflict,
    Refused,
    Unsupported,
    Storage,
    SshRefused,
    Other,
};

/// A wrong password or a typo says nothing about whether workers could reach the database.
inline bool isOutage(ErrorKind kind)
{
    return kind == ErrorKind::Unreachable || kind == ErrorKind::ConnectionLost || kind == ErrorKind::Timeout ||
           kind == ErrorKind::Locked;
}

/// Thrown inside the model; `attempt` turns it into a value before it can leave a thread or reach an event loop.
class Error : public std::exception {
public:
    Error(ErrorKind kind, QString message) : m_kind(kind), m_message(std::move(message)), m_utf8(m_message.toUtf8()) {}

    ErrorKind kind() const { return m_kind; }
    /// Names the cause and what to do about it. Never holds a secret.
    const QString& message() const { return m_message; }
    const char* what() const noexcept override { return m_utf8.constData(); }

private:
    ErrorKind m_kind;
    QString m_message;
    QByteArray m_utf8;
};

template <typename T>
using Result = std::expected<T, Error>;

template <typename Work>
Result<std::invoke_result_t<Work>> attempt(Work&& work)
{
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            std::forward<Work>(work)();
            return {};
        } else {
            return std::forward<Work>(work)();
        }
    } catch (const Error& error) {
        return std::unexpected(error);
    } catch (const std::exception& error) {
        return std::unexpected(Error(ErrorKind::Other, QString::fromUtf8(error.what())));
    }
}

template <typename T>
std::optional<ErrorKind> failureKind(const Result<T>& result)
{
    return result ? std::nullopt : std::optional(result.error().kind());
}

template <typename T>
T valueOrThrow(Result<T> result)
{
    if (!result)
        throw Error(result.error());
    return std::move(*result);
}

} // namespace qs
