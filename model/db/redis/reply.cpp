#include "model/db/redis/reply.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QVarLengthArray>

#include <hiredis/hiredis.h>

namespace qs::redis {

namespace {

constexpr qint64 largestReply = qint64{512} << 20;

Reply* addReply(const redisReadTask* task, Reply::Kind kind, QByteArray bytes = {})
{
    Reply* reply = task->parent != nullptr ? &static_cast<Reply*>(task->parent->obj)->items.emplace_back()
                                           : static_cast<Reply*>(task->privdata);
    reply->kind = kind;
    reply->bytes = std::move(bytes);
    return reply;
}

/// hiredis's own objects would reserve as many elements as an array claims to have.
redisReplyObjectFunctions replyBuilders()
{
    redisReplyObjectFunctions builders{};
    builders.createString = [](const redisReadTask* task, char* text, size_t size) -> void* {
        return addReply(task, task->type == REDIS_REPLY_ERROR ? Reply::Kind::Error : Reply::Kind::Text,
                        {text, static_cast<qsizetype>(size)});
    };
    // The type of the size differs between versions.
    builders.createArray = [](const redisReadTask* task, auto size) -> void* {
        Reply* array = addReply(task, Reply::Kind::Array);
        array->items.reserve(std::min<size_t>(static_cast<size_t>(size), 64));
        return array;
    };
    builders.createInteger = [](const redisReadTask* task, long long number) -> void* {
        return addReply(task, Reply::Kind::Text, QByteArray::number(number));
    };
    builders.createNil = [](const redisReadTask* task) -> void* { return addReply(task, Reply::Kind::Nil); };
    builders.freeObject = [](void*) {};
    return builders;
}

redisReader* newReader()
{
    static redisReplyObjectFunctions builders = replyBuilders();
    return redisReaderCreateWithFunctions(&builders);
}

} // namespace

const Reply& Reply::operator[](size_t place) const
{
    static const Reply nil;
    return place < items.size() ? items[place] : nil;
}

QByteArrayList Reply::texts() const
{
    QByteArrayList all;
    all.reserve(std::ssize(items));
    for (const Reply& each : items)
        all << each.bytes;
    return all;
}

Fields Reply::fields() const
{
    Fields all;
    for (size_t place = 0; place + 1 < items.size(); place += 2)
        all.insert(items[place].bytes, items[place + 1].bytes);
    return all;
}

QByteArray encode(const Command& command)
{
    QVarLengthArray<const char*, 32> words;
    QVarLengthArray<size_t, 32> sizes;
    for (const QByteArray& word : command) {
        words << word.constData();
        sizes << static_cast<size_t>(word.size());
    }
    char* formatted = nullptr;
    const qint64 size = redisFormatCommandArgv(&formatted, static_cast<int>(words.size()), words.data(), sizes.data());
    if (size < 0)
        throw std::bad_alloc();
    const std::unique_ptr<char, void (*)(char*)> owner(formatted, redisFreeCommand);
    return {formatted, size};
}

ReplyReader::ReplyReader() : m_reader(newReader(), redisReaderFree)
{
    if (!m_reader)
        throw std::bad_alloc();
    m_reader->privdata = m_growing.get();
}

void ReplyReader::feed(const QByteArray& bytes)
{
    m_fed += bytes.size();
    redisReaderFeed(m_reader.get(), bytes.constData(), static_cast<size_t>(bytes.size()));
}

std::optional<Reply> ReplyReader::next()
{
    void* whole = nullptr;
    if (m_fed > largestReply || redisReaderGetReply(m_reader.get(), &whole) != REDIS_OK)
        throw Error(ErrorKind::Unsupported,
                    Tr::tr("no reply in Redis's protocol of at most 512 MiB; check the port and the TLS mode"));
    if (whole == nullptr)
        return {};
    m_fed = 0;
    return std::exchange(*m_growing, {});
}

} // namespace qs::redis
