#pragma once

#include "model/db/inspection/fingerprint.h"
#include "model/sources/source.h"

namespace qs {

/// How a system is recognised and opened. Each system declares its own, and sets only what applies to it.
struct Detector {
    /// As an address names it.
    const char* id = nullptr;
    const char* name = nullptr;
    /// One that only this system has.
    const char* table = nullptr;

    /// Whether the address can mean nothing but this system.
    bool (*claims)(const db::Address&) = nullptr;
    /// Over connections of its own. Null if the database does not hold the system.
    std::unique_ptr<Source> (*open)(const db::Address&) = nullptr;
    /// Takes over a SQL connection if the database holds the system; otherwise returns null and leaves it.
    std::unique_ptr<Source> (*takeOver)(std::unique_ptr<db::Connection>&, const db::Address&) = nullptr;
    /// For an address that it claims, where model/db has no client for that.
    db::Fingerprint (*readFingerprint)(const db::Address&, const db::Deadlines&) = nullptr;
};

} // namespace qs
