#include "views/dialogs/sources/address_form.h"

#include "model/db/dialect.h"
#include "model/db/network/tls.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/sources/source_config.h"
#include "views/kit/files.h"
#include "views/kit/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>

#include <QFormLayout>
#include <QIntValidator>
#include <QLineEdit>

namespace qs {
namespace {

constexpr int fileRow = 2;

} // namespace

AddressForm::AddressForm(const db::Address& address, bool keepPassword)
    : m_form(new QFormLayout(this)), m_engine(ui::comboBox("engine")), m_port(ui::lineEdit("port", Tr::tr("Port"))),
      m_keepPassword(new QCheckBox(Tr::tr("Keep in the system &keychain"))), m_tlsMode(ui::comboBox("tlsMode")),
      m_sideEffects(ui::paragraph({}, "muted")), m_passedOver(ui::paragraph({}, "muted"))
{
    m_form->setContentsMargins(0, 12, 0, 0);
    m_url = addField(Tr::tr("&URL"), "url");
    m_url->setPlaceholderText(Tr::tr("Paste a URL or a file's path, or fill in the fields"));
    m_engine->addItems({"SQLite", "PostgreSQL", "MySQL / MariaDB", "Cassandra", "SpacetimeDB", "Redis / Valkey"});
    m_form->addRow(Tr::tr("&Engine"), m_engine);
    m_file = addField(Tr::tr("&File"), "file", browseButton(&AddressForm::m_file));
    m_port->setValidator(new QIntValidator(1, 65535, this));
    m_port->setMaximumWidth(80);
    m_host = addField(Tr::tr("&Host and port"), "host", m_port);
    m_database = addField(Tr::tr("&Database"), "database");
    m_user = addField(Tr::tr("Use&r"), "user");
    m_password = addField(Tr::tr("&Password"), "password", m_keepPassword);
    m_password->setEchoMode(QLineEdit::Password);
    m_keepPassword->setChecked(keepPassword);
    m_form->addRow(Tr::tr("T&LS mode"), m_tlsMode);
    m_authority = addField(Tr::tr("&CA certificate"), "authority", browseButton(&AddressForm::m_authority));
    m_sshHost = addField(Tr::tr("Through &SSH host"), "sshHost");
    m_sshHost->setPlaceholderText(Tr::tr("none; or user@bastion, or a name from ~/.ssh/config"));
    m_form->addRow(m_sideEffects);
    m_passedOver->setObjectName("passedOver");
    m_form->addRow(m_passedOver);

    showFields(address);
    m_url->setText(address.database.isEmpty() && address.options.isEmpty() ? QString() : address.toString());
    m_urlLength = m_url->text().size();
    setFocusProxy(m_url);

    connect(m_url, &QLineEdit::textEdited, this, &AddressForm::takeUrl);
    connect(m_url, &QLineEdit::editingFinished, this, [this] {
        m_urlLength = 0;
        takeUrl();
    });
    for (const QLineEdit* field : {m_file, m_host, m_port, m_database, m_user, m_authority, m_sshHost})
        connect(field, &QLineEdit::textEdited, this, &AddressForm::takeFields);
    connect(m_tlsMode, &QComboBox::activated, this, [this] {
        m_options.insert("sslmode", m_tlsMode->currentText());
        takeFields();
    });
    connect(m_engine, &QComboBox::activated, this, [this] {
        m_options.clear();
        // A demand for TLS stays. Anything less gives way to the new engine's default.
        if (db::demandsTls(m_tlsMode->currentText()))
            m_options.insert("sslmode", m_tlsMode->currentText());
        else
            m_tlsMode->clear();
        arrangeFor(engine());
        takeFields();
    });
}

QLineEdit* AddressForm::addField(const QString& label, const QString& objectName, QWidget* beside)
{
    QLineEdit* field = ui::lineEdit(objectName, QString(label).remove('&'));
    QLabel* caption = ui::label(label);
    caption->setBuddy(field);
    m_form->addRow(caption, beside == nullptr ? field : ui::widget(ui::row({ui::Grow{field}, beside})));
    return field;
}

QWidget* AddressForm::browseButton(QLineEdit* AddressForm::* field)
{
    QPushButton* button = ui::button(Tr::tr("Browse…"), "browse");
    connect(button, &QPushButton::clicked, this, [this, field] {
        files::askWhatToOpen(this, (this->*field)->accessibleName(), [this, field](const QString& path) {
            (this->*field)->setText(path);
            takeFields();
        });
    });
    return button;
}

db::Engine AddressForm::engine() const
{
    return static_cast<db::Engine>(m_engine->currentIndex());
}

void AddressForm::arrangeFor(db::Engine engine)
{
    const db::Address blank{.engine = engine};
    for (int row = fileRow; row < m_form->rowCount(); ++row)
        m_form->setRowVisible(row, (row == fileRow) == blank.isFile());
    ui::showText(m_sideEffects, sideEffectsOfWatching(engine));
    ui::showText(m_passedOver, m_passedOver->text());
    const bool byToken = engine == db::Engine::Spacetime;
    if (byToken) {
        m_form->setRowVisible(m_user, false);
        m_user->clear();
    }
    if (auto* caption = qobject_cast<QLabel*>(m_form->labelForField(m_password->parentWidget())))
        caption->setText(byToken ? Tr::tr("To&ken") : Tr::tr("&Password"));
    // A mode that this engine cannot enforce stays, to be refused by name; swapping it would weaken it unseen.
    const QString mode = m_tlsMode->currentText();
    m_tlsMode->clear();
    m_tlsMode->addItems(db::Address::tlsModes(engine));
    if (!mode.isEmpty() && m_tlsMode->findText(mode) < 0)
        m_tlsMode->addItem(mode);
    m_tlsMode->setCurrentText(mode);
    m_port->setPlaceholderText(QString::number(blank.portOrDefault()));
    const QString file = blank.speaksSql() ? db::Dialect(engine).passwordFile() : QString();
    const QString fallback = byToken ? "SPACETIMEDB_TOKEN" : file;
    m_password->setPlaceholderText(fallback.isEmpty() ? QString() : Tr::tr("or from %1").arg(fallback));
    m_database->setPlaceholderText(
        QMap<db::Engine, QString>{{db::Engine::Cassandra, Tr::tr("the keyspace")}, {db::Engine::Redis, "0"}}.value(
            engine));
}

void AddressForm::showFields(const db::Address& address)
{
    const bool file = address.isFile();
    m_engine->setCurrentIndex(static_cast<int>(address.engine));
    m_options = address.options;
    m_file->setText(file ? address.toString() : QString());
    m_host->setText(address.host);
    m_port->setText(address.port == 0 ? QString() : QString::number(address.port));
    m_database->setText(file ? QString() : address.database);
    m_user->setText(address.user);
    if (!address.password.isEmpty())
        m_password->setText(address.password);
    m_authority->setText(address.options.value("sslrootcert"));
    m_sshHost->setText(address.options.value("ssh"));
    m_tlsMode->clear();
    m_tlsMode->addItem(db::tlsMode(address));
    arrangeFor(address.engine);
}

void AddressForm::takeUrl()
{
    const bool pasted = m_url->text().size() > m_urlLength + 1;
    QString note;
    if (const auto parsed = attempt([&] { return db::Address::parse(m_url->text(), &note); })) {
        showFields(*parsed);
        // The note outlasts the rewriting below, which drops the parameters that it names.
        if (m_url->text() != parsed->toString())
            ui::showText(m_passedOver, note);
        // The password moves to its own field, where nobody can read it over a shoulder.
        if (pasted && !parsed->password.isEmpty())
            m_url->setText(parsed->toString());
    }
    m_urlLength = m_url->text().size();
    emit edited();
}

void AddressForm::takeFields()
{
    db::Address made{.engine = engine(), .database = m_file->text().trimmed()};
    if (!made.isFile()) {
        made = {engine(),
                m_host->text().trimmed(),
                m_port->text().toInt(),
                m_database->text().trimmed(),
                m_user->text().trimmed(),
                {},
                m_options};
        for (const auto& [option, field] : {std::pair("sslrootcert", m_authority), {"ssh", m_sshHost}}) {
            made.options.remove(option);
            if (!field->text().trimmed().isEmpty())
                made.options.insert(option, field->text().trimmed());
        }
        // Naming an authority can raise the mode.
        const QString mode = db::tlsMode(made);
        m_tlsMode->setCurrentText(mode);
        if (mode != db::Address::tlsModes(engine()).first())
            made.options.insert("sslmode", mode);
    }
    m_url->setText(made.toString());
    m_urlLength = m_url->text().size();
    emit edited();
}

db::Address AddressForm::address() const
{
    db::Address parsed = db::Address::parse(m_url->text());
    if (!parsed.isFile())
        parsed.password = m_password->text();
    return parsed;
}

bool AddressForm::keepsPassword() const
{
    return m_keepPassword->isChecked();
}

} // namespace qs
