#include "model/workspace/log.h"

#include "model/domain/core/secrets.h"

#include <QMessageLogger>

namespace qs::log {

QString filtered(const QString& message)
{
    return withoutCredentials(withoutSecrets(message));
}

void info(const QString& message)
{
    QMessageLogger(nullptr, 0, nullptr, categoryName).info("%s", qUtf8Printable(filtered(message)));
}

void warning(const QString& message)
{
    QMessageLogger(nullptr, 0, nullptr, categoryName).warning("%s", qUtf8Printable(filtered(message)));
}

void receipt(const Receipt& receipt)
{
    info(QString("%1: %2 by %3, receipt %4, %5: %6")
             .arg(receipt.sourceName, receipt.action, receipt.who, receipt.id, idOf(receipt.status),
                  SecretFilter().sentence(receipt.outcome())));
}

} // namespace qs::log
