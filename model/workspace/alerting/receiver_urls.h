#pragma once

#include "model/alerts/alert_store.h"

/// The URLs that were pasted into the window. Each is kept in the keychain, or else in a private file of its own. Every
/// call blocks.
namespace qs::receiver_urls {

/// Keeps the URL and saves the receiver: both or neither.
void addReceiver(AlertStore& store, const QString& name, Receiver::Kind kind, const QString& url, bool mayUseKeychain);
/// Also forgets its URL, if we keep it. A file of the user's stays.
void removeReceiver(AlertStore& store, const QString& name);
/// For a watcher that must send while nobody is logged in, when the keychain is locked.
void moveToFiles(AlertStore& store);

/// A `KeychainReader`. It remembers what it has read, since the keychain may be locked by the time of an alert.
QString fromKeychain(const Receiver& receiver);
bool isInOurFile(const Receiver& receiver);

} // namespace qs::receiver_urls
