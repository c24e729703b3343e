#include "model/domain/comparison/comparison.h"

#include <QRegularExpression>

namespace qs {

namespace {

QString hostInKey(const QString& key)
{
    static const QList<QRegularExpression> forms{
        // A number, a UUID or a hash, perhaps after a word.
        QRegularExpression(R"(\A(?:\d+|(?:(?:worker|pool)-)?[0-9a-fA-F-]{16,})\z)"),
        // NAME@HOST.
        QRegularExpression(R"(@([\w.-]+))"),
        // The host, and when the process started.
        QRegularExpression(R"(\A(.+)_\d{4}_\d\d_\d\dT)"),
        // HOST, or HOST:PID.
        QRegularExpression(R"(\A([\w.-]+)(?::|\z))"),
    };
    for (const QRegularExpression& form : forms) {
        if (const QRegularExpressionMatch match = form.match(key); match.hasMatch())
            return match.captured(1);
    }
    return {};
}

} // namespace

HostFinder::HostFinder(const Fleet& fleet)
{
    for (const Worker& worker : fleet.workers) {
        m_hosts.insert(worker.key, worker.host);
        m_keysTell = m_keysTell && (worker.host.isEmpty() || worker.host == hostInKey(worker.key));
    }
}

QString HostFinder::operator()(const QString& worker)
{
    auto known = m_hosts.constFind(worker);
    return *(known != m_hosts.cend() ? known : m_hosts.insert(worker, m_keysTell ? hostInKey(worker) : QString()));
}

} // namespace qs
