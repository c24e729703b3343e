#pragma once

#include "model/domain/core/phrase.h"

#include <QJsonValue>
#include <QString>
#include <QStringList>

#include <functional>

namespace qs {

/// Blanks passwords in URLs and connection strings, for text that may quote what a user typed.
QString withoutSecrets(QString text);

/// For free text that leaves this machine. It blanks `password`, and secrets in the forms that
/// docs/reference/formats.md lists.
QString withoutCredentials(QString text, const QString& password = {});

/// Replaces every string in the value, at any depth.
QJsonValue withEachText(const QJsonValue& value, const std::function<QString(const QString&)>& replacement);

/// Does what `withoutCredentials` does, for each shape that our output has. Filtering twice changes nothing more.
class SecretFilter {
public:
    SecretFilter() = default;
    /// With a `salt` that is kept nowhere, nobody can test a guess at a secret against its digest.
    explicit SecretFilter(const QString& password, QByteArray salt = {});

    QString text(const QString& text) const { return withoutCredentials(text, m_password); }
    /// Replaces each secret with a short digest of it, so that different names stay different.
    QString name(const QString& name) const;
    /// In the reader's language, and without the errors that it quotes.
    QString sentence(const Phrase& phrase) const;
    /// Every text in it, at any depth, as a name.
    QJsonValue stored(const QJsonValue& value) const;

    /// Whether a command holds a secret, however it is quoted. `names` are those that it may have been made from.
    /// Such a command must be left out, since it would no longer work if it were blanked.
    bool findsSecretIn(const QString& command, const QStringList& names = {}) const;

private:
    QString m_password;
    QByteArray m_salt;
};

} // namespace qs
