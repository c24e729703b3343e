#include "model/monitor/story_reader.h"
#include "model/domain/core/tr.h"
#include "model/monitor/job_records.h"

namespace qs {

namespace {

constexpr std::chrono::milliseconds longestTelling = 8s;

} // namespace

void StoryReader::readRecords(const Monitor& monitor, const Job& job,
                              const std::function<void(const JobRecords&)>& reply)
{
    const QString journal = monitor.isSnapshot() ? QString() : monitor.environment().historyFiles.journalPath;
    m_executor.run([recording = monitor.recording(), journal, job] { return readJobRecords(job, *recording, journal); },
                   this, [reply](const Result<JobRecords>& records) { reply(records.value_or(JobRecords())); });
}

void StoryReader::tell(const QList<FoundJob>& jobs, const std::function<void(const QList<ToldJob>&)>& reply)
{
    struct Telling {
        QList<ToldJob> told;
        qsizetype awaited = 0;
        bool over = false;
    };
    const auto telling = std::make_shared<Telling>();
    const auto finish = [telling, reply] {
        if (!std::exchange(telling->over, true))
            reply(telling->told);
    };
    for (const FoundJob& each : jobs) {
        const AssessmentPtr assessment = each.monitor ? each.monitor->assessment() : nullptr;
        if (!assessment)
            continue;
        const qsizetype place = telling->told.size();
        const JobRecords unread{.gaps = {Tr::phrase("This is as it was last listed; it could not be read again.")}};
        telling->told << ToldJob{each.source, each.job, storyOf({each.job}, unread, *assessment)};
        if (each.monitor->error())
            continue;
        ++telling->awaited;
        const auto settle = [telling, finish] {
            if (--telling->awaited == 0)
                finish();
        };
        each.monitor->readJob(each.job.id, this, [=, this](const Result<std::optional<JobDetail>>& read) {
            auto detail = read.value_or(std::nullopt);
            if (!detail || !each.monitor) {
                settle();
                return;
            }
            // These say what was searched for.
            detail->job.arguments = each.job.arguments;
            readRecords(*each.monitor, detail->job, [=](const JobRecords& records) {
                telling->told[place] = {each.source, detail->job, storyOf(*detail, records, *assessment)};
                settle();
            });
        });
    }
    QTimer::singleShot(telling->awaited > 0 ? longestTelling : 0ms, this, finish);
}

} // namespace qs
