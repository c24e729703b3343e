#include "model/sources/redis/rq/call.h"

#include "model/sources/arguments/payload_tree.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>
#include <QtEndian>

#include <ranges>
#include <zlib.h>

namespace qs::redis::rq {

namespace {

constexpr qsizetype largestInflated = 1 << 20;

QByteArray jsonString(const QString& text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

/// Python's values, which can refer to one another, by their places in a list.
struct PythonValue {
    enum class Kind { Literal, Text, Sequence, Mapping, Instance };

    Kind kind = Kind::Literal;
    QString text;
    QList<qsizetype> members;
};

/// Reads the protocols from 2 to 5, which are binary.
class Unpickler {
public:
    explicit Unpickler(QByteArrayView pickle) : m_rest(pickle) {}

    std::optional<PayloadNode> read()
    {
        while (!m_failed) {
            const auto code = static_cast<unsigned char>(number(1));
            if (code == '.') {
                PayloadNode root = nodeOf(pop(), 0);
                return m_failed ? std::nullopt : std::optional(std::move(root));
            }
            m_failed =
                !(readScalar(code) || readContainer(code) || readInstance(code) || readBookkeeping(code)) || m_failed;
        }
        return {};
    }

private:
    using Kind = PythonValue::Kind;

    QByteArrayView take(quint64 size)
    {
        m_failed = m_failed || std::cmp_greater(size, m_rest.size());
        const QByteArrayView taken = m_rest.first(m_failed ? 0 : static_cast<qsizetype>(size));
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    quint64 number(quint64 size)
    {
        quint64 value = 0;
        const QByteArrayView bytes = take(size);
        for (const char byte : bytes | std::views::reverse)
            value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    }

    QString line()
    {
        const QString text = QString::fromUtf8(take(static_cast<quint64>(m_rest.indexOf('\n'))));
        take(1);
        return text;
    }

    bool add(Kind kind, const QString& text = {}, const QList<qsizetype>& members = {})
    {
        m_stack << m_values.size();
        m_values << PythonValue{kind, text, members};
        return true;
    }

    /// The first value stands in where the pickle is broken.
    qsizetype pop()
    {
        m_failed = m_failed || m_stack.isEmpty();
        return m_failed ? 0 : m_stack.takeLast();
    }

    QList<qsizetype> popSome(qsizetype count)
    {
        m_failed = m_failed || count < 0 || count > m_stack.size();
        const QList<qsizetype> some = m_stack.last(m_failed ? 0 : count);
        m_stack.resize(m_stack.size() - some.size());
        return some;
    }

    QList<qsizetype> popToMark() { return popSome(m_marks.isEmpty() ? -1 : m_stack.size() - m_marks.takeLast()); }
    qsizetype top() { return m_stack.emplace_back(pop()); }

    bool extend(const QList<qsizetype>& members)
    {
        m_values[top()].members << members;
        return true;
    }

    bool addLong(quint64 size)
    {
        if (size > 8 || size == 0)
            return add(Kind::Literal, take(size).isEmpty() ? "0" : "null");
        const auto unused = static_cast<int>(64 - (8 * size));
        return add(Kind::Literal, QString::number(static_cast<qint64>(number(size) << unused) >> unused));
    }

    bool addBytes(quint64 size) { return add(Kind::Text, QString("<%1 bytes>").arg(take(size).size())); }

    bool readScalar(unsigned char code)
    {
        switch (code) {
        case 'N': return add(Kind::Literal, "null");
        case 0x88: return add(Kind::Literal, "true");
        case 0x89: return add(Kind::Literal, "false");
        case 'K': return add(Kind::Literal, QString::number(number(1)));
        case 'M': return add(Kind::Literal, QString::number(number(2)));
        case 'J': return addLong(4);
        case 0x8a: return addLong(number(1));
        case 0x8b: return addLong(number(4));
        case 'G': {
            const auto real = std::bit_cast<double>(qbswap(number(8)));
            return add(std::isfinite(real) ? Kind::Literal : Kind::Text,
                       QString::number(real, 'g', QLocale::FloatingPointShortest));
        }
        case 0x8c: return add(Kind::Text, QString::fromUtf8(take(number(1))));
        case 'X': return add(Kind::Text, QString::fromUtf8(take(number(4))));
        case 0x8d: return add(Kind::Text, QString::fromUtf8(take(number(8))));
        case 'C': return addBytes(number(1));
        case 'B': return addBytes(number(4));
        case 0x8e:
        case 0x96: return addBytes(number(8));
        default: return false;
        }
    }

    bool readContainer(unsigned char code)
    {
        switch (code) {
        case ')':
        case ']':
        case 0x8f: return add(Kind::Sequence);
        case '}': return add(Kind::Mapping);
        case 0x85:
        case 0x86:
        case 0x87: return add(Kind::Sequence, {}, popSome(code - 0x84));
        case 't':
        case 0x91: return add(Kind::Sequence, {}, popToMark());
        case 'a': return extend(popSome(1));
        case 's': return extend(popSome(2));
        case 'e':
        case 'u':
        case 0x90: return extend(popToMark());
        default: return false;
        }
    }

    bool readInstance(unsigned char code)
    {
        switch (code) {
        case 'c': line(); return add(Kind::Instance, line());
        case 0x93: return add(Kind::Instance, m_values[popSome(2).value(1)].text);
        case 'R':
        case 0x81: return add(Kind::Instance, m_values[popSome(2).value(0)].text);
        case 0x92: return add(Kind::Instance, m_values[popSome(3).value(0)].text);
        case 'b':
        case '0': pop(); return true;
        case '1': popToMark(); return true;
        default: return false;
        }
    }

    bool readBookkeeping(unsigned char code)
    {
        switch (code) {
        case 0x80: take(1); return true;
        case 0x95: take(8); return true;
        case '(': m_marks << m_stack.size(); return true;
        case 0x94: m_memo.insert(static_cast<quint64>(m_memo.size()), top()); return true;
        case 'q':
        case 'r': m_memo.insert(number(code == 'q' ? 1 : 4), top()); return true;
        case 'h':
        case 'j': m_stack << m_memo.value(number(code == 'h' ? 1 : 4)); return true;
        default: return false;
        }
    }

    /// A value can hold itself, or the same one very many times, so the tree is limited in depth and in size.
    PayloadNode nodeOf(qsizetype place, int depth)
    {
        const PythonValue& value = m_values.at(place);
        m_size += 20 + value.text.size();
        m_failed = m_failed || m_size > 4 * largestInflated;
        if (value.kind == Kind::Literal || value.kind == Kind::Text)
            return {.kind = value.kind == Kind::Text ? PayloadNode::Kind::Text : PayloadNode::Kind::Literal,
                    .text = value.text};
        if (value.kind == Kind::Instance || depth > deepestPayload / 2)
            return {.kind = PayloadNode::Kind::Text, .text = '<' + value.text + '>'};
        PayloadNode node{.kind = PayloadNode::Kind::Members};
        const bool named = value.kind == Kind::Mapping;
        for (qsizetype member = named ? 1 : 0; member < value.members.size() && !m_failed; member += named ? 2 : 1) {
            PayloadNode& added = node.members.emplace_back(nodeOf(value.members[member], depth + 1));
            added.key = named ? m_values.at(value.members[member - 1]).text : QString::number(member);
            added.keyIsPlace = !named;
            m_size += added.key.size();
        }
        return node;
    }

    QByteArrayView m_rest;
    bool m_failed = false;
    QList<PythonValue> m_values{{Kind::Literal, "null"}};
    QList<qsizetype> m_stack;
    QList<qsizetype> m_marks;
    QHash<quint64, qsizetype> m_memo;
    qsizetype m_size = 0;
};

QByteArray jsonOf(const PayloadNode& node)
{
    if (node.kind != PayloadNode::Kind::Members)
        return node.kind == PayloadNode::Kind::Text ? jsonString(node.text) : node.text.toUtf8();
    const bool isList = std::ranges::all_of(node.members, &PayloadNode::keyIsPlace);
    QByteArrayList members;
    for (const PayloadNode& each : node.members)
        members << (isList ? QByteArray() : jsonString(each.key) + ':') + jsonOf(each);
    return isList ? '[' + members.join(',') + ']' : '{' + members.join(',') + '}';
}

} // namespace

QByteArray inflated(const QByteArray& compressed)
{
    for (qsizetype room = 8192;; room = largestInflated) {
        QByteArray plain(room, Qt::Uninitialized);
        auto size = static_cast<uLongf>(room);
        const int result =
            uncompress(reinterpret_cast<Bytef*>(plain.data()), &size,
                       reinterpret_cast<const Bytef*>(compressed.constData()), static_cast<uLong>(compressed.size()));
        if (result != Z_BUF_ERROR || room == largestInflated)
            return result == Z_OK || result == Z_BUF_ERROR ? QByteArray(plain.constData(), static_cast<qsizetype>(size))
                                                           : QByteArray();
    }
}

std::optional<Call> callIn(const QByteArray& data)
{
    const QByteArray unpacked = inflated(data);
    const QByteArray plain = unpacked.isEmpty() ? data.left(largestInflated) : unpacked;
    // The function's name, the instance that it is called on, and both kinds of arguments.
    auto call = plain.startsWith('[') ? readJsonPayload(plain) : Unpickler(plain).read();
    if (!call || call->members.size() != 4)
        return {};
    PayloadNode arguments{.kind = PayloadNode::Kind::Members, .members = std::move(call->members[2].members)};
    std::ranges::move(call->members[3].members, std::back_inserter(arguments.members));
    return Call{call->members[0].text.toUtf8(), jsonOf(arguments)};
}

} // namespace qs::redis::rq
