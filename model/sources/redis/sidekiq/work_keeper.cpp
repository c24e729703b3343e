#include "model/sources/redis/sidekiq/work_keeper.h"

#include "model/db/files/output_file.h"
#include "model/db/sqlite/open_files.h"
#include "model/domain/core/clock.h"
#include "model/domain/core/error.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace qs::redis::sidekiq {

namespace {

constexpr int formatVersion = 1;
constexpr qint64 largestCopy = qint64{256} << 20;

QString nameFor(const QByteArray& text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(24));
}

} // namespace

WorkKeeper::WorkKeeper(QString folder, const QString& source)
    : m_folder(std::move(folder)), m_source(nameFor(source.toUtf8()))
{
}

QString WorkKeeper::pathOf(const QByteArray& identity) const
{
    return m_folder + '/' + m_source + '-' + nameFor(identity) + ".json";
}

QMap<QByteArray, LastBeat> WorkKeeper::all() const
{
    QMap<QByteArray, LastBeat> kept;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.json"}, QDir::Files)) {
        if (Clock().now() - toInstant(file.lastModified()) > retention) {
            QFile::remove(file.filePath());
            continue;
        }
        if (!file.fileName().startsWith(m_source))
            continue;
        const QJsonDocument copy = QJsonDocument::fromJson(
            attempt([&] { return db::readBinaryFile(file.filePath(), largestCopy); }).value_or(QByteArray()));
        if (copy["version"] != formatVersion)
            continue;
        LastBeat& last = kept[copy["process"].toString().toUtf8()];
        last = {copy["beat"].toString().toUtf8(), copy["info"].toString().toUtf8()};
        last.died = copy["died"].toBool();
        for (const QJsonValue each : copy["work"].toArray())
            last.work << QByteArray::fromBase64(each.toString().toLatin1());
    }
    return kept;
}

void WorkKeeper::keep(const QByteArray& identity, const LastBeat& last) const
{
    QJsonArray work;
    for (const QByteArray& each : last.work)
        work << QString::fromLatin1(each.toBase64());
    const QJsonObject copy{{"version", formatVersion},
                           {"process", QString::fromUtf8(identity)},
                           {"beat", QString::fromUtf8(last.beat)},
                           {"info", QString::fromUtf8(last.info)},
                           {"work", work},
                           {"died", last.died}};
    db::createPrivateFile(pathOf(identity));
    db::OutputFile::writeText(pathOf(identity), QJsonDocument(copy).toJson());
}

void WorkKeeper::drop(const QByteArray& identity) const
{
    QFile::remove(pathOf(identity));
}

} // namespace qs::redis::sidekiq
