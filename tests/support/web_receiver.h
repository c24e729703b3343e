#pragma once

#include "model/domain/core/instant.h"
#include <QJsonObject>
#include <QTcpServer>
#include <QTemporaryDir>

namespace qs::test {

/// A webhook on loopback, served by the test's event loop.
class WebReceiver : public QObject {
public:
    static constexpr auto secret = "T0P5ECRET";

    WebReceiver();

    /// A file with its URL, as an editor on Windows would save it.
    QString urlFile() const { return m_folder.filePath("url"); }
    /// While it is down, nothing listens on its port.
    void setDown(bool down);
    /// "STATE SEVERITY ID" for each alert that it has taken.
    QStringList told() const;

    /// The status lines and headers for the next requests, before it goes back to taking alerts.
    QByteArrayList refusals;
    /// A request that holds this text is always answered with `refusal`.
    QByteArray refusedText;
    QByteArray refusal = "400 Bad Request";
    /// By the steady clock, refused or not.
    QList<Duration> askedAt;
    /// Of a list, as Alertmanager gets it, each entry.
    QList<QJsonObject> taken;

private:
    void answer(QTcpSocket& socket);

    QTemporaryDir m_folder;
    QTcpServer m_server;
    quint16 m_port = 0;
};

/// The whole answer, with its status line. Empty if nothing listens.
QByteArray askOverHttp(int port, const QByteArray& methodAndPath);

} // namespace qs::test
