#include "model/domain/core/row.h"
#include <algorithm>

namespace qs {

RowImage::RowImage(std::initializer_list<std::pair<QString, Value>> cells)
{
    for (const auto& [column, value] : cells)
        insert(column, value);
}

RowImage RowImage::of(QStringList columns, QList<Value> values)
{
    RowImage image;
    if (std::ranges::is_sorted(std::as_const(columns))) {
        image.m_columns = std::move(columns);
        image.m_values = std::move(values);
        return image;
    }
    for (qsizetype place = 0; place < columns.size(); ++place)
        image.insert(columns.at(place), values.at(place));
    return image;
}

const Value* RowImage::find(const QString& column) const
{
    const auto found = std::ranges::find(m_columns, column);
    return found == m_columns.cend() ? nullptr : &m_values.at(found - m_columns.cbegin());
}

Value RowImage::value(const QString& column) const
{
    const Value* found = find(column);
    return found != nullptr ? *found : Value();
}

QList<std::pair<QString, Value>> RowImage::cells() const
{
    QList<std::pair<QString, Value>> all;
    all.reserve(size());
    for (qsizetype place = 0; place < size(); ++place)
        all.emplace_back(keyAt(place), at(place));
    return all;
}

void RowImage::insert(const QString& column, Value value)
{
    const qsizetype place = std::ranges::lower_bound(std::as_const(m_columns), column) - m_columns.cbegin();
    if (place < size() && keyAt(place) == column) {
        m_values[place] = std::move(value);
        return;
    }
    m_columns.insert(place, column);
    m_values.insert(place, std::move(value));
}

void RowImage::insert(const RowImage& other)
{
    for (qsizetype place = 0; place < other.size(); ++place)
        insert(other.keyAt(place), other.at(place));
}

bool RowImage::remove(const QString& column)
{
    const qsizetype place = m_columns.indexOf(column);
    if (place >= 0) {
        m_columns.removeAt(place);
        m_values.removeAt(place);
    }
    return place >= 0;
}

} // namespace qs
