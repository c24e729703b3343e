#pragma once

#include "app/cli/arguments/open_source.h"
#include "model/domain/records/silence.h"

namespace qs::cli {

/// The source as a command that is to be copied must name it, with the settings that its verdicts rest on.
QString sourceInCommands(const OpenSource& open, const Arguments& arguments);

void printChain(const QList<Step>& steps);
void printRemedy(const Finding& finding, const QString& source);
/// A root cause, with its chain, consequences and remedy.
void printFinding(const Finding& finding, const Assessment& assessment, const QString& source,
                  const QList<Silence>& silences = {});
QJsonObject findingJson(const Finding& finding, const QString& source, const QList<Silence>& silences = {});

} // namespace qs::cli
