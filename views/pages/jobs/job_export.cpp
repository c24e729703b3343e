#include "views/pages/jobs/job_export.h"
#include "model/db/files/output_file.h"
#include "model/domain/core/csv.h"
#include "model/domain/core/tr.h"
#include "model/domain/fields/record_fields.h"
#include "views/kit/files.h"
#include "views/kit/preferences.h"
#include "views/kit/widgets/parts.h"
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QProgressBar>
#include <QProgressDialog>

namespace qs {

namespace {

class JobExport : public QProgressDialog {
public:
    JobExport(SourcePage& page, ListJobs list, JobQuery query, std::optional<Count> total, QString path)
        : QProgressDialog(&page), m_page(page), m_viewState(page.viewState()), m_list(std::move(list)),
          m_query(std::move(query)), m_path(std::move(path)), m_status(ui::paragraph(Tr::tr("Reading…")))
    {
        setObjectName("jobExport");
        setWindowTitle(Tr::tr("Export jobs"));
        m_status->setObjectName("exportStatus");
        setLabel(m_status);
        setAutoClose(false);
        setAutoReset(false);
        setMaximum(total && !total->capped ? static_cast<int>(total->value) : 0);
        setMinimumWidth(420);
        connect(this, &QProgressDialog::canceled, this, &QObject::deleteLater);
        m_query.page = {.limit = 2500};
        m_query.withArguments = false;
        open();
        readPage();
    }

private:
    void readPage()
    {
        if (!m_viewState.canList()) {
            fail(Tr::tr("These rows are shown only while the view is live."));
            return;
        }
        m_list(m_query, this, [this](const Result<Page<Job>>& page) {
            if (!page) {
                fail(page.error().message());
                return;
            }
            m_written += page->items.size();
            m_query.page.after = page->next;
            m_executor.run([file = m_file, path = m_path, part = *page] { write(*file, path, part); }, this,
                           [this](const Result<void>& written) { goOn(written); });
        });
    }

    static void write(std::optional<db::OutputFile>& file, const QString& path, const Page<Job>& page)
    {
        // The byte-order mark tells spreadsheets that this is UTF-8.
        QString csv = file ? QString() : QChar(QChar::ByteOrderMark) + csvRecord(jobFields().listedNames());
        db::OutputFile& output = file ? *file : file.emplace(path, db::OutputFile::Kind::Text);
        for (const Job& job : page.items) {
            QStringList cells;
            std::ranges::transform(jobFields().list(job), std::back_inserter(cells), plainText);
            csv += csvRecord(cells);
        }
        output.write(csv.toUtf8());
        if (page.next.isEmpty())
            output.commit();
    }

    void goOn(const Result<void>& written)
    {
        if (!written) {
            fail(written.error().message());
            return;
        }
        if (m_query.page.after.isEmpty()) {
            end(Tr::tr("Wrote %Ln {job|jobs} to %1.", nullptr, m_written).arg(m_path), Severity::Fine);
            return;
        }
        m_status->setText(Tr::tr("%Ln {job|jobs} so far…", nullptr, m_written));
        findChild<QProgressBar*>()->setValue(static_cast<int>(std::min<qint64>(m_written, maximum())));
        readPage();
    }

    void fail(const QString& cause) { end(Tr::tr("Nothing was written. %1").arg(cause), Severity::Critical); }

    void end(const QString& outcome, Severity severity)
    {
        emit m_page.outcomeKnown(outcome, severity);
        hide();
        deleteLater();
    }

    SourcePage& m_page;
    const SourceViewState& m_viewState;
    ListJobs m_list;
    JobQuery m_query;
    QString m_path;
    QLabel* m_status;
    qint64 m_written = 0;
    std::shared_ptr<std::optional<db::OutputFile>> m_file = std::make_shared<std::optional<db::OutputFile>>();
    SerialExecutor m_executor{[] {}};
};

} // namespace

void exportJobs(SourcePage& page, const ListJobs& list, const JobQuery& query, std::optional<Count> total)
{
    const SourceViewState& viewState = page.viewState();
    files::askWhereToSave(&page, files::suggestion(viewState.monitor().config().name + "-jobs", viewState.now(), "csv"),
                          Tr::tr("CSV files"), [&page, list, query, total](const QString& path) {
                              new JobExport(page, list, query, total, path);
                          });
}

void copyForTicket(StoryReader& reader, const QList<FoundJob>& jobs, const std::function<void(const QString&)>& done)
{
    reader.tell(jobs.mid(0, mostJobsInATicket), [done, asked = jobs.size()](const QList<ToldJob>& told) {
        QApplication::clipboard()->setText(ticketText(told, ui::zone()));
        done(told.size() < asked
                 ? Tr::tr("Copied only the first %1 of %2 jobs for a ticket.").arg(told.size()).arg(asked)
                 : Tr::tr("Copied %Ln {job|jobs} for a ticket.", nullptr, told.size()));
    });
}

} // namespace qs
