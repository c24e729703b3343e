#include "tests/support/web_receiver.h"
#include "model/domain/core/clock.h"
#include "tests/support/suite.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QTcpSocket>

namespace qs::test {

WebReceiver::WebReceiver()
{
    setDown(false);
    m_port = m_server.serverPort();
    writeFile(urlFile(),
              "\xEF\xBB\xBF\r\nhttp://127.0.0.1:" + QByteArray::number(m_port) + "/hooks/" + secret + " \r\n\r\n");
    connect(&m_server, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection()) {
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { answer(*socket); });
            connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        }
    });
}

void WebReceiver::setDown(bool down)
{
    if (down)
        m_server.close();
    else if (!m_server.listen(QHostAddress::LocalHost, m_port))
        throw std::runtime_error("The receiver cannot listen");
}

void WebReceiver::answer(QTcpSocket& socket)
{
    const QByteArray request = socket.peek(socket.bytesAvailable());
    const QJsonDocument body = QJsonDocument::fromJson(request.mid(request.indexOf("\r\n\r\n")));
    if (body.isNull())
        return;
    askedAt << Clock().steady();
    if (!refusedText.isEmpty() && request.contains(refusedText))
        refusals.prepend(refusal);
    for (const QJsonValue each : body.isArray() ? body.array() : QJsonArray{body.object()}) {
        if (refusals.isEmpty())
            taken << each.toObject();
    }
    socket.write("HTTP/1.1 " + (refusals.isEmpty() ? "200 OK" : refusals.takeFirst()) +
                 "\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    socket.disconnectFromHost();
}

QStringList WebReceiver::told() const
{
    QStringList lines;
    for (const QJsonObject& each : taken)
        lines << each["state"].toString() + ' ' + each["severity"].toString() + ' ' + each["id"].toString();
    return lines;
}

QByteArray askOverHttp(int port, const QByteArray& methodAndPath)
{
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(port));
    if (!socket.waitForConnected())
        return {};
    socket.write(methodAndPath + " HTTP/1.0\r\n\r\n");
    socket.waitForDisconnected();
    return socket.readAll();
}

} // namespace qs::test
