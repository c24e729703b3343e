#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"

namespace qs {

/// Finds the job that a hold names, already judged.
using HolderLookup = std::function<std::optional<Job>(const QString& id)>;

/// Among the claims and the summary's holders.
std::optional<Job> holderNamed(const QString& id, const Assessment& assessment);

/// The job, what it waits for or runs on, what that waits for, and so on to the root cause.
QList<Step> chainFrom(const Job& job, const Assessment& assessment, const HolderLookup& find = {});
QList<Step> chainFrom(const Hold& hold, const Assessment& assessment, const HolderLookup& find = {});

Phrase adviceOnCircles();

/// A step's heading, with the words that tie it to the step before.
QString headingOf(const QList<Step>& steps, qsizetype place);
/// Empty for a step that has no state of its own.
QString stateLabelOf(const Step& step);

/// Why one job is not done, and what helps.
struct Explanation {
    QList<Step> steps;
    /// Only its remedy is set.
    Finding remedy;
};

Explanation explainJob(const JobDetail& detail, const Assessment& assessment);

/// Why a queue is as it is: the worst finding about it, or else its oldest hold, or else its state. The remedy is that
/// of the root cause.
Finding explainQueue(const JudgedQueue& queue, const Assessment& assessment);

} // namespace qs
