#pragma once

#include "model/db/address/address.h"
#include "model/domain/actions/action.h"
#include "model/domain/core/instant.h"
#include "model/domain/core/phrase.h"
#include "model/domain/core/states.h"
#include "model/domain/records/clues.h"
#include "model/domain/records/known_error.h"

#include "model/domain/records/hold.h"
#include "model/domain/records/upkeep.h"
#include <QSet>
#include <optional>

/// Watching a queue by a description of its tables, with no code of its own. docs/reference/profiles.md gives the
/// format.
namespace qs::profile {

inline constexpr int formatVersion = 3;

/// For a key of `Profile::actions`.
inline bool isOnWorker(const QString& action)
{
    const ActionInfo* known = actionWithId(action);
    return known != nullptr && known->target == ActionInfo::Target::Workers;
}

inline bool isOnQueue(const QString& action)
{
    const ActionInfo* known = actionWithId(action);
    return known != nullptr && known->target == ActionInfo::Target::Queues;
}

enum class Times { WithZone, Utc, Local, EpochSeconds, EpochMilliseconds };

/// A piece of SQL from a profile.
struct Fragment {
    QString text;
    int line = 0;
    /// For a time that is stored otherwise than the profile's.
    std::optional<Times> times;

    explicit operator bool() const { return !text.isEmpty(); }
};
/// By their keys in the file.
using Fields = QMap<QString, Fragment>;

struct TableSpec {
    /// As a default installation calls it.
    QString name;
    /// Those that tell it from another table of that name.
    QStringList columns;
    QStringList key;
    /// A write happens only while these are as they were when the row was judged.
    QStringList watch;
    int line = 0;
    bool optional = false;
};

struct Write {
    /// Its key under [tables].
    QString table;
    /// Chooses rows `r` of that table. Empty for the job's or worker's own row.
    Fragment rows;
    Fields set;
    int line = 0;
    /// `set` is a new row.
    bool inserts = false;
    bool deletes = false;
    /// The new row is a lock of the system, and is gone again when the write ends.
    bool isLock = false;
};

/// What an action does where `when` holds. The first case that fits applies.
struct Case {
    Fragment when;
    Phrase says;
    QList<Write> writes;
    /// For an eviction: what it does to a worker that lives.
    QString ifAlive;
    /// The table whose jobs it is for, by its key under [tables].
    QString table = "jobs";
    /// Under `held`: the worker is not evicted.
    bool refuses = false;
};

enum class IdType { Integer, Uuid, Text };

struct HoldSpec {
    /// Without its key and holder.
    Hold hold;
    Fragment when;
    Fragment key;
    Fragment holder;
    /// Added to the jobs' "from" wherever holds are read.
    Fragment join;
};

struct RoleSpec {
    /// Without what the rows tell.
    Role role;
    Fields fields;
};

struct FlawSpec {
    /// Without its rows.
    Flaw flaw;
    Fields fields;
};

/// A table that holds jobs.
struct JobPart {
    /// Its key under [tables].
    QString table;
    Fields fields;
    QMap<JobState, Fragment> states;
    IdType idType = IdType::Integer;
};

/// The mark of a version that cannot be read.
struct OldVersion {
    QString table;
    QStringList has;
    QStringList lacks;
    Phrase says;
};

/// The optional tables ("workers") and columns ("jobs.priority") that an installation has and lets us read.
using Features = QSet<QString>;

/// One profile, as it reads for one engine.
struct Profile {
    /// The file's name, less its ending.
    QString id;
    QString system;
    QList<db::Engine> engines;
    /// The first part of every table's name, where an installation may choose another.
    std::optional<QString> prefix;
    QMap<QString, TableSpec> tables;
    /// What comes before its table of jobs' own name in that name. Empty if it cannot be that table.
    std::optional<QString> prefixOf(const QString& table) const;
    Fragment detect;
    /// What its writer could not tell, in sentences, by the key that each is about.
    Fields unknown;

    Times times = Times::WithZone;
    std::optional<Duration> staleThreshold;
    std::optional<Duration> jobTimeout;
    bool heartbeatsDuringJobs = false;
    bool silentWhileDraining = false;
    bool registrationOptional = false;
    bool onlyDaemons = false;
    bool retakesExpiredClaims = false;
    bool retriesInNewRows = false;
    std::optional<Duration> pollInterval;
    /// Some column holds wall time in the source's zone.
    bool hasLocalTimes = false;
    /// A claim that names no worker has lost it, and is not merely anonymous.
    bool nullWorkerIsGone = false;
    IdType idType = IdType::Integer;

    /// `workers` and `schedules` are empty where the system has none.
    Fields workers;
    Fields jobs;
    Fields schedules;
    /// Where in a payload the arguments are.
    QString argumentsAt;
    /// A cron expression that restricts both fires only on days that match both.
    bool needsDayAndWeekday = false;
    /// How late a schedule may fire.
    std::optional<Duration> scheduleGrace;
    QMap<JobState, Fragment> states;
    /// The key under [tables] of the table that `jobs` reads.
    QString ownTable = "jobs";
    /// Further tables, which hold only jobs that have ended.
    QList<JobPart> endedJobs;
    /// Tables to which such jobs move after a while, and which are read only for the past.
    QList<JobPart> archives;
    /// Empty where the earlier attempts of a job are not kept.
    Fields attempts;
    /// Empty where only its task tells which schedule made a job.
    Fields firings;
    Fields queues;
    /// Why a job that has not begun cannot begin. The first that fits applies.
    QList<HoldSpec> holds;
    QList<RoleSpec> roles;
    QList<FlawSpec> flaws;
    QList<KnownError> errors;
    Retention retention;
    /// Holds if something is known to clear finished jobs.
    Fragment cleared;
    QMap<QString, Advice> advice;
    QList<OldVersion> oldVersions;
    /// Every feature that it asks about, and its text, to be read again once they are known.
    Features features;
    QString text;
    /// By the id of an `Action`, or `held`.
    QMap<QString, QList<Case>> actions;
    /// Takes the system's own lock on a job until the write ends, and is false if another has it.
    Fragment lock;
};

/// What an eviction does to each job of the worker.
inline constexpr auto held = "held";
/// As the value of a column: the key that the database gave the row that was inserted last.
inline constexpr auto newId = "{new_id}";
inline constexpr auto jobsTable = "jobs";
inline constexpr auto workersTable = "workers";

struct ProfileError {
    /// Zero for the file as a whole.
    int line = 0;
    QString message;

    /// "FILE:LINE: message".
    QString describe(const QString& path) const;
};

struct Parsed {
    /// Usable only if there is no mistake.
    Profile profile;
    QList<ProfileError> mistakes;
};

inline constexpr qint64 largestFile = 256 << 10;
inline constexpr qsizetype longestLine = 2000;

/// With no features given, it has them all.
Parsed parse(const QString& id, const QString& text, db::Engine engine, const std::optional<Features>& features = {});
/// Only its system, engines, tables and old versions, which takes a fraction of the time.
Profile outlineOf(const QString& id, const QString& text, db::Engine engine);
Parsed parseFile(const QString& path, db::Engine engine);

} // namespace qs::profile
