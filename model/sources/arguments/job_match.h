#pragma once

#include "model/domain/core/listing.h"
#include "model/domain/core/secrets.h"
#include "model/domain/records/job.h"

namespace qs {

/// The parts of a job that a listing leaves out and a search needs.
struct SearchedTexts {
    QByteArray payload;
    QString error;
    /// As for `argumentsIn`.
    QString argumentsAt;
    /// They stand in where the payload cannot be read.
    QList<Argument> storedArguments;
};

/// Whether the job has the query's `arguments` and `text`. If so, and the query asks for them, it gets its arguments
/// and is told what matched.
bool admit(Job& job, const SearchedTexts& texts, const JobQuery& query, const SecretFilter& secrets = {});

/// Letters and digits that a payload holds as they are if it has this value, however it is quoted and escaped. Empty if
/// there are none.
QString plainPartOf(const QString& value);

} // namespace qs
