#include "model/domain/core/tr.h"
#include "model/monitor/serial_executor.h"
#include "model/workspace/sources/profile_trial.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/form_dialog.h"
#include "views/kit/widgets/parts.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>

namespace qs {
namespace {

/// Proposes a profile for a table of the user's own, shows how it reads the rows, and saves it. Accepted once it has.
class ProfileDraftDialog : public FormDialog {
public:
    ProfileDraftDialog(SourceConfig config, QWidget* parent)
        : FormDialog("profileDraftDialog", Tr::tr("Describe your own jobs table"), Tr::tr("Save the profile"), parent),
          m_config(std::move(config))
    {
        resize(900, 640);
        m_table->setObjectName("table");
        m_text->setReadOnly(false);
        m_text->setTabChangesFocus(true);
        m_samples->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_samples->setFixedHeight(9 * fontMetrics().lineSpacing());
        QLabel* tableLabel = ui::label(Tr::tr("T&able"));
        tableLabel->setBuddy(m_table);
        m_typingPause.setSingleShot(true);
        m_typingPause.setInterval(500);
        connect(&m_typingPause, &QTimer::timeout, this, &ProfileDraftDialog::tryText);
        connect(m_table, &QComboBox::currentIndexChanged, this, &ProfileDraftDialog::draft);
        connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
            goOnButton()->setEnabled(false);
            m_typingPause.start();
        });
        ask(ui::column(
                {ui::row({tableLabel, ui::Grow{m_table}}),
                 ui::paragraph(
                     Tr::tr(
                         "Check each line that is marked as a guess, and correct it here. Nothing in the database is changed."),
                     "muted"),
                 ui::Grow{m_text}, ui::label(Tr::tr("How it reads your rows")), m_samples}),
            [this] { save(); });
        goOnButton()->setEnabled(false);
        m_executor.run([source = m_config] { return tablesOf(source); }, this,
                       [this](const Result<QStringList>& tables) {
                           m_table->addItems(tables.value_or(QStringList()));
                           if (m_table->count() == 0)
                               showProblem(tables ? Tr::tr("This database has no tables that this login can see.")
                                                  : tables.error().message());
                       });
    }

private:
    void draft()
    {
        m_text->clear();
        m_executor.run([source = m_config, table = m_table->currentText()] { return draftProfileFor(source, table); },
                       this,
                       [this](const Result<profile::Draft>& made) {
                           showProblem(made ? QString() : made.error().message());
                           m_id = made.value_or(profile::Draft()).id;
                           m_text->setPlainText(made.value_or(profile::Draft()).text);
                       });
    }

    void tryText()
    {
        const QString text = m_text->toPlainText();
        m_samples->setPlainText(text.isEmpty() ? QString() : Tr::tr("Reading…"));
        if (text.isEmpty())
            return;
        m_executor.run([source = m_config, id = m_id,
                        text] { return tryProfile(profile::parse(id, text, source.address.engine), source); },
                       this,
                       [this, text](const Result<ProfileTrial>& tried) {
                           if (text == m_text->toPlainText())
                               showTrial(tried);
                       });
    }

    void showTrial(const Result<ProfileTrial>& tried)
    {
        if (!tried) {
            m_samples->setPlainText(tried.error().message());
            return;
        }
        QStringList lines;
        for (const profile::ProfileError& each : tried->mistakes)
            lines << Tr::tr("To fix, in line %1: %2").arg(QString::number(each.line), each.message);
        if (tried->assessment)
            lines << Tr::tr("Jobs: %1").arg(tried->assessment->jobCounts());
        for (const Job& job : tried->samples)
            lines << labelOf(job.state).leftJustified(14) + job.label().leftJustified(32) + ' ' +
                         job.queue.leftJustified(12) + ' ' +
                         ui::moment(std::max({job.created.at, job.due.at, job.claimed.at, job.finished.at})) + "  " +
                         job.failure;
        m_samples->setPlainText(lines.join('\n'));
        goOnButton()->setEnabled(tried->mistakes.isEmpty());
    }

    void save()
    {
        m_executor.run([id = m_id, text = m_text->toPlainText()] { installProfile(id, text); }, this,
                       std::bind_front(&FormDialog::finish, this));
    }

    SourceConfig m_config;
    QComboBox* m_table = new QComboBox;
    QPlainTextEdit* m_text = ui::textBox("profileText", Tr::tr("Profile"));
    QPlainTextEdit* m_samples = ui::textBox("profileSamples", Tr::tr("Sample rows"));
    QTimer m_typingPause;
    QString m_id;
    SerialExecutor m_executor{[] {}};
};

} // namespace

QDialog* showProfileDraftDialog(const SourceConfig& config, QWidget* parent)
{
    return new ProfileDraftDialog(config, parent);
}

} // namespace qs
