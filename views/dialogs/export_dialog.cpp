#include "model/domain/core/tr.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/form_dialog.h"
#include "views/dialogs/questions.h"
#include "views/kit/files.h"
#include "views/kit/preferences.h"
#include "views/kit/widgets/parts.h"
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProgressBar>

namespace qs {
namespace {

constexpr int progressSteps = 1000;

class ExportDialog : public FormDialog {
public:
    ExportDialog(ExportKind kind, const Workspace& workspace, const Monitor& current, std::optional<Incident> incident,
                 QWidget* parent, ExportDone done)
        : FormDialog("exportDialog", kind == ExportKind::Report ? Tr::tr("Save a report") : Tr::tr("Export a snapshot"),
                     Tr::tr("Export"), parent),
          m_isReport(kind == ExportKind::Report), m_current(current), m_incident(std::move(incident)),
          m_done(std::move(done))
    {
        for (const Monitor* monitor : workspace.monitors()) {
            m_monitors << monitor;
            auto* item = new QListWidgetItem(monitor->config().name, m_sources);
            item->setSizeHint({0, 24});
            const bool chosen = kind == ExportKind::AllLiveSources ? !monitor->isSnapshot() : monitor == &current;
            item->setCheckState(chosen ? Qt::Checked : Qt::Unchecked);
        }
        m_sources->setObjectName("exportSources");
        m_sources->setAccessibleName(Tr::tr("Sources"));
        m_sources->setFixedHeight((24 * std::min(m_sources->count(), 4)) + 12);
        for (const auto& [text, minutes] : QList<std::pair<QString, int>>{{Tr::tr("The last 15 minutes"), 15},
                                                                          {Tr::tr("The last hour"), 60},
                                                                          {Tr::tr("The last 6 hours"), 360},
                                                                          {Tr::tr("The last 24 hours"), 1440},
                                                                          {Tr::tr("From … to …"), 0}})
            m_range->addItem(text, minutes);
        m_range->setCurrentIndex(1);
        m_from->setText(ui::moment(current.now() - ExportRequest::usualLength));
        m_to->setPlaceholderText(Tr::tr("now"));
        m_note->setObjectName("note");
        m_note->setTabChangesFocus(true);
        m_note->setFixedHeight(56);
        m_note->setPlaceholderText(Tr::tr("What you saw, for whoever opens it"));
        m_path->setText(
            files::suggestion(current.config().name, m_incident ? m_incident->began : current.now(), suffix()));
        m_contents->setObjectName("contents");
        m_progress->setRange(0, progressSteps);
        m_progress->setTextVisible(false);
        m_progress->hide();

        m_fields = ui::widget(buildForm());
        m_payloads->setHidden(m_isReport);
        connect(m_sources, &QListWidget::itemChanged, this, &ExportDialog::describe);
        connect(m_range, &QComboBox::currentIndexChanged, this, &ExportDialog::describe);
        for (const QCheckBox* box : {m_payloads, m_errors})
            connect(box, &QCheckBox::toggled, this, &ExportDialog::describe);
        describe();
        setMinimumWidth(740);
        connect(&current, &QObject::destroyed, this, &QObject::deleteLater);
        ask(ui::column(
                {m_fields,
                 ui::frame("card", ui::column({ui::label(Tr::tr("The file will hold"), "strong"), m_contents}, 4)),
                 m_progress}),
            [this] { start(); });
    }

