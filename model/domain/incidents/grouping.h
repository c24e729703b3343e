#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/domain/incidents/incident.h"

/// Makes incidents of episodes. A new incident has no id yet.
namespace qs::incidents {

/// The root causes that an assessment warns of, as episodes that go on.
QList<Episode> watchedEpisodes(const Assessment& assessment);

/// Carries on the watched episodes that are among `present`, ends the others, and places the new ones. `watchedSince`
/// is when this program's unbroken watching began.
void followFindings(QList<Incident>& incidents, const QList<Episode>& present, Instant watchedSince, Instant now);

/// Places episodes that were found in the flow. An incident that has settled keeps those that it has.
void addEpisodes(QList<Incident>& incidents, const QList<Episode>& found, Instant watchedSince);

/// Its jobs were counted long enough after its end for nothing more to join it.
bool hasSettled(const Incident& incident);

/// From the start of its first episode to the end of its last, which may be more than the rows confirm.
TimeRange extentOf(const Incident& incident);

bool isFailing(const Episode& episode);
bool haveOneSymptom(const Episode& one, const Episode& other);

/// Its errors whose text is stored, or all if there is no such.
QList<IncidentCause> knownErrorsOf(const Incident& incident);
/// From its first failure to its last.
std::optional<TimeRange> failureTimeOf(const Incident& incident);

/// Works out its times, title, scope and counts, and its causes other than errors.
void summarise(Incident& incident);

} // namespace qs::incidents
