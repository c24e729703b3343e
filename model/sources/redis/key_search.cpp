#include "model/sources/redis/key_search.h"

#include "model/domain/core/clock.h"

#include <mutex>

namespace qs::redis {

namespace {

/// About a millisecond of Redis's time.
constexpr auto keysPerScan = "500";
constexpr int scansPerStep = 4;
constexpr int briefSteps = 10;
constexpr Duration searchLasts = 1h;

} // namespace

struct KeySearch::Shared {
    mutable std::mutex mutex;
    QSet<QByteArray> keys;
    /// When a search last reached the end, by the steady clock.
    std::optional<Duration> completed;
};

KeySearch::KeySearch(Client& client, QByteArray pattern) : m_client(client), m_pattern(std::move(pattern))
{
    static std::mutex mutex;
    static QHash<QString, std::weak_ptr<Shared>> all;
    const std::scoped_lock lock(mutex);
    std::weak_ptr<Shared>& known = all[client.address().identity() + m_pattern];
    m_shared = known.lock();
    if (!m_shared)
        known = m_shared = std::make_shared<Shared>();
}

QByteArray KeySearch::literally(const QByteArray& text)
{
    QByteArray pattern;
    for (const char each : text)
        pattern.append(QByteArrayView("*?[]\\").contains(each) ? "\\" : "").append(each);
    return pattern;
}

bool KeySearch::step()
{
    for (int scan = 0; scan < scansPerStep; ++scan) {
        const Reply reply = m_client.run({"SCAN", m_cursor, "MATCH", m_pattern, "COUNT", keysPerScan});
        m_cursor = reply[0].bytes.isEmpty() ? "0" : reply[0].bytes;
        const std::scoped_lock lock(m_shared->mutex);
        for (const Reply& key : reply[1].items)
            m_shared->keys << key.bytes;
        if (m_cursor == "0") {
            m_shared->completed = Clock().steady();
            return true;
        }
    }
    return false;
}

void KeySearch::searchBriefly()
{
    int steps = 0;
    while (steps < briefSteps && !step())
        ++steps;
}

void KeySearch::searchAll()
{
    const auto isRecent = [this] {
        const std::scoped_lock lock(m_shared->mutex);
        return m_shared->completed > Clock().steady() - searchLasts;
    };
    searchBriefly();
    while (!isRecent())
        step();
}

QByteArrayList KeySearch::found() const
{
    const std::scoped_lock lock(m_shared->mutex);
    QByteArrayList keys = m_shared->keys.values();
    std::ranges::sort(keys);
    return keys;
}

void KeySearch::add(const QByteArray& key)
{
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->keys << key;
}

void KeySearch::forget(const QByteArray& key)
{
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->keys.remove(key);
}

} // namespace qs::redis
