#include "views/welcome.h"

#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "views/dialogs/dialogs.h"
#include "views/kit/widgets/parts.h"
#include "views/runtime_control.h"

#include <QFileInfo>

namespace qs {

Welcome::Welcome(Workspace& workspace, RuntimeControl* runtime)
    : m_workspace(workspace), m_address(ui::lineEdit("firstAddress", Tr::tr("Your queue's database"))),
      m_connect(ui::button({}, "connect", "primary")), m_problem(ui::paragraph({}, "error"))
{
    m_address->setPlaceholderText(Tr::tr("such as %1").arg("postgresql://oncall@db1/shop"));
    m_problem->setObjectName("problem");
    m_problem->hide();
    ui::keepRoomFor(m_connect, {Tr::tr("Connecting…")});
    showBusy(false);
    auto* form = ui::button(Tr::tr("Fill in a form instead…"), "addFirstSource", "step");
    QBoxLayout* content = ui::column(
        {ui::label(Tr::tr("Welcome to QueueScope"), "figure"),
         ui::paragraph(Tr::tr(
             "Paste the URL of your queue's database, or the path of a SQLite file. QueueScope finds out which queue it is, and only reads until you allow changes.")),
         ui::row({ui::Grow{m_address}, m_connect}), m_problem, ui::row({form, ui::Stretch()})});
    if (runtime != nullptr) {
        auto* drill = ui::button(Tr::tr("Start a &drill"), "firstDrill");
        connect(drill, &QPushButton::clicked, runtime, &RuntimeControl::startDrill);
        content->addSpacing(14);
        content->addLayout(ui::row(
            {ui::Grow{ui::paragraph(
                 Tr::tr("No database at hand? Practise on a scratch queue that is broken on purpose."), "muted")},
             drill}));
    }
    QFrame* card = ui::frame("card", content, {28, 24, 28, 24});
    card->setFixedWidth(600);
    setLayout(ui::column({ui::Stretch(), ui::row({ui::Stretch(), card, ui::Stretch()}), ui::Stretch()}));
    setFocusProxy(m_address);

    connect(m_address, &QLineEdit::returnPressed, m_connect, &QPushButton::click);
    connect(m_connect, &QPushButton::clicked, this, &Welcome::connectToAddress);
    connect(form, &QPushButton::clicked, this,
            [this] { showSourceDialog(m_workspace, nullptr, SourceTab::Connection, window()); });
}

void Welcome::showEvent(QShowEvent* event)
{
    m_address->setFocus();
    QWidget::showEvent(event);
}

void Welcome::connectToAddress()
{
    const QString typed = m_address->text().trimmed();
    const auto address = attempt([&] {
        if (typed.isEmpty())
            throw Error(ErrorKind::BadInput, Tr::tr("Paste an address first."));
        return db::Address::parse(typed);
    });
    ui::showText(m_problem, address ? QString() : withoutSecrets(address.error().message()));
    if (!address)
        return;
    if (address->isFile() && typed.endsWith(".qscope")) {
        m_workspace.open(typed);
        return;
    }
    // Nobody is to read the password over a shoulder.
    m_address->setText(address->toString());
    showBusy(true);
    const SourceConfig config{.name = QFileInfo(address->database).completeBaseName(),
                              .address = *address,
                              .passwordInKeychain = !address->password.isEmpty()};
    m_workspace.test(config, this, [this, config](const Result<AssessmentPtr>& found) {
        if (found)
            m_workspace.save(config, nullptr, this, std::bind_front(&Welcome::finish, this, config));
        else
            finish(config, std::unexpected(found.error()));
    });
}

void Welcome::finish(const SourceConfig& config, const Result<void>& outcome)
{
    showBusy(false);
    if (outcome)
        m_address->clear();
    else if (isVisible())
        correctNewSource(m_workspace, config.address, outcome.error(), window());
}

void Welcome::showBusy(bool busy)
{
    m_connect->setText(busy ? Tr::tr("Connecting…") : Tr::tr("Connect"));
    m_connect->setEnabled(!busy);
}

} // namespace qs
