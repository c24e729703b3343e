#pragma once

#include "model/domain/diagnosis/catalogue/kind_info.h"

namespace qs {

/// In the order of `FindingKind`.
const QList<KindInfo>& catalogue();
const KindInfo& infoOf(FindingKind kind);
/// It declares nothing if the finding has no kind, or one that only a later release knows.
const KindInfo& infoOf(const Finding& finding);
QString idOf(FindingKind kind);
bool operator==(const QString& id, FindingKind kind);

/// Runs the kind's rules.
QList<Finding> findingsOf(const KindInfo& kind, const Assessment& assessment);
/// Those that were raised.
QList<Finding> present(const QList<std::optional<Finding>>& found);

/// Gives the finding the command for its action, or the system's own advice if the source lacks that action. A command
/// that a doubt would block is left out, and the advice names the doubt.
void completeRemedy(Finding& finding, const Assessment& assessment);
/// For `amendsRemedy`: evicting stale workers starts no new ones, so their finding gets the command that does.
void lendStartCommand(Finding& root, const Finding& own);
/// Makes notices of the findings that follow from another, and lists them under it.
void linkToRootCauses(Assessment& assessment);

/// docs/reference/findings.md.
QString findingsReference();

} // namespace qs
