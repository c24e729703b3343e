#pragma once

#include "model/domain/core/secrets.h"
#include "model/domain/records/finding.h"

namespace qs {

/// The finding with no command if that holds a secret, and with advice that then says where to get it.
Finding withoutSecretCommand(Finding finding, const SecretFilter& filter);

/// The words of a finding as they may leave this machine: with no secret, and no error text of the watched system.
struct ToldFinding {
    /// `source` is how the command line would name the source.
    ToldFinding(const Finding& finding, const SecretFilter& filter, const QString& source = {});

    QString title;
    QString evidence;
    QStringList consequences;
    QString remedy;
    QString command;
};

} // namespace qs
