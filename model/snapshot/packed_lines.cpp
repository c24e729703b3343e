#include "model/snapshot/packed_lines.h"

#include "model/db/sqlite/open_files.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>

#define ZLIB_CONST
#include <zlib.h>

namespace qs::packed_lines {

namespace {

constexpr int gzipWindow = MAX_WBITS + 16;
constexpr qsizetype chunkSize = qsizetype{256} << 10;

QString sizeOf(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 0);
}

} // namespace

struct Writer::Stream {
    z_stream state{};
    QByteArray room{chunkSize, Qt::Uninitialized};
};

Writer::Writer(const QString& path) : m_file(path, db::OutputFile::Kind::Snapshot), m_stream(std::make_unique<Stream>())
{
    if (deflateInit2(&m_stream->state, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindow, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
}

Writer::~Writer()
{
    deflateEnd(&m_stream->state);
}

void Writer::pack(const QByteArray& bytes, bool last)
{
    z_stream& state = m_stream->state;
    state.next_in = reinterpret_cast<const Bytef*>(bytes.constData());
    state.avail_in = static_cast<uInt>(bytes.size());
    do {
        state.next_out = reinterpret_cast<Bytef*>(m_stream->room.data());
        state.avail_out = chunkSize;
        deflate(&state, last ? Z_FINISH : Z_NO_FLUSH);
        m_file.write(QByteArrayView(m_stream->room).chopped(state.avail_out));
    } while (state.avail_out == 0);
    if (bytes.size() > longestLine || state.total_in > largestContent || state.total_out > largestFile)
        throw Error(ErrorKind::Refused,
                    Tr::tr("The snapshot would be too large to open again; choose a shorter time or fewer sources"));
}

void Writer::add(const QByteArray& line)
{
    m_failed = true;
    pack(line + '\n', false);
    m_failed = false;
}

qint64 Writer::commit()
{
    pack({}, true);
    m_file.commit();
    return static_cast<qint64>(m_stream->state.total_out);
}

void read(const QString& path, const std::function<void(const QByteArray& line)>& visit)
{
    const auto refuse = [&](const QString& why) { throw Error(ErrorKind::BadSnapshot, why.arg(path)); };
    if (const QByteArray signature = db::fileSignature(path); signature.startsWith(db::sqliteSignature))
        refuse(Tr::tr("%1 is a database, not a QueueScope snapshot"));
    if (QFileInfo(path).size() > largestFile)
        throw Error(ErrorKind::BadSnapshot, Tr::tr("%1 is larger than the limit of %2").arg(path, sizeOf(largestFile)));
    // zlib also reads plain files. Browsers and mail programs unpack gzip unasked, and people do so to edit it.
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzopen(QFile::encodeName(path).constData(), "rbe"),
                                                             gzclose);
    if (!file)
        throw Error(ErrorKind::BadSnapshot, Tr::tr("Cannot read %1: %2").arg(path, qt_error_string()));

    QByteArray room(chunkSize, Qt::Uninitialized);
    QByteArray pending;
    for (int count = 0; (count = gzread(file.get(), room.data(), chunkSize)) > 0;) {
        const qsizetype searched = pending.size();
        pending.append(room.constData(), count);
        qsizetype start = 0;
        for (qsizetype end = pending.indexOf('\n', searched); end >= 0; end = pending.indexOf('\n', start)) {
            visit(pending.mid(start, end - start));
            start = end + 1;
        }
        pending.remove(0, start);
        if (pending.size() > longestLine || gztell(file.get()) > largestContent)
            throw Error(ErrorKind::BadSnapshot,
                        Tr::tr("%1 is too large: a snapshot unpacks to at most %2, in lines of at most %3")
                            .arg(path, sizeOf(largestContent), sizeOf(longestLine)));
    }
    int status = Z_OK;
    gzerror(file.get(), &status);
    if (status != Z_OK)
        refuse(status == Z_BUF_ERROR ? Tr::tr("%1 is cut short; copy the snapshot again")
                                     : Tr::tr("%1 is damaged; copy the snapshot again"));
    if (gztell(file.get()) == 0)
        refuse(Tr::tr("%1 is empty; ask for the snapshot again"));
    visit(pending);
}

} // namespace qs::packed_lines
