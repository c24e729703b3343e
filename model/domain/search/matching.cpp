#include "model/domain/search/matching.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QRegularExpression>

namespace qs {

namespace {

bool isPlace(const QString& key)
{
    return !key.isEmpty() && std::ranges::all_of(key, [](QChar each) { return each.isDigit(); });
}

/// Languages spell one name differently: order_id, orderId, OrderID.
QString folded(const QString& name)
{
    return name.toLower().remove('_').remove('-');
}

QStringList keysIn(const QString& path)
{
    QStringList keys = path.split('.');
    keys.removeIf(isPlace);
    return keys;
}

/// "Shop::Order/48213" gives "Order".
QString modelOf(const Argument& record)
{
    return record.value.section('/', 0, 0).section("::", -1);
}

/// How well a name fits an argument, the best first.
enum class Fit { Path, Spelling, Inner, None };

Fit fitOf(const Argument& argument, const QString& name)
{
    const QStringList keys = keysIn(argument.path);
    const QString path = keys.join('.');
    if (argument.path == name || path == name)
        return Fit::Path;
    if (isPlace(name.section('.', -1)))
        return Fit::None;
    const QString wanted = folded(name);
    if (folded(path) == wanted)
        return Fit::Spelling;
    // A bare "id" says nothing without what it belongs to.
    if (wanted != "id" && ('.' + folded(path)).endsWith('.' + wanted))
        return Fit::Inner;
    const QString last = folded(keys.value(keys.size() - 1));
    const bool isItsId = last == "id" && keys.size() > 1 && folded(keys[keys.size() - 2]) + "id" == wanted;
    if (isItsId || !argument.isRecord)
        return isItsId ? Fit::Inner : Fit::None;
    const QString model = folded(modelOf(argument));
    return wanted == model || wanted == model + "id" || (!last.isEmpty() && wanted == last + "id") ? Fit::Inner
                                                                                                   : Fit::None;
}

bool hasValue(const Argument& argument, const QString& value)
{
    // Some languages write every number with a fraction.
    static const QRegularExpression whole(R"(\A(-?\d+)\.0+\z)");
    return argument.value == value || (argument.isRecord && argument.value.section('/', 1) == value) ||
           (argument.value.endsWith('0') && argument.value.startsWith(value + '.') &&
            whole.match(argument.value).captured(1) == value);
}

bool isHexDigit(QChar each)
{
    return each.isDigit() || (each.toLower() >= 'a' && each.toLower() <= 'f');
}

/// Digits, a fraction or a hash go on beside it.
bool isPartOfANumber(const QString& whole, qsizetype start, qsizetype end)
{
    constexpr qsizetype shortestHash = 8;
    const auto at = [&](qsizetype place) { return place >= 0 && place < whole.size() ? whole[place] : QChar(); };
    const auto goesOn = [&](qsizetype edge, qsizetype step) {
        return at(edge).isDigit() &&
               (at(edge + step).isDigit() || (at(edge + step) == '.' && at(edge + 2 * step).isDigit()));
    };
    if (goesOn(start, -1) || goesOn(end - 1, 1))
        return true;
    qsizetype first = start;
    qsizetype last = end;
    while (isHexDigit(at(first - 1)))
        --first;
    while (isHexDigit(at(last)))
        ++last;
    return isPlace(whole.mid(start, end - start)) && last - first > end - start && last - first >= shortestHash &&
           !at(first - 1).isLetter() && !at(last).isLetter();
}

template <typename Predicate>
bool markEach(QList<Argument>& arguments, Predicate meant)
{
    bool found = false;
    for (Argument& each : arguments) {
        if (meant(each))
            found = each.matched = true;
    }
    return found;
}

} // namespace

WantedArgument parseWantedArgument(const QString& assignment)
{
    const WantedArgument wanted{assignment.section('=', 0, 0).trimmed(), assignment.section('=', 1)};
    // A variable that a script left empty must not choose jobs.
    if (wanted.name.isEmpty() || wanted.value.trimmed().isEmpty())
        throw Error(ErrorKind::BadInput,
                    Tr::tr("--arg takes NAME=VALUE, such as order_id=48213, not \"%1\"").arg(assignment));
    return wanted;
}

std::optional<WantedArgument> sameAs(const Argument& argument)
{
    static const QRegularExpression wordStart("(?<=[a-z0-9])(?=[A-Z])");
    if (argument.secret || argument.value.trimmed().isEmpty() || argument.value.endsWith(QChar(0x2026)))
        return {};
    if (argument.isRecord)
        return {{modelOf(argument).replace(wordStart, "_").toLower() + "_id", argument.value.section('/', 1)}};
    // Another job may have it at another place of the same list.
    const QString name = keysIn(argument.name).join('.');
    return {{name.isEmpty() ? argument.name : name, argument.value}};
}

bool markWanted(QList<Argument>& arguments, const WantedArgument& wanted)
{
    // Where a job has an order_id of its own, that is meant, and not its previous.order_id.
    Fit best = Fit::Inner;
    for (const Argument& each : std::as_const(arguments))
        best = std::min(best, fitOf(each, wanted.name));
    return markEach(arguments, [&](const Argument& each) {
        return hasValue(each, wanted.value) && fitOf(each, wanted.name) == best;
    });
}

bool markHolding(QList<Argument>& arguments, const QString& text)
{
    return markEach(arguments, [&](const Argument& each) { return hasValue(each, text); }) ||
           markEach(arguments, [&](const Argument& each) { return indexOfText(each.value, text) >= 0; });
}

qsizetype indexOfText(const QString& whole, const QString& text)
{
    qsizetype place = text.isEmpty() ? -1 : whole.indexOf(text, 0, Qt::CaseInsensitive);
    while (place >= 0 && isPartOfANumber(whole, place, place + text.size()))
        place = whole.indexOf(text, place + 1, Qt::CaseInsensitive);
    return place;
}

ArgumentLine lineOf(QList<Argument> arguments)
{
    std::ranges::stable_partition(arguments, &Argument::matched);
    ArgumentLine line;
    QString previous;
    for (const Argument& each : std::as_const(arguments)) {
        const QString value = each.value.simplified().isEmpty() ? "\"\"" : each.value.simplified();
        line.text += line.text.isEmpty() ? "" : ", ";
        // The elements of a list share its name.
        const QString name = isPlace(each.name.section('.', -1)) ? each.name.section('.', 0, -2) : each.name;
        if (std::exchange(previous, name) != name)
            line.text += (name.isEmpty() ? each.name : name.simplified()) + ": ";
        if (each.matched)
            line.matches.emplace_back(line.text.size(), value.size());
        line.text += value;
    }
    return line;
}

std::optional<Instant> enqueuedAt(const Job& job)
{
    return job.created.at ? job.created.at : earlier(job.due.at, earlier(job.claimed.at, job.finished.at));
}

} // namespace qs
