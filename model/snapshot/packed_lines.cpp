#include "model/snapshot/packed_lines.h"

#include "model/db/sqlite/open_files.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QLocale>
#include <QScopeGuard>

#define ZLIB_CONST
#include <zlib.h>

namespace qs::packed_lines {

namespace {

constexpr int gzipWindow = MAX_WBITS + 16;
constexpr qsizetype chunkSize = qsizetype{256} << 10;

void feed(z_stream& stream, const QByteArray& bytes)
{
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.constData());
    stream.avail_in = static_cast<uInt>(bytes.size());
}

void offer(z_stream& stream, QByteArray& room)
{
    stream.next_out = reinterpret_cast<Bytef*>(room.data());
    stream.avail_out = static_cast<uInt>(room.size());
}

/// As `inflate`, for what was never packed.
int copy(z_stream& stream)
{
    const uInt count = std::min(stream.avail_in, stream.avail_out);
    std::copy_n(stream.next_in, count, stream.next_out);
    stream.next_in += count;
    stream.avail_in -= count;
    stream.avail_out -= count;
    return stream.avail_in == 0 ? Z_STREAM_END : Z_OK;
}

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
    feed(state, bytes);
    do {
        offer(state, m_stream->room);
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
    const auto packed = attempt([&] { return db::readBinaryFile(path, largestFile); });
    if (!packed)
        throw Error(ErrorKind::BadSnapshot, packed.error().message());
    if (packed->isEmpty())
        refuse(Tr::tr("%1 is empty; ask for the snapshot again"));
    // Browsers and mail programs unpack gzip unasked, and people do so to strike something out.
    const bool plain = !packed->startsWith(db::gzipSignature);
    if (plain && !packed->left(4096).contains('{'))
        refuse(Tr::tr("%1 is not a QueueScope snapshot"));

    z_stream state{};
    if (inflateInit2(&state, gzipWindow) != Z_OK)
        throw std::bad_alloc();
    const auto release = qScopeGuard([&] { inflateEnd(&state); });
    feed(state, *packed);
    QByteArray room(chunkSize, Qt::Uninitialized);
    QByteArray pending;
    for (int status = Z_OK; status != Z_STREAM_END;) {
        offer(state, room);
        status = plain ? copy(state) : inflate(&state, Z_NO_FLUSH);
        if (status == Z_BUF_ERROR)
            refuse(Tr::tr("%1 is cut short; copy the snapshot again"));
        if (status != Z_OK && status != Z_STREAM_END)
            refuse(Tr::tr("%1 is damaged; copy the snapshot again"));
        const qsizetype searched = pending.size();
        pending.append(QByteArrayView(room).chopped(state.avail_out));
        qsizetype start = 0;
        for (qsizetype end = pending.indexOf('\n', searched); end >= 0; end = pending.indexOf('\n', start)) {
            visit(pending.mid(start, end - start));
            start = end + 1;
        }
        pending.remove(0, start);
        if (pending.size() > longestLine || state.total_out > largestContent)
            throw Error(ErrorKind::BadSnapshot,
                        Tr::tr("%1 is too large: a snapshot unpacks to at most %2, in lines of at most %3")
                            .arg(path, sizeOf(largestContent), sizeOf(longestLine)));
    }
    visit(pending);
}

} // namespace qs::packed_lines
