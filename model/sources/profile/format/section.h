#pragma once

#include "model/sources/profile/format/profile.h"

#include <algorithm>
#include <functional>

namespace qs::profile {

/// A TOML value with its line.
struct Node {
    enum class Kind { Text, Number, Switch, List, Table, Other };

    Kind kind = Kind::Table;
    int line = 0;
    QString key;
    /// Also of a number or a switch.
    QString text;
    std::vector<Node> children;
    /// A qs_ name in its SQL is the database's own, not a portable function.
    bool plainSql = false;
};

/// Keys are compared in lower case, with hyphens as underscores.
inline QString plainKey(const QString& key)
{
    return key.toLower().replace('-', '_');
}

auto findKey(auto& table, const QString& key)
{
    return std::ranges::find(table.children, plainKey(key), [](const Node& each) { return plainKey(each.key); });
}

/// If the text is not TOML, adds a mistake and returns nothing.
std::optional<Node> readToml(const QString& text, QList<ProfileError>& mistakes);

/// Takes typed values from one table, and notes what is wrong or missing. Its destructor reports unknown keys.
class Section {
public:
    enum Need { Optional, Required };

    Section(const Node* node, QList<ProfileError>& mistakes) : m_node(node), m_mistakes(mistakes) {}
    ~Section();
    Q_DISABLE_COPY_MOVE(Section)

    bool exists() const { return m_node != nullptr; }
    int line() const { return m_node != nullptr ? m_node->line : 0; }
    QStringList keys() const;
    void complain(const QString& message, int line = 0);

    /// Null unless it is there and of one of these kinds.
    const Node* take(const QString& key, const QList<Node::Kind>& kinds, Need need = Optional);
    Fragment text(const QString& key, Need need = Optional);
    QStringList texts(const QString& key, Need need = Optional);
    /// The place of its value among `choices`; -1 if it has none.
    int choice(const QString& key, const QStringList& choices, Need need = Optional);
    bool isOn(const QString& key, Need need = Optional);
    std::optional<Duration> duration(const QString& key);
    Phrase sentence(const QString& key, Need need = Optional);
    /// From a table with "says" and "command".
    Advice advice(const QString& key);
    Section table(const QString& key, Need need = Optional);
    /// For a table that `take` has given.
    Section open(const Node& table) { return {&table, m_mistakes}; }
    /// Takes one table, or a list of them.
    void eachTable(const QString& key, const std::function<void(Section&)>& read);

private:
    const Node* m_node;
    QList<ProfileError>& m_mistakes;
    QStringList m_known;
};

} // namespace qs::profile
