#include "model/sources/spacetime/values.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace qs::spacetime {

namespace {

constexpr qint64 farthest = Duration(std::chrono::years(8000)).count();

QString nameOf(const QJsonValue& element)
{
    return some(element["name"]).toString();
}

QString asJson(const QJsonValue& value)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}

QString spellWrapper(const QString& name, const QJsonValue& value)
{
    const qint64 number = unwrapped(value).toLongLong();
    if (name == "__timestamp_micros_since_unix_epoch__" && number >= 0 && number < farthest)
        return formatInstant(Instant(Duration(number)));
    return name.contains("micros") ? unwrapped(value) + " µs" : unwrapped(value);
}

} // namespace

QJsonValue some(const QJsonValue& option)
{
    return option.isArray() && option[0] == "0" ? option[1] : option["some"];
}

QJsonValue memberOf(const QJsonValue& product, const QJsonValue& elements, qsizetype index)
{
    return product.isArray() ? product[index] : product[nameOf(elements[index])];
}

std::pair<QString, QJsonValue> variantOf(const QJsonValue& sum, const QJsonValue& type)
{
    if (sum.isArray())
        return {nameOf(type["Sum"]["variants"][sum[0].toString().toInt()]), sum[1]};
    const QString name = sum.toObject().keys().value(0);
    return {name, sum[name]};
}

QString unwrapped(const QJsonValue& wrapper)
{
    return (wrapper.isArray() ? wrapper[0] : wrapper[wrapper.toObject().keys().value(0)]).toString(wrapper.toString());
}

std::optional<Duration> microsecondsOf(const QJsonValue& wrapper)
{
    bool valid = false;
    const qint64 number = unwrapped(wrapper).toLongLong(&valid);
    return valid ? std::optional(Duration(std::clamp(number, -farthest, farthest))) : std::nullopt;
}

QString identityOf(const QJsonValue& wrapper)
{
    return unwrapped(wrapper).toLower().remove("0x").rightJustified(64, '0');
}

// NOLINTNEXTLINE(misc-no-recursion): types nest, and the parser limits how deep.
QString spell(const QJsonValue& value, const QJsonValue& type)
{
    QStringList parts;
    if (const QJsonValue elements = type["Product"]["elements"]; elements.isArray()) {
        const qsizetype size = elements.toArray().size();
        if (size == 1 && nameOf(elements[0]).startsWith("__"))
            return spellWrapper(nameOf(elements[0]), value);
        for (qsizetype index = 0; index < size; ++index)
            parts << nameOf(elements[index]) + ": " +
                         spell(memberOf(value, elements, index), elements[index]["algebraic_type"]);
        return '(' + parts.join(", ") + ')';
    }
    for (const QJsonValue variant : type["Sum"]["variants"].toArray()) {
        if (const auto [name, payload] = variantOf(value, type); name == nameOf(variant)) {
            const QString held = spell(payload, variant["algebraic_type"]);
            return held == "()" ? name : name + '(' + held + ')';
        }
    }
    if (type["Array"].isObject() && value.isArray()) {
        for (const QJsonValue element : value.toArray())
            parts << spell(element, type["Array"]);
        return '[' + parts.join(", ") + ']';
    }
    return value.isString() && type["String"].isUndefined() ? value.toString() : asJson(value);
}

} // namespace qs::spacetime
