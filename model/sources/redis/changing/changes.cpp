#include "model/sources/redis/changing/changes.h"

#include "model/sources/redis/changing/key_part.h"

namespace qs::redis {

namespace {

using Operation = RowChange::Operation;

RowRef rowAt(const QByteArray& key, const char* kind, const QByteArray& which, RowImage seen = {})
{
    return {QString::fromUtf8(key), {{kind, bytesValue(which)}}, std::move(seen)};
}

const char* kindOf(JobSet::Shape shape)
{
    return shape == JobSet::Shape::TakenLeft ? part::takenLeft : part::takenRight;
}

QStringList checksFor(bool wanted, const char* name)
{
    return wanted ? QStringList{name} : QStringList();
}

} // namespace

Value bytesValue(const QByteArray& bytes)
{
    return {Value::Kind::Bytes, bytes};
}

RowChange addScored(const QByteArray& key, const QByteArray& member, const QByteArray& score)
{
    return {Operation::Insert, rowAt(key, part::scored, member), scoreImage(score)};
}

RowChange removeScored(const QByteArray& key, const QByteArray& member, const QByteArray& score)
{
    return {Operation::Delete, rowAt(key, part::scored, member, scoreImage(score))};
}

RowChange removeMember(const QByteArray& key, const QByteArray& member, bool orAbsent)
{
    return {Operation::Delete, rowAt(key, part::member, member), {}, checksFor(orAbsent, check::orAbsent)};
}

RowChange push(const QByteArray& key, JobSet::Shape shape, const QByteArray& element, bool firstInLine)
{
    return {Operation::Insert, rowAt(key, kindOf(shape), element), presentImage(),
            checksFor(firstInLine, check::firstInLine)};
}

RowChange removeElement(const QByteArray& key, JobSet::Shape shape, const QByteArray& element)
{
    return {Operation::Delete, rowAt(key, kindOf(shape), element)};
}

RowChange removeFromItsSet(const Job& job, JobSet::Shape shape)
{
    return scoreOf(job).isEmpty() ? removeElement(keyOf(job), shape, memberOf(job))
                                  : removeScored(keyOf(job), memberOf(job), scoreOf(job));
}

RowChange setFields(const QByteArray& key, const RowImage& values, const RowImage& seen)
{
    RowImage all = values;
    all.insert(seen);
    return {Operation::Update, rowAt(key, part::fields, all.keys().join(' ').toUtf8(), seen), values};
}

RowChange addField(const QByteArray& key, const QString& name, const QByteArray& value)
{
    return {Operation::Insert, rowAt(key, part::fields, name.toUtf8()), {{name, bytesValue(value)}}};
}

RowChange removeField(const QByteArray& key, const QString& name)
{
    return {Operation::Delete, rowAt(key, part::fields, name.toUtf8())};
}

RowChange addString(const QByteArray& key, const QByteArray& value, std::optional<Instant> expires)
{
    return {Operation::Insert, rowAt(key, part::whole, "string"), wholeImage({value}, expires)};
}

RowChange removeKey(const QByteArray& key, const QByteArray& type, bool orAbsent)
{
    return {Operation::Delete, rowAt(key, part::whole, type), {}, checksFor(orAbsent, check::orAbsent)};
}

Command ifField(const QByteArray& key, const QByteArray& name, bool present, const Command& command)
{
    return Command{"IFFIELD", key, name, present ? "1" : "0"} + command;
}

RowChange whileFields(const QByteArray& key, const RowImage& seen, bool orAbsent)
{
    RowChange change = setFields(key, {}, seen);
    change.checks = checksFor(orAbsent, check::orAbsent) << check::only;
    return change;
}

RowChange whileNoField(const QByteArray& key, const QString& name)
{
    return {Operation::Insert, rowAt(key, part::fields, name.toUtf8()), {}, {check::only}};
}

RowChange whileNoKey(const QByteArray& key, const QByteArray& type)
{
    return {Operation::Insert, rowAt(key, part::whole, type), {}, {check::only}};
}

} // namespace qs::redis
