#pragma once

#include "model/sources/redis/queue_system.h"

/// To the guard, a row in Redis is one part of a key: a member, some fields, or all of it. Its table is the key's name.
namespace qs::redis {

/// The one column of a row's key says which part it is. These names are stored in the journal.
namespace part {
/// The value is the member.
inline constexpr auto scored = "member of a sorted set";
inline constexpr auto member = "member of a set";
inline constexpr auto takenLeft = "element of a list that is taken from the left";
inline constexpr auto takenRight = "element of a list that is taken from the right";
/// The value is their names, with spaces between. The row is absent if all of them are.
inline constexpr auto fields = "fields of a hash";
/// The value is its type.
inline constexpr auto whole = "whole key";
} // namespace part

/// Among a change's `checks`.
namespace check {
/// It writes nothing, and the item needs only its condition to hold.
inline constexpr auto only = "only a condition";
/// An absent row is no obstacle.
inline constexpr auto orAbsent = "or absent";
inline constexpr auto firstInLine = "first in line";
} // namespace check

Value bytesValue(const QByteArray& bytes);

RowChange addScored(const QByteArray& key, const QByteArray& member, const QByteArray& score);
RowChange removeScored(const QByteArray& key, const QByteArray& member, const QByteArray& score);
RowChange removeMember(const QByteArray& key, const QByteArray& member, bool orAbsent = false);
RowChange push(const QByteArray& key, JobSet::Shape shape, const QByteArray& element, bool firstInLine = false);
RowChange removeElement(const QByteArray& key, JobSet::Shape shape, const QByteArray& element);
/// From the sorted set that it was listed in, or else from a list of this shape.
RowChange removeFromItsSet(const Job& job, JobSet::Shape shape);

/// A null value removes its field. The hash must still have the values in `seen`, and at least one of all these fields.
RowChange setFields(const QByteArray& key, const RowImage& values, const RowImage& seen);
RowChange addField(const QByteArray& key, const QString& name, const QByteArray& value);
RowChange removeField(const QByteArray& key, const QString& name);

RowChange addString(const QByteArray& key, const QByteArray& value, std::optional<Instant> expires = {});
RowChange removeKey(const QByteArray& key, const QByteArray& type, bool orAbsent = true);

/// For a follow-up: the command runs only if the hash has the field, or else only if it lacks it.
Command ifField(const QByteArray& key, const QByteArray& name, bool present, const Command& command);

RowChange whileFields(const QByteArray& key, const RowImage& seen, bool orAbsent = false);
RowChange whileNoField(const QByteArray& key, const QString& name);
RowChange whileNoKey(const QByteArray& key, const QByteArray& type);

} // namespace qs::redis
