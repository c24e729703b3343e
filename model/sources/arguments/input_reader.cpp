#include "model/sources/arguments/input_reader.h"

#include "model/sources/arguments/job_arguments.h"
#include "model/sources/judged_listings.h"

namespace qs {

JobInputs readInputs(Source& source, const ReadContext& context, const QStringList& ids, qsizetype mostBytes)
{
    JobInputs inputs;
    auto* reader = source.ability<InputReader>();
    if (reader == nullptr) {
        // A snapshot has its jobs at hand, some with payloads.
        for (const QString& id : ids) {
            if (const auto detail = readJob(source, context, id); detail && !detail->payload.isEmpty())
                inputs.insert(id, {.arguments = argumentsIn(detail->payload.toUtf8())});
        }
        return inputs;
    }
    // The first few show how large the payloads are.
    constexpr qsizetype firstBatch = 20;
    constexpr qsizetype largestBatch = 500;
    qsizetype bytes = 1;
    for (qsizetype next = 0, size = firstBatch; next < ids.size() && bytes < mostBytes;) {
        const JobInputs batch = reader->inputs(ids.mid(next, size), context);
        for (const JobInput& each : batch)
            bytes += each.bytes;
        inputs.insert(batch);
        next += size;
        size = std::clamp((mostBytes - bytes) * next / bytes, firstBatch, largestBatch);
    }
    return inputs;
}

} // namespace qs
