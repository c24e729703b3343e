#include "model/db/address/written_address.h"
#include "model/domain/core/tr.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/form_dialog.h"
#include "views/dialogs/sources/address_form.h"
#include "views/dialogs/sources/settings_form.h"
#include "views/kit/widgets/parts.h"
#include <QCheckBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPointer>
#include <QTabWidget>

namespace qs {
namespace {

SourceConfig startingPoint(const Monitor* edited)
{
    return edited != nullptr ? edited->config()
                             : SourceConfig{.address = {.engine = db::Engine::Postgres}, .passwordInKeychain = true};
}

QString measuredZone(const Monitor* edited)
{
    const auto offset =
        edited != nullptr && edited->assessment() ? edited->assessment()->history.measuredOffset() : std::nullopt;
    return offset ? formatOffset(*offset) : QString();
}

QString describeDetected(const Assessment& assessment)
{
    const Traits& traits = assessment.traits();
    QStringList lines{traits.about.workersNote.isEmpty()
                          ? Tr::tr("Found %1 on %2, with %Ln {worker|workers}.", nullptr, assessment.workers.size())
                                .arg(traits.about.product(), traits.about.engine)
                          : Tr::tr("Found %1 on %2.").arg(traits.about.product(), traits.about.engine)};
    for (const QString& feature : textsOf(traits.about.features))
        lines << "· " + feature;
    for (const Finding& notice : assessment.observation.notices)
        lines << "· " + notice.title.text() + ". " + notice.evidence.text();
    if (assessment.observation.server.replica)
        lines << "· " + Tr::tr("It is a read replica");
    return lines.join('\n');
}

/// Adds a source, or edits one.
class SourceDialog : public FormDialog {
public:
    SourceDialog(Workspace& workspace, Monitor* edited, SourceTab tab, QWidget* parent,
                 const std::optional<db::Address>& address = {})
        : FormDialog("sourceDialog",
                     edited != nullptr ? Tr::tr("Edit %1").arg(edited->config().name) : Tr::tr("Add a source"),
                     Tr::tr("Save"), parent),
          m_workspace(workspace), m_edited(edited), m_name(ui::lineEdit("name", {}, startingPoint(edited).name)),
          m_address(new AddressForm(address.value_or(startingPoint(edited).address),
                                    startingPoint(edited).passwordInKeychain)),
          m_settings(new SettingsForm(startingPoint(edited).settings, measuredZone(edited))),
          m_detected(ui::paragraph(
              edited != nullptr ? QString() : Tr::tr("A new source is read-only until you allow changes."), "muted"))
    {
        setMinimumWidth(620);
        m_production->setChecked(startingPoint(edited).policy.production);
        m_production->setToolTip(ui::toolTip(
            Tr::tr("Every change asks for the source's name, and changes are allowed for 15 minutes at a time.")));
        m_detected->setObjectName("detected");
        m_detected->setAlignment(Qt::AlignTop);
        m_detected->setMinimumHeight(4 * fontMetrics().lineSpacing());

        auto* tabs = new QTabWidget;
        tabs->addTab(m_address, Tr::tr("Connection"));
        tabs->addTab(m_settings, Tr::tr("Settings"));
        tabs->addTab(m_settings->queuesPage(), Tr::tr("Queues"));
        tabs->addTab(m_settings->carePage(), Tr::tr("Care"));
        tabs->setCurrentIndex(static_cast<int>(tab));
        QLabel* nameLabel = ui::label(Tr::tr("&Name"));
        nameLabel->setBuddy(m_name);
        auto* testButton = ui::button(Tr::tr("&Test"), "test");
        connect(testButton, &QPushButton::clicked, this, &SourceDialog::test);
        connect(m_address, &AddressForm::edited, this, &SourceDialog::suggestName);

        ask(
            ui::column({ui::row({nameLabel, ui::Grow{m_name}, m_production}), ui::Grow{tabs}, m_detected}),
            [this] { save(); }, ui::widget(ui::row({testButton, m_describe})));
        m_describe->setVisible(edited != nullptr && edited->error() &&
                               edited->error()->kind() == ErrorKind::UnknownSchema);
        connect(m_describe, &QPushButton::clicked, this, &SourceDialog::describeTable);
        tabs->currentWidget()->setFocus();
        suggestName();
    }

    void showOutcome(const Result<AssessmentPtr>& found)
    {
        const bool unknown = !found && found.error().kind() == ErrorKind::UnknownSchema;
        m_describe->setVisible(unknown);
        ui::setLook(m_detected, found || unknown ? "" : "error");
        m_detected->setText(found ? describeDetected(**found) : found.error().message());
    }

private:
    SourceConfig config() const
    {
        SourceConfig made = startingPoint(m_edited);
        const QString formerIdentity = db::identityAsWritten(made.address);
        made.address = m_address->address();
        made.name = m_name->text().trimmed().isEmpty() ? m_name->placeholderText() : m_name->text().trimmed();
        made.settings = m_settings->settings();
        made.passwordInKeychain =
            m_address->keepsPassword() && (!made.address.password.isEmpty() || (m_edited && made.passwordInKeychain));
        // Permission to make changes ends when the database or its production flag changes.
        if (db::identityAsWritten(made.address) != formerIdentity ||
            made.policy.production != m_production->isChecked() || !made.saved)
            made.policy = {.production = m_production->isChecked()};
        return made;
    }

    void suggestName()
    {
        const auto address = attempt([this] { return m_address->address(); });
        if (address && address->engine == db::Engine::Redis)
            m_name->setPlaceholderText("redis");
        else
            m_name->setPlaceholderText(address ? QFileInfo(address->database).completeBaseName() : QString());
    }

    void test()
    {
        const auto tested = attempt([this] { return config(); });
        m_detected->setText(tested ? Tr::tr("Connecting…") : QString());
        showProblem(tested ? QString() : tested.error().message());
        if (!tested)
            return;
        m_workspace.test(*tested, this, [this, number = ++m_testNumber](const Result<AssessmentPtr>& found) {
            if (number == m_testNumber)
                showOutcome(found);
        });
    }

    void describeTable()
    {
        if (const auto described = attempt([this] { return config(); }))
            connect(showProfileDraftDialog(*described, this), &QDialog::accepted, this, &SourceDialog::test);
    }

    void save()
    {
        m_workspace.save(config(), m_edited, this, [this](const Result<void>& saved) {
            goOnButton()->setEnabled(true);
            finish(saved);
        });
        goOnButton()->setEnabled(false);
    }

    Workspace& m_workspace;
    QPointer<Monitor> m_edited;
    QLineEdit* m_name;
    QCheckBox* m_production = ui::checkBox(Tr::tr("Pr&oduction"), "production");
    AddressForm* m_address;
    SettingsForm* m_settings;
    QLabel* m_detected;
    QPushButton* m_describe = ui::button(Tr::tr("&Describe my own table…"), "describe");
    int m_testNumber = 0;
};

} // namespace

void correctNewSource(Workspace& workspace, const db::Address& address, const Error& error, QWidget* parent)
{
    (new SourceDialog(workspace, nullptr, SourceTab::Connection, parent, address))->showOutcome(std::unexpected(error));
}

void showSourceDialog(Workspace& workspace, Monitor* edited, SourceTab tab, QWidget* parent)
{
    new SourceDialog(workspace, edited, tab, parent);
}

} // namespace qs
