#include "model/sources/profile/drafting/usual_words.h"
#include "model/domain/core/tr.h"
#include <QHash>
#include <QMap>
#include <QRegularExpression>

namespace qs::profile::drafting {

namespace {

QString timeNamed(const QString& stems)
{
    return "(date|time|dt|ts)?(" + stems + ")(at|on|ts|time|date|stamp|dttm|dt|utc|gmt|ms|millis|epoch|unix)*";
}

struct StateWords {
    Meaning meaning;
    const char* common;
    const char* rarer;
    const char* ambiguous;
};

const QList<StateWords>& stateWords()
{
    using enum Meaning;
    static const QList<StateWords> all{
        {Waiting, "pending queued new waiting",
         "ready todo available created enqueued unprocessed unsent notstarted inqueue runnable unclaimed wait",
         "open idle inactive initial init submitted received accepted requested due"},
        {Scheduled, "scheduled", "delayed", "planned sleeping postponed snoozed"},
        {Retrying, "retry retrying", "retryable upforretry retrypending pendingretry retryscheduled willretry backoff",
         "requeued rescheduled"},
        {Held, "", "", "paused blocked held hold onhold suspended awaiting deferred draft disabled"},
        {Running, "running processing in_progress",
         "working active started doing executing locked claimed reserved busy taken sending leased inflight picked publishing delivering",
         "acquired assigned dispatched starting connecting cancelling canceling aborting stopping"},
        {Done, "done completed succeeded success",
         "finished successful complete processed sent delivered ok published handled executed",
         "closed ended archived resolved acked"},
        {Failed, "failed error dead",
         "errored failure fail discarded buried deadletter deadlettered dlq exhausted crashed permanentlyfailed failedpermanently fatal",
         "timeout timedout missed expired lost abandoned rejected killed bounced invalid poison"},
        {Cancelled, "cancelled canceled", "aborted revoked", "skipped deleted removed stopped ignored terminated"},
    };
    return all;
}

} // namespace

const QList<Purpose>& purposes()
{
    using enum Purpose::Holds;
    static const QList<Purpose> all{
        {"id", Key, {"id"}},
        {"state",
         States,
         {"(current)?(status|state|stat)(name|code|id)?", ".+(status|state)|(status|state).+|phase|stage"}},
        {"created",
         PastTimes,
         {timeNamed("created|creation|create|inserted|insert|ins"),
          timeNamed("enqueued|enqueue|queued|pushed|added|submitted|received|requested|occurred") + "|timestamp"}},
        {"due",
         Times,
         {timeNamed(
             "run|due|available|scheduled|schedule|visible|nextrun|execute|execution|nextexecution|process|perform|ready|eta|send|deliver|fire|nextfire|delayed|vt|notbefore|scheduledfor|delay(ed)?until|(run|process|start|execute|visible|available|deliver|send)after")}},
        {"retry_due", Times, {timeNamed("next(retry|attempt|try)|retry(after)?")}},
        {"claimed",
         PastTimes,
         {timeNamed("locked|lock|claimed|reserved|leased|picked|pickedup|taken|fetched|dequeued|acquired|checkedout"),
          timeNamed(
              "(last|processing|run|execution)?(started|start)|began|begin|beg|(last)?attempted|lastattempt|processing|performed")}},
        {"lease",
         Times,
         {timeNamed(
             "(lock|locked|lease|leased|claim|claimed|reserved|reservation|processing|grabbed)(until|till|expires?|expiry|expiration|deadline)")}},
        {"heartbeat", PastTimes, {timeNamed("(last|latest)?(heartbeat|beat|ping|keepalive)")}},
        {"finished",
         PastTimes,
         {timeNamed("finished|finish|completed?|completion|done|ended|end|succeeded|finalized"),
          timeNamed("processed|sent|published|handled|executed|dispatched|acked|consumed|delivered")}},
        {"failed", PastTimes, {timeNamed("failed|dead|discarded|buried|gaveup|deadlettered")}},
        {"cancelled", PastTimes, {timeNamed("cancell?ed|aborted|revoked")}},
        {"updated",
         PastTimes,
         {timeNamed("(status|state)(changed|updated)"), timeNamed("(last)?(updated?|modified|changed)")}},
        {"running_flag", Flags, {"(is)?(picked|locked|running|claimed|reserved|processing|inprogress|taken|busy)"}},
        {"done_flag", Flags, {"(is)?(done|processed|completed?|finished|sent|published|handled)"}},
        {"failed_flag", Flags, {"(is|has)?(failed|dead)"}},
        {"max_attempts",
         Numbers,
         {"max(imum)?(attempts|tries)|attempts?(limit|max)", "max(imum)?retr(y|ies)(count)?|retrylimit"}},
        {"attempts",
         Numbers,
         {"(num|n|numberof)?(attempts?|tries)(count|made|number|no)?",
          "(num|n)?retr(y|ies)|(retry|try|fail|failure|error|executions?|read|receive|delivery)(count|ct|number)|(consecutive)?failures"}},
        {"timeout", Numbers, {"(timeout|expire|maxruntime)(in)?(seconds|secs?|s)"}},
        {"priority", Numbers, {"priority|prio"}},
        {"group", Names, {"queue(name|id)?|qname", "(channel|tube|group|lane|pool)(name|id)?"}},
        {"error",
         Text,
         {"(last)?(error|exception|failure|err|fail)s?(message|msg|text|reason|details?|info)?",
          ".*(error|exception).*", ".*(traceback|stacktrace|backtrace).*"}},
        {"output", Text, {"result|output|return(message|value)"}},
        {"worker",
         Anything,
         {"(lock|locked|claimed|reserved|leased|picked|taken|processed|attempted)by(id)?|(lock|lease)(owner|holder)",
          "worker(id|key|host|name|pid)|host(name)?|node(id)?|runner(id)?|consumer(id)?"}},
        {"task",
         Names,
         {"(task|job)(name|type|class|kind|path|code|identifier|signature)?|(worker)?class(name)?|kind|hook|callable|(handler|actor|func|function)(name|class|path)?",
          "(event|message|action|command|method|operation|template|workflow)(name|type)?|type|name|cmd|proc|topic|worker",
          ".+(type|kind|class)|taskid"}},
        {"payload",
         Anything,
         {"payload(json)?|args|arguments|params|parameters|data|body|input|kwargs",
          "message|content|handler|.*(payload|args|params|json|data)"}},
    };
    return all;
}

const Purpose& purposeOf(const QString& key)
{
    return *std::ranges::find(purposes(), key, &Purpose::key);
}

qsizetype Purpose::rankOf(const QString& plain) const
{
    const auto found = std::ranges::find_if(patterns, [&](const QString& pattern) { return fits(plain, pattern); });
    return found == patterns.end() ? -1 : found - patterns.begin();
}

QString labelOfPurpose(const QString& key)
{
    const QMap<QString, QString> labels{{"id", Tr::tr("Id")},
                                        {"state", Tr::tr("State")},
                                        {"task", Tr::tr("Task")},
                                        {"group", Tr::tr("Queue")},
                                        {"created", Tr::tr("Created at")},
                                        {"due", Tr::tr("Due at")},
                                        {"retry_due", Tr::tr("Next attempt at")},
                                        {"claimed", Tr::tr("Started at")},
                                        {"lease", Tr::tr("Locked until")},
                                        {"heartbeat", Tr::tr("Heartbeat")},
                                        {"finished", Tr::tr("Finished at")},
                                        {"failed", Tr::tr("Failed at")},
                                        {"cancelled", Tr::tr("Cancelled at")},
                                        {"updated", Tr::tr("Changed at")},
                                        {"running_flag", Tr::tr("Is running")},
                                        {"done_flag", Tr::tr("Is done")},
                                        {"failed_flag", Tr::tr("Has failed")},
                                        {"max_attempts", Tr::tr("Most attempts")},
                                        {"attempts", Tr::tr("Attempts")},
                                        {"timeout", Tr::tr("Timeout in seconds")},
                                        {"priority", Tr::tr("Priority")},
                                        {"error", Tr::tr("Error")},
                                        {"output", Tr::tr("Result")},
                                        {"worker", Tr::tr("Worker")},
                                        {"payload", Tr::tr("Payload")}};
    return labels.value(key);
}

QString plainName(const QString& name)
{
    static const QRegularExpression between(R"([^\p{L}\p{N}]+)");
    return name.toLower().remove(between);
}

QStringList wordsOf(const QString& name)
{
    static const QRegularExpression between(R"((?<=[a-z0-9])(?=[A-Z])|[^\p{L}\p{N}]+)");
    return QString(name).replace(between, " ").toLower().split(' ', Qt::SkipEmptyParts);
}

bool fits(const QString& text, const QString& pattern)
{
    // Compiling a pattern costs far more than matching a name.
    thread_local QHash<QString, QRegularExpression> compiled;
    if (!compiled.contains(pattern))
        compiled.insert(pattern, QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
    return compiled[pattern].match(text).hasMatch();
}

std::optional<UsualMeaning> usualMeaningOf(const QString& value)
{
    static const QHash<QString, UsualMeaning> byWord = [] {
        QHash<QString, UsualMeaning> all;
        for (const StateWords& each : stateWords()) {
            for (const char* words : {each.common, each.rarer, each.ambiguous}) {
                for (const QString& word : QString(words).split(' ', Qt::SkipEmptyParts))
                    all.insert(plainName(word), {each.meaning, words != each.ambiguous});
            }
        }
        return all;
    }();
    const auto found = byWord.constFind(plainName(value));
    return found == byWord.cend() ? std::nullopt : std::optional(*found);
}

QStringList commonWordsFor(Meaning meaning)
{
    return QString(std::ranges::find(stateWords(), meaning, &StateWords::meaning)->common)
        .split(' ', Qt::SkipEmptyParts);
}

QString labelOfMeaning(Meaning meaning)
{
    return QStringList{Tr::tr("Waiting"), Tr::tr("Scheduled"), Tr::tr("Retrying"), Tr::tr("Held back"),
                       Tr::tr("Running"), Tr::tr("Done"),      Tr::tr("Failed"),   Tr::tr("Cancelled")}
        .at(static_cast<int>(meaning));
}

} // namespace qs::profile::drafting
