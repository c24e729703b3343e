#pragma once

#include "model/domain/core/states.h"
#include "model/domain/fields/redaction.h"
#include "model/domain/fields/stored_values.h"

#include <functional>

namespace qs {

/// One field of a record: how it is stored in recordings and snapshots, and listed in JSON and CSV.
template <typename Record>
struct Field {
    using Getter = std::function<QJsonValue(const Record&)>;
    /// Is also called, with an undefined value, where the field is absent.
    using Setter = std::function<void(Record&, const QJsonValue&)>;

    /// Null where the field is not stored, or not listed.
    const char* storedName = nullptr;
    const char* listedName = nullptr;
    Getter store;
    Setter load;
    Getter list;
    Sensitivity sensitivity = Sensitivity::Plain;

    Field listedAs(const char* name) && { return with(&Field::listedName, name); }
    Field listedBy(Getter getter) && { return with(&Field::list, std::move(getter)); }
    Field notListed() && { return with(&Field::listedName, nullptr); }
    Field notStored() && { return with(&Field::storedName, nullptr); }
    Field holding(Sensitivity content) && { return with(&Field::sensitivity, content); }

private:
    template <typename Member, typename Given>
    Field with(Member Field::* member, Given&& given)
    {
        this->*member = std::forward<Given>(given);
        return std::move(*this);
    }
};

/// Every field of a record, in the order of its CSV columns. Fields are loaded in that order too.
template <typename Record>
class FieldTable {
public:
    FieldTable(std::initializer_list<Field<Record>> all) : m_fields(all)
    {
        for (const Field<Record>& field : m_fields) {
            if (field.listedName != nullptr)
                m_listedNames << field.listedName;
            if (field.sensitivity != Sensitivity::Plain && field.storedName != nullptr)
                m_sensitive.append({field.storedName, field.sensitivity});
        }
    }

    const std::vector<Field<Record>>& all() const { return m_fields; }
    const QStringList& listedNames() const { return m_listedNames; }
    const SensitiveFields& sensitive() const { return m_sensitive; }

    /// With nothing redacted yet.
    QJsonObject store(const Record& record) const
    {
        QJsonObject stored;
        for (const Field<Record>& field : m_fields) {
            if (const QJsonValue value = field.storedName != nullptr ? field.store(record) : QJsonValue();
                !fields::isBlank(value))
                stored.insert(QLatin1String(field.storedName), value);
        }
        return stored;
    }

    QJsonObject store(const Record& record, const Redaction& redaction) const
    {
        return redaction.applied(store(record), m_sensitive);
    }

    /// `record` supplies the fields that are not stored.
    Record load(const QJsonObject& stored, Record record = {}) const
    {
        for (const Field<Record>& field : m_fields) {
            if (field.storedName != nullptr)
                field.load(record, stored.value(QLatin1String(field.storedName)));
        }
        return record;
    }

    /// One value for each of `listedNames`.
    QList<QJsonValue> list(const Record& record) const
    {
        QList<QJsonValue> values;
        values.reserve(m_listedNames.size());
        for (const Field<Record>& field : m_fields) {
            if (field.listedName != nullptr)
                values << field.list(record);
        }
        return values;
    }

    QJsonObject listAsObject(const Record& record) const
    {
        QJsonObject object;
        for (const auto& value : list(record))
            object.insert(m_listedNames[object.size()], value);
        return object;
    }

private:
    std::vector<Field<Record>> m_fields;
    QStringList m_listedNames;
    SensitiveFields m_sensitive;
};

} // namespace qs
