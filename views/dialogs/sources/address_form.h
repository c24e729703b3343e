#pragma once

#include "model/db/address/address.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace qs {

/// Where a database is: as a URL and as fields, each following the other.
class AddressForm : public QWidget {
    Q_OBJECT
public:
    AddressForm(const db::Address& address, bool keepPassword);

    /// Throws if the URL is not valid.
    db::Address address() const;
    bool keepsPassword() const;

signals:
    void edited();

private:
    QLineEdit* addField(const QString& label, const QString& objectName, QWidget* beside = nullptr);
    QWidget* browseButton(QLineEdit* AddressForm::* field);
    db::Engine engine() const;
    void showFields(const db::Address& address);
    void arrangeFor(db::Engine engine);
    void takeUrl();
    void takeFields();

    QFormLayout* m_form;
    QLineEdit* m_url = nullptr;
    QComboBox* m_engine;
    QLineEdit* m_file = nullptr;
    QLineEdit* m_host = nullptr;
    QLineEdit* m_port;
    QLineEdit* m_database = nullptr;
    QLineEdit* m_user = nullptr;
    QLineEdit* m_password = nullptr;
    QCheckBox* m_keepPassword;
    QComboBox* m_tlsMode;
    QLabel* m_sideEffects;
    QLabel* m_passedOver;
    QLineEdit* m_authority = nullptr;
    QLineEdit* m_sshHost = nullptr;
    /// Those that only the URL shows, such as service and sslcert.
    QMap<QString, QString> m_options;
    qsizetype m_urlLength = 0;
};

} // namespace qs
