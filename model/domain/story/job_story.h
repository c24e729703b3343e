#pragma once

#include "model/domain/incidents/incident.h"
#include "model/domain/records/job.h"

#include <QTimeZone>

namespace qs {

struct Assessment;

/// One of our own guarded actions, as far as it concerned one job.
struct JobAction {
    Instant at;
    QString receipt;
    /// "Retry 3 jobs".
    QString title;
    QString who;
    QString reason;
    /// What became of this job.
    Phrase note;
    bool skipped = false;
};

/// What QueueScope itself remembers of a job.
struct JobRecords {
    QList<JobAction> actions;
    /// Empty until they have been read.
    std::optional<QList<Incident>> incidents;
    /// What could not be read, a sentence each.
    Phrases gaps;
};

struct StoryLine {
    /// Words of the line that name something, or that stand out.
    struct Mention {
        enum class Kind { Queue, Worker, Job, HoldKey, Schedule, Workflow, Receipt, Incident, Failure, Success };

        Kind kind;
        QString words;
        QString id;
        /// Where the words are in the line.
        qsizetype start = 0;
    };

    /// Empty where the rows do not tell, and for how things stand now.
    Timestamp time;
    QString text;
    QList<Mention> mentions;
};

/// What happened to a job, in order, and then how it stands. It tells only what the rows and records show.
QList<StoryLine> storyOf(const JobDetail& detail, const JobRecords& records, const Assessment& assessment);

struct ToldJob {
    QString source;
    Job job;
    QList<StoryLine> story;
};

/// Plain text, the oldest job first, with no secrets. Of the arguments it names only those that were searched for.
QString ticketText(QList<ToldJob> jobs, const QTimeZone& zone);

} // namespace qs
