#include "views/source_header.h"

#include "model/domain/core/tr.h"
#include "model/snapshot/snapshot.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/palette/command_palette.h"
#include "views/kit/widgets/parts.h"
#include <QDialog>

namespace qs {

SourceHeader::SourceHeader(Workspace& workspace, SourceViewState& viewState)
    : m_viewState(viewState), m_name(ui::label({}, "title")),
      m_production(ui::label(Tr::tr("PRODUCTION"), "chipCritical")), m_access(ui::label({}, "chip")),
      m_state(ui::label({}, "chipWarning")), m_allow(ui::button({}, "toggleChanges")),
      m_unfreeze(ui::button(Tr::tr("Unfreeze"), "unfreeze")), m_trouble(ui::paragraph()),
      m_password(ui::button(Tr::tr("Enter password…"), "enterPassword")),
      m_describe(ui::button(Tr::tr("Describe my own table…"), "describeTable")),
      m_export(ui::button({}, "exportSnapshot")), m_origin(ui::paragraph()), m_back(ui::button({}, "backToNow"))
{
    m_origin->setObjectName("origin");
    m_state->setObjectName("viewState");
    m_originBanner = ui::frame("past", ui::row({ui::Grow{m_origin}}), {14, 8, 10, 8});
    connect(m_back, &QPushButton::clicked, &viewState, [&viewState] { viewState.setCursor({}); });
    connect(m_export, &QPushButton::clicked, this,
            [this] { emit(m_viewState.monitor().isSnapshot() ? reportWanted() : exportWanted()); });
    m_name->setMinimumWidth(40);
    m_access->setObjectName("access");
    m_trouble->setObjectName("trouble");
    // Qt moves the focus on when a widget hides, and a stray Space here would make the source writable. Keyboard users
    // have the Source menu.
    m_allow->setFocusPolicy(Qt::NoFocus);
    for (QLabel* chip : {m_production, m_access})
        chip->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_state->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    auto* retry = ui::button(Tr::tr("Try now"), "tryNow");
    auto* edit = ui::button(Tr::tr("Edit source…"), "editSource");
    m_banner = ui::frame("banner", ui::row({ui::Grow{m_trouble}, m_password, m_describe, edit, retry}), {14, 8, 10, 8});
    setLayout(ui::column({ui::row({m_name, m_production, m_access, m_state, ui::Stretch(), m_back, m_allow, m_unfreeze,
                                   findField(), m_export}),
                          m_banner, m_originBanner},
                         8));

    Monitor* monitor = &viewState.monitor();
    connect(m_allow, &QPushButton::clicked, this,
            [&workspace, monitor] { workspace.setChangesAllowed(monitor, !monitor->allowsChanges()); });
    connect(m_unfreeze, &QPushButton::clicked, &viewState, [&viewState] { viewState.setFrozen(false); });
    connect(retry, &QPushButton::clicked, monitor, &Monitor::refresh);
    connect(m_describe, &QPushButton::clicked, this, [this, monitor] {
        connect(showProfileDraftDialog(monitor->config(), this), &QDialog::accepted, monitor, &Monitor::refresh);
    });
    connect(edit, &QPushButton::clicked, this, &SourceHeader::editWanted);
    connect(m_password, &QPushButton::clicked, this, &SourceHeader::passwordWanted);
}

void SourceHeader::showPolicy()
{
    const Monitor& monitor = m_viewState.monitor();
    const Policy& policy = monitor.config().policy;
    const bool allowed = monitor.allowsChanges();
    m_production->setVisible(policy.production);
    if (const auto until = policy.allowedUntil(); allowed && until)
        m_access->setText(
            Tr::tr("Changes allowed for %1")
                .arg(formatSpan(std::chrono::ceil<std::chrono::minutes>(*until - monitor.clock().now()))));
    else
        m_access->setText(allowed ? Tr::tr("Changes allowed") : Tr::tr("Read-only"));
    ui::setLook(m_access, allowed ? "chipWarning" : "chip");
    m_allow->setText(allowed ? Tr::tr("Make read-only") : Tr::tr("Allow changes"));
}

void SourceHeader::showOrigin()
{
    const auto* snapshot = dynamic_cast<const SnapshotPart*>(m_viewState.monitor().recording().get());
    const bool present = snapshot == nullptr && !m_viewState.cursor();
    m_access->setVisible(present);
    const AssessmentPtr& latest = m_viewState.monitor().assessment();
    m_allow->setVisible(present &&
                        (m_viewState.monitor().allowsChanges() || !latest || latest->traits().has(Content::Changes)));
    m_unfreeze->setVisible(present && m_viewState.isFrozen());
    m_back->setVisible(m_viewState.cursor().has_value());
    m_back->setText(snapshot != nullptr ? Tr::tr("Back to the end") : Tr::tr("Back to now"));
    // Setting a button's text clears its shortcut.
    m_back->setShortcut(Qt::Key_Escape);
    m_export->setText(snapshot != nullptr ? Tr::tr("Save report…") : Tr::tr("Export snapshot…"));
    m_originBanner->setVisible(snapshot != nullptr);
    if (snapshot == nullptr)
        return;
    const QString note = snapshot->header.note.simplified();
    m_origin->setText(
        Tr::tr("A snapshot of %1, as of %2. Nothing here is live, and nothing can be changed.")
            .arg(snapshot->name.left(100), ui::moment(m_viewState.monitor().now())) +
        (note.isEmpty() ? note : '\n' + Tr::tr("Note: %1").arg(note.size() > 400 ? note.left(400) + u'…' : note)));
    m_origin->setToolTip(ui::toolTip(snapshot->address + '\n' + snapshot->header.note));
}

QString SourceHeader::trouble() const
{
    const Monitor& monitor = m_viewState.monitor();
    const auto& error = monitor.error();
    if (!error)
        return {};
    QStringList outlook;
    if (monitor.assessment())
        outlook << Tr::tr("What you see is %1 old.").arg(formatSpan(monitor.age()));
    if (error->kind() != ErrorKind::LoginFailed && error->kind() != ErrorKind::BadSnapshot)
        outlook << Tr::tr("QueueScope keeps trying.");
    return (error->message() + '\n' + outlook.join(' ')).trimmed();
}

void SourceHeader::refresh()
{
    const Monitor& monitor = m_viewState.monitor();
    m_name->setText(monitor.config().name);
    showPolicy();
    showOrigin();
    ui::setLook(m_state, m_viewState.cursor() ? "chipPast" : "chipWarning");
    if (const auto cursor = m_viewState.cursor())
        ui::showText(m_state, Tr::tr("LOOKING BACK to %1, %2 earlier; actions are off")
                                  .arg(ui::moment(cursor), formatSpan(monitor.now() - *cursor)));
    else if (m_viewState.isFrozen())
        ui::showText(m_state,
                     Tr::tr("Frozen %1 ago; actions are off").arg(formatSpan(monitor.now() - m_viewState.now())));
    else
        ui::showText(m_state, monitor.assessment() && monitor.isOutdated()
                                  ? Tr::tr("Outdated: %1 old").arg(formatSpan(monitor.age()))
                                  : QString());

    const auto& error = monitor.error();
    m_trouble->setText(trouble());
    m_password->setVisible(error && error->kind() == ErrorKind::LoginFailed);
    m_describe->setVisible(error && error->kind() == ErrorKind::UnknownSchema);
    m_banner->setVisible(error.has_value());
}

} // namespace qs
