#pragma once

#include "model/sources/profile/profile.h"

#include <functional>

namespace qs::profile {

/// A TOML value with its line. Keys are in lower case, with hyphens as underscores.
struct Node {
    enum class Kind { Text, Number, Switch, List, Table, Other };

    Kind kind = Kind::Table;
    int line = 0;
    QString key;
    /// Also of a number or a switch.
    QString text;
    std::vector<Node> children;
};

/// Empty after noting why, if it is not TOML.
std::optional<Node> readToml(const QString& text, QList<ProfileError>& mistakes);

/// Takes typed values from one table, and notes what is wrong or missing; at its end, also what nobody asked for.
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
