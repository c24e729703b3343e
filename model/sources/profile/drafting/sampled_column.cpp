#include "model/sources/profile/drafting/sampled_column.h"
#include <QRegularExpression>
#include <QSet>

namespace qs::profile::drafting {

namespace {

// Times outside these years stand for "none", "now" or "never".
constexpr Instant firstRealTime{std::chrono::sys_days(std::chrono::year(1971) / 1 / 1)};
constexpr Instant lastRealTime{std::chrono::sys_days(std::chrono::year(2200) / 1 / 1)};

constexpr auto emptyTexts = R"(|\[\]|\{\}|null)";
constexpr auto onWords = "1|t|true|y|yes|\x01";

struct TimesRead {
    TimeForm form;
    QList<std::optional<Instant>> instants;
};

std::optional<TimesRead> timesInNumbers(const SampledColumn& column)
{
    double least = 0;
    for (const Value& value : column.values) {
        if (const double number = value.bytes.toDouble(); number > 0 && (least == 0 || number < least))
            least = number;
    }
    TimesRead read{{.times = Times::EpochSeconds, .assumed = least == 0}};
    double perSecond = 1;
    double start = 0;
    if (column.engine == db::Engine::Sqlite && least > 2.44e6 && least < 2.5e6) {
        // Julian days.
        perSecond = 1.0 / 86400;
        start = 2440587.5;
        read.form = {Times::Utc, "strftime('%Y-%m-%d %H:%M:%f', ", ")"};
    } else if (least > 0) {
        while (least / perSecond > 7e9)
            perSecond *= 1000;
        if (least / perSecond < 5e8)
            return {};
        read.form.times = perSecond == 1 ? Times::EpochSeconds : Times::EpochMilliseconds;
        if (perSecond > 1000)
            read.form = {read.form.times, "(", " / " + QString::number(perSecond / 1000, 'f', 0) + ')'};
    }
    for (const Value& value : column.values) {
        const double seconds = std::clamp((value.bytes.toDouble() - start) / perSecond, 0.0, 1e11);
        read.instants << (value.isNull() ? std::nullopt : std::optional(Instant(Duration(qint64(seconds * 1e6)))));
    }
    return read;
}

/// What the texts of a column have besides "YYYY-MM-DD HH:MM:SS".
struct TextMarks {
    bool any = false;
    bool letter = false;
    bool zone = false;
    bool offset = false;
};

std::optional<TimeForm> formOfTexts(const SampledColumn& column, const TextMarks& marks)
{
    const bool native = column.type.contains("time") && !fits(column.type, "time( .*)?");
    TimeForm form{.zoneless = !marks.zone && !column.isNamed(".*(utc|gmt)"), .assumed = !marks.any};
    if (!db::Dialect(column.engine).hasTypedColumns()) {
        if (marks.letter || marks.zone)
            std::tie(form.before, form.after) = std::pair("strftime('%Y-%m-%d %H:%M:%f', ", ")");
        return form;
    }
    if (native) {
        const bool zoned = column.type.contains("with time zone");
        return TimeForm{.times = zoned ? Times::WithZone : Times::Utc, .zoneless = form.zoneless && !zoned};
    }
    if (!column.isText())
        return {};
    if (db::Dialect(column.engine).showsOffsets())
        return TimeForm{marks.zone ? Times::WithZone : Times::Utc, "CAST(NULLIF(",
                        marks.zone ? ", '') AS timestamptz)" : ", '') AS timestamp)", form.zoneless, form.assumed};
    if (marks.offset)
        return {};
    return TimeForm{Times::Utc, "CAST(LEFT(", ", 19) AS DATETIME)", form.zoneless, form.assumed};
}

std::optional<TimesRead> timesInTexts(const SampledColumn& column)
{
    static const QRegularExpression time(
        R"(^(\d{4}-\d\d-\d\d)([ T])(\d\d:\d\d:\d\d)(?:\.\d+)? ?(Z|([+-])(\d\d)(?::(\d\d))?)?$)");
    TextMarks marks;
    TimesRead read;
    for (const Value& value : column.values) {
        const QString text = value.toString();
        const QRegularExpressionMatch parts = time.match(text);
        if (value.isNull() || !parts.hasMatch()) {
            if (!fits(text, R"(|-?infinity|\d{5,}-\d\d-\d\d .*|.* BC|(000\d|9\d{3})-\d\d-\d\d)"))
                return {};
            const bool never = fits(text, "infinity|[1-9].*") && !text.endsWith("BC");
            read.instants << (value.isNull() ? std::nullopt : std::optional(never ? lastRealTime : Instant()));
            continue;
        }
        const Duration offset =
            (parts.captured(5) == "-" ? -1 : 1) * (parts.captured(6).toInt() * 1h + parts.captured(7).toInt() * 1min);
        marks = {true, marks.letter || parts.captured(2) == "T", marks.zone || parts.capturedLength(4) > 0,
                 marks.offset || offset != 0s};
        const auto wall = parseWallTime(parts.captured(1) + ' ' + parts.captured(3));
        read.instants << (wall ? Instant(wall->time_since_epoch() - offset) : Instant());
    }
    const auto form = formOfTexts(column, marks);
    return form ? std::optional(TimesRead{*form, read.instants}) : std::nullopt;
}

} // namespace

qsizetype SampledColumn::rankFor(const Purpose& purpose) const
{
    qsizetype best = -1;
    for (const QString& spelling : spellings) {
        if (const qsizetype rank = purpose.rankOf(spelling); rank >= 0 && (best < 0 || rank < best))
            best = rank;
    }
    return best;
}

bool SampledColumn::isNamed(const QString& pattern) const
{
    return std::ranges::any_of(spellings, [&](const QString& each) { return fits(each, pattern); });
}

QStringList SampledColumn::distinct() const
{
    if (distinctValues)
        return *distinctValues;
    QStringList all;
    for (const Value& value : values) {
        if (!value.isNull())
            all << (value.bytes.isEmpty() ? QString("") : value.toString());
    }
    all.removeDuplicates();
    all.sort();
    return all;
}

bool SampledColumn::isText() const
{
    return fits(type, R"(.*(char|text|clob|string)(?!.*\[).*|enum)");
}

bool SampledColumn::holdsNumbers() const
{
    const bool numeric =
        fits(type, "(tiny|small|medium|big)?int(eger)?|numeric|decimal|real|double( precision)?|float");
    if (db::Dialect(engine).hasTypedColumns())
        return numeric;
    const QStringList all = distinct();
    if (all.isEmpty())
        return type.isEmpty() || fits(type, ".*(int|num|dec|real|doub|floa).*");
    return !isText() &&
           std::ranges::all_of(all, [](const QString& each) { return fits(each, R"(-?\d+(\.\d+)?(e\+?\d+)?)"); });
}

bool SampledColumn::holdsFlags() const
{
    const QStringList all = distinct();
    if (fits(type, "bool(ean)?") || (type == "bit" && engine == db::Engine::Mysql))
        return true;
    if (all.isEmpty())
        return holdsNumbers();
    return (holdsNumbers() || isText()) && std::ranges::all_of(all, [](const QString& each) {
               return fits(each.toLower(), QString(onWords) + "|0|f|false|n|no");
           });
}

bool SampledColumn::holdsNames() const
{
    return !fits(type, R"(bytea|jsonb?|.*\[\]|.*time.*|date|interval)") &&
           std::ranges::all_of(distinct(), [](const QString& each) {
               return fits(each, R"((?![{\[]|[aO]:\d)[^\x00-\x1f\x{fffd}]{0,255})");
           });
}

bool SampledColumn::isUnique() const
{
    return distinct().size() == values.size();
}

void SampledColumn::study()
{
    distinctValues = distinct();
    const auto read = holdsNumbers() ? timesInNumbers(*this) : timesInTexts(*this);
    instants = QList<std::optional<Instant>>(values.size());
    farAhead = QBitArray(values.size());
    if (!read || fits(type, "bool(ean)?|tinyint|smallint") || isNamed(".*id"))
        return;
    form = read->form;
    for (qsizetype row = 0; row < values.size(); ++row) {
        farAhead.setBit(row, read->instants[row] >= lastRealTime);
        if (read->instants[row] > firstRealTime && !farAhead.testBit(row))
            instants[row] = read->instants[row];
    }
}

QString SampledColumn::timeSql() const
{
    const TimeForm known = form.value_or(TimeForm());
    QString time = known.before + sql + known.after;
    QSet<QByteArray> standIns;
    for (qsizetype row = 0; row < values.size(); ++row) {
        if (!values[row].isNull() && !instants[row])
            standIns << values[row].bytes;
    }
    if (standIns.isEmpty())
        return time;
    const bool epoch = known.times == Times::EpochSeconds || known.times == Times::EpochMilliseconds;
    if (epoch && standIns == QSet<QByteArray>{"0"})
        return "NULLIF(" + time + ", 0)";
    const auto bound = [&](Instant instant) {
        return epoch ? QString::number(instant.time_since_epoch() / (known.times == Times::EpochSeconds ? 1000ms : 1ms))
                     : db::Dialect(engine).timeLiteral(formatWallTime(WallTime(instant.time_since_epoch())));
    };
    return QString("CASE WHEN %1 BETWEEN %2 AND %3 THEN %1 END").arg(time, bound(firstRealTime), bound(lastRealTime));
}

QString SampledColumn::textSql() const
{
    QString text = isText() && type != "enum" ? sql : "qs_join(" + sql + ')';
    for (const QString& each : distinct()) {
        if (fits(each, emptyTexts))
            text = "NULLIF(" + text + ", '" + each + "')";
    }
    return text;
}

QString SampledColumn::literal(const QString& value) const
{
    if (holdsNumbers() && fits(value, R"(-?\d+(\.\d+)?)"))
        return value;
    return '\'' + db::Dialect(engine).escapeBackslashes(QString(value).replace('\'', "''")) + '\'';
}

RowTest SampledColumn::hasTime() const
{
    return {timeSql() + " IS NOT NULL", timeSql() + " IS NULL",
            rowsWhere(values.size(), [&](qsizetype row) { return instants[row].has_value(); })};
}

RowTest SampledColumn::isSet() const
{
    if (hasTime().any())
        return hasTime();
    const auto test = [&](const QString& is, const QString& isNot, const QString& pattern, bool wanted) {
        return RowTest{is, isNot, rowsWhere(values.size(), [&](qsizetype row) {
                           return !values[row].isNull() && fits(values[row].toString().toLower(), pattern) == wanted;
                       })};
    };
    if (holdsFlags() && isText() && rankFor(purposeOf("error")) < 0) {
        const QString among = "LOWER(COALESCE(" + sql + ", '')) ", on = "IN ('1', 't', 'true', 'y', 'yes')";
        return test(among + on, among + "NOT " + on, onWords, true);
    }
    if (holdsFlags() && !holdsNumbers() && !isText())
        return test(sql + " IS TRUE", sql + " IS NOT TRUE", onWords, true);
    if (holdsNumbers())
        return test(sql + " <> 0", "COALESCE(" + sql + ", 0) = 0", R"(0(\.0*)?)", false);
    return test(textSql() + " IS NOT NULL", textSql() + " IS NULL", QString(emptyTexts) + "|0000-00-00.*", false);
}

RowTest SampledColumn::isAmong(const QStringList& wanted) const
{
    QStringList literals;
    QList<QByteArray> stored;
    for (const QString& each : wanted) {
        if (!each.isNull()) {
            literals << literal(each);
            stored << each.toUtf8();
        }
    }
    const QString list = "IN (" + literals.join(", ") + ')';
    const RowTest isNull{sql + " IS NULL", sql + " IS NOT NULL",
                         rowsWhere(values.size(), [&](qsizetype row) { return values[row].isNull(); })};
    const RowTest listed{sql + ' ' + list, '(' + isNull.sql + " OR " + sql + " NOT " + list + ')',
                         rowsWhere(values.size(), [&](qsizetype row) {
                             return !values[row].isNull() && stored.contains(values[row].bytes);
                         })};
    const RowTest none = RowTest::never(values.size());
    return (literals.isEmpty() ? none : listed) | (literals.size() < wanted.size() ? isNull : none);
}

} // namespace qs::profile::drafting
