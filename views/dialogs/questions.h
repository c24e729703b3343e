#pragma once

#include "views/source_view_state.h"

class QWidget;

/// The small dialogs. Each calls back only if the operator goes on.
namespace qs::ask {

/// Reads a time as the window shows it, an RFC 3339 instant, or how long before `now`. Throws if it is none of these.
Instant pastInstant(const QString& typed, Instant now);

/// Which hosts were restarted, and when.
void restart(const SourceViewState& viewState, QWidget* parent, const std::function<void(const Intent&)>& then);
/// How old a finished job must be to go.
void cleanupAge(const SourceViewState& viewState, const Intent& cleanup, QWidget* parent,
                const std::function<void(const Intent&)>& then);
void password(const SourceConfig& config, QWidget* parent,
              const std::function<void(const QString&, bool remember)>& then);
void confirmation(const QString& title, const QString& text, const QString& goOnText, QWidget* parent,
                  const std::function<void()>& then, const QStringList& listed = {});

} // namespace qs::ask
