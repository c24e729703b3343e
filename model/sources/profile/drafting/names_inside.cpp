#include "model/sources/profile/drafting/table_sample.h"
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace qs::profile::drafting {

namespace {

/// Members that name a task wherever they are found, and those that often do.
constexpr auto taskMembers =
    "displayname|(job|task)(class|name|type|path)?|class(name)?|handler|func(tion)?(name)?|actor(name)?";
constexpr auto likelyMembers = "type|kind|name|action|command|event(name|type)?|method(name)?";
constexpr auto className = R"([A-Za-z_]\w*((\.|::|\\)[A-Za-z_]\w*)+(,.*)?)";

SampledColumn derivedFrom(const SampledColumn& column, const QString& what, const QString& spelling)
{
    return {.name = column.name + " → " + what,
            .spellings = {spelling},
            .type = "text",
            .engine = column.engine,
            .derived = true};
}

/// As qs_before(qs_after(…)), on the column's values.
SampledColumn between(const SampledColumn& column, const QString& opening, const QString& closing)
{
    SampledColumn part{.values = column.values};
    part.sql = QString("qs_before(qs_after(%1, '%2'), '%3')")
                   .arg(column.isText() ? column.sql : "qs_join(" + column.sql + ')', opening, closing);
    part.type = "text";
    for (Value& value : part.values) {
        const qsizetype place = value.bytes.indexOf(opening.toUtf8());
        value = place < 0
                    ? Value()
                    : Value::text(QString::fromUtf8(value.bytes.mid(place + opening.size())).section(closing, 0, 0));
    }
    return part;
}

SampledColumn firstOf(const SampledColumn& one, const SampledColumn& other)
{
    if (one.distinct().isEmpty())
        return other;
    SampledColumn either = one;
    either.sql = "COALESCE(" + one.sql + ", " + other.sql + ')';
    for (qsizetype row = 0; row < one.values.size(); ++row)
        either.values[row] = one.values[row].isNull() ? other.values[row] : one.values[row];
    return either;
}

/// The paths of the members that hold text, two levels deep.
void addPaths(const QJsonObject& object, const QString& prefix, QMap<QString, QString>& found)
{
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (!fits(member.key(), "[A-Za-z_]\\w*"))
            continue;
        if (member->isString())
            found.insert(prefix + member.key(), member->toString());
        else if (prefix.isEmpty())
            addPaths(member->toObject(), member.key() + '.', found);
    }
}

SampledColumn memberOf(const SampledColumn& column, const QString& path, const QList<QMap<QString, QString>>& parsed)
{
    SampledColumn member = derivedFrom(column, path, {});
    member.sql = "qs_json(" + column.sql + ", '" + path + "')";
    for (const auto& each : parsed)
        member.values << (each.contains(path) ? Value::text(each[path]) : Value());
    // PostgreSQL fails the whole statement on one text that is not JSON.
    if (column.engine == db::Engine::Postgres && !column.type.startsWith("json"))
        member.sql = "qs_replace(" +
                     between(between(column, '"' + path.section('.', -1) + "\":", ",\""), "\"", "\"").sql +
                     R"(, '\\', '\'))";
    // .NET adds the assembly to a class.
    if (std::ranges::any_of(member.distinct(),
                            [](const QString& each) { return each.contains(", ") && fits(each, className); })) {
        member.sql = "qs_before(" + member.sql + ", ',')";
        for (Value& value : member.values)
            value.bytes = value.bytes.split(',').first();
    }
    member.study();
    return member;
}

QList<SampledColumn> membersOf(const SampledColumn& column)
{
    QList<QMap<QString, QString>> parsed;
    QMap<QString, qsizetype> counts;
    qsizetype readable = 0;
    for (const Value& value : column.values) {
        const QJsonDocument document = QJsonDocument::fromJson(value.bytes);
        addPaths(document.object(), {}, parsed.emplace_back());
        // A long one was cut off.
        readable += document.isNull() && value.bytes.startsWith('{') ? 0 : 1;
        for (const QString& path : parsed.last().keys())
            ++counts[path];
    }
    QMultiMap<int, SampledColumn> ranked;
    for (const auto& [path, count] : counts.asKeyValueRange()) {
        if (count * 10 < readable * 9)
            continue;
        SampledColumn member = memberOf(column, path, parsed);
        const QString plain = plainName(path.section('.', -1));
        const bool classes =
            std::ranges::all_of(member.distinct(), [](const QString& each) { return fits(each, className); });
        const bool likely = fits(plain, likelyMembers);
        const bool sure = fits(plain, taskMembers) || (likely && classes);
        // Its spelling ranks it among the columns that could name the task.
        member.spellings = QStringList{sure ? "task" : "sometype"};
        if (member.holdsNames() && (sure || likely || (classes && plain.size() < 3)))
            ranked.insert((sure ? 0 : 4) + (path.contains('.') ? 2 : 0) + (classes ? 0 : 1), member);
    }
    // Of equal ones, the first by name: a multimap gives the last that was inserted first.
    QList<SampledColumn> members;
    for (const int rank : ranked.uniqueKeys()) {
        const QList<SampledColumn> equal = ranked.values(rank);
        members << QList<SampledColumn>(equal.rbegin(), equal.rend());
    }
    return members;
}

} // namespace

QList<SampledColumn> namesInside(const SampledColumn& column)
{
    if (column.type == "bytea" || column.holdsNumbers() || column.form || column.holdsNames())
        return {};
    QList<SampledColumn> found = membersOf(column);
    const auto add = [&](const SampledColumn& part, const QString& what, bool sure) {
        SampledColumn named = derivedFrom(column, what, sure ? "task" : "sometype");
        std::tie(named.sql, named.values) = std::tie(part.sql, part.values);
        named.study();
        if (!named.distinct().isEmpty() && named.holdsNames() && named.isSet().count() * 10 >= named.values.size() * 9)
            found << named;
    };
    const SampledColumn tag = between(between(column, "!ruby/", "\n"), ":", " ");
    add(firstOf(between(column, "job_class: ", "\n"), firstOf(between(column, "method_name: :", "\n"), tag)), "YAML",
        true);
    // The outermost object of PHP's is often only an envelope.
    const SampledColumn object = between(between(column, "O:", "{"), "\"", "\"");
    add(object, "PHP", object.distinct().size() > 1);
    return found;
}

} // namespace qs::profile::drafting
