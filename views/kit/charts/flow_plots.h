#pragma once

#include "model/domain/flow/course.h"
#include "views/kit/charts/plot.h"

/// The charts that a queue's or a task's course gives.
namespace qs::plots {

/// In, done and failed.
Plot jobs(const flow::Course& course);
Plot arrivals(const flow::Course& course);
Plot failures(const flow::Course& course);
Plot waiting(const flow::Course& course);
/// Where starts are not known, each of these two gives the time from due to done.
Plot wait(const flow::Course& course);
Plot runTime(const flow::Course& course);
/// Busy, and needed unless more would not help.
Plot slotUse(const flow::Course& course, bool withNeeded);

} // namespace qs::plots
