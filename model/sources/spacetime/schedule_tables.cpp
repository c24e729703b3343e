#include "model/sources/spacetime/schedule_tables.h"

#include "model/domain/core/tr.h"
#include "model/sources/spacetime/values.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace qs::spacetime {

namespace {

constexpr qsizetype longestArguments = 2000;

QString quoted(QString name)
{
    return '"' + name.replace('"', "\"\"") + '"';
}

/// The server has no bound parameters.
QString fromWhere(const ScheduleTable& table, const QString& key)
{
    static const QRegularExpression digits(R"(\A-?[0-9]{1,39}\z)");
    if (!key.contains(digits))
        throw Error(ErrorKind::BadInput, Tr::tr("\"%1\" is not a timer's key; an id reads TABLE/NUMBER").arg(key));
    return "FROM " + quoted(table.name) + " WHERE " + quoted(table.keyColumn) + " = " + key;
}

} // namespace

QString ScheduleTable::selectSome(int limit) const
{
    return "SELECT * FROM " + quoted(name) + " LIMIT " + QString::number(limit);
}

QString ScheduleTable::selectOne(const QString& key) const
{
    return "SELECT * " + fromWhere(*this, key);
}

QString ScheduleTable::deleteOne(const QString& key) const
{
    return "DELETE " + fromWhere(*this, key);
}

QList<Timer> ScheduleTable::timersIn(const QJsonValue& result) const
{
    const QJsonValue columns = result["schema"]["elements"];
    QList<Timer> timers;
    for (const QJsonValue row : result["rows"].toArray()) {
        Timer timer{
            .name = function, .owner = name, .row = {.table = name}, .kind = procedure ? "procedure" : "reducer"};
        QStringList arguments;
        for (qsizetype position = 0; position < columns.toArray().size(); ++position) {
            const QString column = some(columns[position]["name"]).toString();
            const QString text = spell(memberOf(row, columns, position), columns[position]["algebraic_type"]);
            timer.row.seen.insert(column, Value::text(text));
            if (position == keyPosition) {
                timer.id = name + '/' + text;
                timer.row.key.insert(column, Value::text(text));
            } else if (position == timePosition) {
                timer.due.stored = text;
            } else {
                arguments << column + ": " + text;
            }
        }
        timer.arguments = arguments.join(", ").left(longestArguments);
        const auto [variant, payload] =
            variantOf(memberOf(row, columns, timePosition), columns[timePosition]["algebraic_type"]);
        const auto length = microsecondsOf(payload);
        timer.ofSchedule = variant.toLower() == "interval";
        if (!length || timer.id.isEmpty() || (!timer.ofSchedule && variant.toLower() != "time"))
            throw Error(ErrorKind::UnknownSchema,
                        Tr::tr("A row of %1 has no key, or no time that can be read").arg(name));
        if (timer.ofSchedule)
            timer.period = abs(*length);
        else
            timer.due.at = Instant(std::max<Duration>(*length, 0s));
        timers << timer;
    }
    return timers;
}

QList<ScheduleTable> readScheduleTables(Api& api)
{
    const QJsonValue schema = api.schema();
    if (!schema["tables"].isArray())
        throw Error(ErrorKind::UnknownSchema, Tr::tr("The server sent no module definition that QueueScope can read"));
    QSet<QString> reducers;
    for (const QJsonValue reducer : schema["reducers"].toArray())
        reducers << reducer["name"].toString();

    QList<ScheduleTable> tables;
    for (const QJsonValue table : schema["tables"].toArray()) {
        const QJsonValue schedule = some(table["schedule"]);
        if (!schedule.isObject())
            continue;
        const QJsonValue columns =
            schema["typespace"]["types"][table["product_type_ref"].toString().toInt()]["Product"]["elements"];
        const int key = table["primary_key"][0].toString().toInt();
        const QString function = schedule["reducer_name"].toString();
        tables << ScheduleTable{.name = table["name"].toString(),
                                .function = function,
                                .procedure = !reducers.contains(function),
                                .isPrivate = !table["table_access"]["Private"].isUndefined(),
                                .keyColumn = some(columns[key]["name"]).toString(),
                                .keyPosition = key,
                                .timePosition = schedule["scheduled_at_column"].toString().toInt()};
    }
    std::ranges::sort(tables, {},
                      [](const ScheduleTable& each) { return std::tie(each.procedure, each.function, each.name); });
    return tables;
}

ScheduleTable tableNamed(const QList<ScheduleTable>& tables, const QString& name)
{
    const auto found = std::ranges::find(tables, name, &ScheduleTable::name);
    if (found == tables.end())
        throw Error(ErrorKind::NotFound,
                    Tr::tr("\"%1\" is no schedule table; list the timers to see their ids").arg(name));
    return *found;
}

} // namespace qs::spacetime
