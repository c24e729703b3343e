#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"

#include <QJsonObject>

/// A frame holds its rows by their names, so the order in which the source gave them is stored beside it.
namespace qs::row_order {

QJsonObject of(const Assessment& assessment);

/// Lists that the order does not name stay as they are.
void restore(Assessment& assessment, const QJsonObject& order);

/// First the `newest`, then the others by their age, those of one state in the order given.
void restore(QList<JobDetail>& jobs, const QStringList& newest);

} // namespace qs::row_order
