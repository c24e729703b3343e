#pragma once

#include "model/db/redis/client.h"

#include <QSet>

namespace qs::redis {

/// Looks for keys by a pattern with SCAN, a little at a time. What it finds, it shares with the program's other
/// connections to that database, so that only the first of them has to go through all keys.
class KeySearch {
public:
    KeySearch(Client& client, QByteArray pattern);

    /// As a pattern that matches only this text.
    static QByteArray literally(const QByteArray& text);

    /// Goes through a few thousand more keys, and begins anew after the last. Returns whether it reached that.
    bool step();
    /// Through all of a small database, and a part of a large one.
    void searchBriefly();
    /// Through all keys, unless that was done lately.
    void searchAll();
    /// Some may have gone since.
    QByteArrayList found() const;
    void add(const QByteArray& key);
    void forget(const QByteArray& key);

private:
    struct Shared;

    Client& m_client;
    QByteArray m_pattern;
    QByteArray m_cursor = "0";
    std::shared_ptr<Shared> m_shared;
};

} // namespace qs::redis
