#pragma once

#include "model/db/files/output_file.h"

#include <functional>
#include <memory>

/// Lines of text in a gzip file, within limits that reader and writer share.
namespace qs::packed_lines {

inline constexpr qint64 largestFile = qint64{256} << 20;
inline constexpr qint64 largestContent = qint64{512} << 20;
inline constexpr qint64 longestLine = qint64{32} << 20;

class Writer {
public:
    explicit Writer(const QString& path);
    ~Writer();
    Q_DISABLE_COPY_MOVE(Writer)

    void add(const QByteArray& line);
    /// Returns the file's size.
    qint64 commit();
    bool hasFailed() const { return m_failed; }

private:
    struct Stream;
    void pack(const QByteArray& bytes, bool last);

    db::OutputFile m_file;
    std::unique_ptr<Stream> m_stream;
    bool m_failed = false;
};

/// Also takes the lines unpacked. Throws `BadSnapshot` for a file that is foreign, cut short, damaged or past a limit.
void read(const QString& path, const std::function<void(const QByteArray& line)>& visit);

} // namespace qs::packed_lines
