#include "model/sources/profile/format/section.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <span>
#include <toml++/toml.h>

namespace qs::profile {

namespace {

using Kind = Node::Kind;

constexpr int deepest = 12;

Node nodeFrom(const toml::node& value, int depth)
{
    Node node{.kind = Kind::Other, .line = static_cast<int>(value.source().begin.line)};
    if (const auto* text = value.as_string()) {
        node = {Kind::Text, node.line, {}, QString::fromStdString(text->get())};
    } else if (const auto* number = value.as_integer()) {
        node = {Kind::Number, node.line, {}, QString::number(number->get())};
    } else if (const auto* flag = value.as_boolean()) {
        node = {Kind::Switch, node.line, {}, flag->get() ? "true" : "false"};
    } else if (value.is_array() && depth < deepest) {
        node.kind = Kind::List;
        for (const toml::node& element : *value.as_array())
            node.children.push_back(nodeFrom(element, depth + 1));
    } else if (value.is_table() && depth < deepest) {
        node.kind = Kind::Table;
        for (const auto& [key, element] : *value.as_table()) {
            node.children.push_back(nodeFrom(element, depth + 1));
            node.children.back().key = QString::fromUtf8(key.data(), static_cast<qsizetype>(key.length()));
        }
    }
    return node;
}

QString nameOf(Kind kind)
{
    return QStringList{Tr::tr("text in quotes"), Tr::tr("a whole number"), Tr::tr("true or false"),
                       Tr::tr("a list in brackets"), Tr::tr("a table")}
        .value(static_cast<int>(kind));
}

} // namespace

std::optional<Node> readToml(const QString& text, QList<ProfileError>& mistakes)
{
    // A line's length also bounds how deeply dotted keys nest.
    int line = 0;
    for (const QStringView each : text.tokenize(u'\n')) {
        ++line;
        if (each.size() > longestLine) {
            mistakes << ProfileError{line, Tr::tr("A line may have %L1 characters at most").arg(longestLine)};
            return {};
        }
    }
    try {
        return nodeFrom(toml::parse(text.toStdString()), 0);
    } catch (const toml::parse_error& error) {
        mistakes << ProfileError{static_cast<int>(error.source().begin.line),
                                 Tr::tr("This is not TOML: %1").arg(QString::fromUtf8(error.what()))};
        return {};
    }
}

Section::~Section()
{
    if (m_node == nullptr)
        return;
    QStringList seen;
    for (const Node& child : m_node->children) {
        if (!m_known.contains(plainKey(child.key)))
            complain(Tr::tr("\"%1\" means nothing here; the keys are %2").arg(child.key, m_known.join(", ")),
                     child.line);
        else if (seen.contains(plainKey(child.key)))
            complain(Tr::tr("\"%1\" is given twice").arg(child.key), child.line);
        seen << plainKey(child.key);
    }
}

QStringList Section::keys() const
{
    QStringList all;
    for (size_t index = 0; m_node != nullptr && index < m_node->children.size(); ++index)
        all << m_node->children[index].key;
    return all;
}

void Section::complain(const QString& message, int line)
{
    m_mistakes << ProfileError{line > 0 ? line : this->line(), message};
}

const Node* Section::take(const QString& key, const QList<Kind>& kinds, Need need)
{
    if (m_node == nullptr)
        return nullptr;
    m_known << plainKey(key);
    const auto found = findKey(*m_node, key);
    if (found != m_node->children.end() && kinds.contains(found->kind))
        return &*found;
    if (found != m_node->children.end())
        complain(Tr::tr("\"%1\" must be %2").arg(key, nameOf(kinds.first())), found->line);
    else if (need == Required)
        complain(Tr::tr("\"%1\" is missing").arg(m_node->key.isEmpty() ? key : m_node->key + '.' + key));
    return nullptr;
}

Fragment Section::text(const QString& key, Need need)
{
    const Node* node = take(key, {Kind::Text}, need);
    if (node != nullptr && need == Required && node->text.trimmed().isEmpty())
        complain(Tr::tr("\"%1\" is empty").arg(key), node->line);
    return node != nullptr ? Fragment{node->text.trimmed(), node->line} : Fragment();
}

QStringList Section::texts(const QString& key, Need need)
{
    const Node* node = take(key, {Kind::List, Kind::Text}, need);
    if (node == nullptr || node->kind == Kind::Text)
        return node == nullptr ? QStringList() : QStringList{node->text};
    QStringList all;
    for (const Node& element : node->children) {
        if (element.kind == Kind::Text)
            all << element.text;
        else
            complain(Tr::tr("\"%1\" must hold only text in quotes").arg(key), element.line);
    }
    return all;
}

int Section::choice(const QString& key, const QStringList& choices, Need need)
{
    const Fragment given = text(key, need);
    const auto place = static_cast<int>(choices.indexOf(given.text.toLower().replace('_', '-')));
    if (given && place < 0)
        complain(Tr::tr("\"%1\" must be one of %2").arg(key, choices.join(", ")), given.line);
    return place;
}

bool Section::isOn(const QString& key, Need need)
{
    const Node* node = take(key, {Kind::Switch}, need);
    return node != nullptr && node->text == "true";
}

std::optional<Duration> Section::duration(const QString& key)
{
    const Fragment given = text(key);
    if (!given)
        return {};
    const auto span = attempt([&] { return parseDuration(given.text); });
    if (span && *span > 0s)
        return *span;
    complain(span ? Tr::tr("\"%1\" must be longer than zero").arg(key) : span.error().message(), given.line);
    return {};
}

Phrase Section::sentence(const QString& key, Need need)
{
    return Phrase::fromProfile(text(key, need).text);
}

Advice Section::advice(const QString& key)
{
    Section remedy = table(key);
    return {remedy.sentence("says"), remedy.text("command").text};
}

Section Section::table(const QString& key, Need need)
{
    return {take(key, {Kind::Table}, need), m_mistakes};
}

void Section::eachTable(const QString& key, const std::function<void(Section&)>& read)
{
    const Node* node = take(key, {Kind::Table, Kind::List});
    if (node == nullptr)
        return;
    for (const Node& each : node->kind == Kind::List ? std::span<const Node>(node->children) : std::span(node, 1)) {
        if (each.kind != Kind::Table) {
            complain(Tr::tr("\"%1\" must hold only tables").arg(key), each.line);
            continue;
        }
        Section section(&each, m_mistakes);
        read(section);
    }
}

} // namespace qs::profile