    ~ExportDialog() override { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(ExportDialog)

    /// While writing, this stops and keeps the dialog.
    void reject() override
    {
        // A second Cancel does not wait for a source that hangs.
        if (!m_busy || !m_stop.request_stop())
            FormDialog::reject();
    }

private:
    QLayout* buildForm()
    {
        auto* choose = ui::button(Tr::tr("Choose…"), "choosePath");
        connect(choose, &QPushButton::clicked, this, [this] {
            files::askWhereToSave(this, m_path->text(),
                                  m_isReport ? Tr::tr("Web pages") : Tr::tr("QueueScope snapshots"),
                                  [this](const QString& path) { m_path->setText(m_mayReplace = path); });
        });
        auto* form = new QFormLayout;
        form->setContentsMargins({});
        if (m_incident)
            form->addRow(Tr::tr("Incident"), ui::label(m_current.config().name + ": " + m_incident->title.text()));
        form->addRow(Tr::tr("&Sources"), m_sources);
        QBoxLayout* history = ui::row({m_range, ui::Grow{m_from}, ui::Grow{m_to}});
        form->addRow(Tr::tr("History"), history);
        // An incident says which source and which time.
        form->setRowVisible(m_sources, !m_incident);
        form->setRowVisible(history, !m_incident);
        form->addRow(Tr::tr("Also include"), ui::row({m_payloads, m_errors, ui::Stretch()}, 16));
        form->addRow(Tr::tr("&Note"), m_note);
        QLabel* file = ui::label(Tr::tr("&File"));
        file->setBuddy(m_path);
        form->addRow(file, ui::row({ui::Grow{m_path}, choose}));
        return form;
    }

    ExportRequest request() const
    {
        const Instant now = m_current.now();
        ExportRequest made{.path = files::absolute(m_path->text(), suffix()),
                           .note = m_note->toPlainText().trimmed(),
                           .includes = {m_payloads->isChecked(), m_errors->isChecked()},
                           .now = m_current.clock().now(),
                           .incident = m_incident,
                           .zone = ui::zone()};
        const int minutes = m_range->currentData().toInt();
        if (!m_incident)
            made.from = minutes > 0 ? now - std::chrono::minutes(minutes) : ask::pastInstant(m_from->text(), now);
        if (minutes == 0 && !m_to->text().trimmed().isEmpty())
            made.to = ask::pastInstant(m_to->text(), now);
        for (int row = 0; row < m_sources->count(); ++row) {
            if (const Monitor* monitor = m_monitors[row];
                monitor != nullptr && m_sources->item(row)->checkState() == Qt::Checked)
                made.sources << ExportedSource{monitor->config(), monitor->assessment(), monitor->recording()};
        }
        if (made.sources.isEmpty())
            throw Error(ErrorKind::BadInput, Tr::tr("Tick at least one source."));
        return made;
    }

    QString suffix() const { return m_isReport ? "html" : "qscope"; }

    void describe()
    {
        const bool custom = m_range->currentData().toInt() == 0;
        m_from->setVisible(custom);
        m_to->setVisible(custom);
        qint64 workers = 0;
        qint64 findings = 0;
        for (int row = 0; row < m_sources->count(); ++row) {
            if (m_monitors[row] && m_monitors[row]->assessment() && m_sources->item(row)->checkState() == Qt::Checked) {
                workers += m_monitors[row]->assessment()->workers.size();
                findings += m_monitors[row]->assessment()->findings.size();
            }
        }
        m_contents->setText(
            "• " +
            QStringList{
                Tr::tr("%1 and %2, with host names; each source's address, settings and clocks.")
                    .arg(Tr::tr("%Ln {worker|workers}", nullptr, workers),
                         Tr::tr("%Ln {finding|findings}", nullptr, findings)),
                m_isReport ? Tr::tr("Each incident with its toll, causes, chart and order of events, as one web page.")
                           : Tr::tr("Up to %L1 jobs of each state, with task, group and reference; up to %L2 timers.")
                                 .arg(ExportRequest::mostJobsPerState)
                                 .arg(ExportRequest::mostTimers),
                Tr::tr(
                    "What was recorded in that time, incidents, notes, and the receipts of actions with who took them and why."),
                Inclusions{m_payloads->isChecked(), m_errors->isChecked()}.describe(),
                m_payloads->isChecked() || m_errors->isChecked()
                    ? Tr::tr(
                          "Never a source's password. What looks like a credential is blanked, but read the texts before you share them.")
                    : Tr::tr("Never a password.")}
                .join("\n• "));
    }

    void start()
    {
        const ExportRequest wanted = request();
        m_stop = {};
        setBusy(true);
        const auto report = [this, deliver = m_executor.poster()](double share) {
            deliver([this, share] { m_progress->setValue(qRound(share * progressSteps)); });
        };
        m_executor.run(
            [wanted, report, write = m_isReport ? exportReport : exportSnapshot,
             opener = m_current.environment().opener, stop = m_stop.get_token(), agreed = m_mayReplace] {
                if (wanted.path != agreed && QFileInfo::exists(wanted.path))
                    throw Error(ErrorKind::Conflict, Tr::tr("%1 exists. Export again to replace it.").arg(wanted.path));
                return write(wanted, opener, stop, report);
            },
            this,
            [this, path = wanted.path](const Result<ExportResult>& result) {
                setBusy(false);
                if (result) {
                    accept();
                    m_done(path, *result);
                    return;
                }
                if (result.error().kind() == ErrorKind::Conflict)
                    m_mayReplace = path;
                showProblem(result.error().message());
            });
    }

    void setBusy(bool busy)
    {
        m_busy = busy;
        m_fields->setEnabled(!busy);
        goOnButton()->setEnabled(!busy);
        m_progress->setValue(0);
        m_progress->setVisible(busy);
    }

    bool m_isReport;
    QList<QPointer<const Monitor>> m_monitors;
    const Monitor& m_current;
    std::optional<Incident> m_incident;
    ExportDone m_done;
    QListWidget* m_sources = new QListWidget;
    QComboBox* m_range = ui::comboBox("range", Tr::tr("History"));
    QLineEdit* m_from = ui::lineEdit("from", Tr::tr("From"));
    QLineEdit* m_to = ui::lineEdit("to", Tr::tr("To"));
    QCheckBox* m_payloads = ui::checkBox(Tr::tr("&Payloads and command arguments"), "includePayloads");
    QCheckBox* m_errors = ui::checkBox(Tr::tr("&Output and error text"), "includeErrors");
    QPlainTextEdit* m_note = new QPlainTextEdit;
    QLineEdit* m_path = ui::lineEdit("path", Tr::tr("File"));
    QLabel* m_contents = ui::paragraph();
    QProgressBar* m_progress = new QProgressBar;
    QWidget* m_fields = nullptr;
    /// A file that exists and that the operator agreed to replace.
    QString m_mayReplace;
    bool m_busy = false;
    std::stop_source m_stop;
    SerialExecutor m_executor{[] {}};
};

} // namespace

void showExportDialog(ExportKind kind, const Workspace& workspace, const Monitor& current,
                      const std::optional<Incident>& incident, QWidget* parent, ExportDone done)
{
    new ExportDialog(kind, workspace, current, incident, parent, std::move(done));
}

} // namespace qs
