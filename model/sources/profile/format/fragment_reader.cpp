#include "model/sources/profile/format/fragment_reader.h"
#include "model/db/dialect.h"
#include "model/db/sql.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/sources/profile/format/portable_functions.h"
#include <QRegularExpression>
#include <span>

namespace qs::profile {

namespace {

QStringList engineNames()
{
    QStringList names;
    for (const db::Dialect& dialect : db::Dialect::all())
        names << dialect.name();
    return names;
}

} // namespace

QList<db::Engine> FragmentReader::enginesIn(Section& section, const QString& key, Section::Need need)
{
    QList<db::Engine> engines;
    for (const QString& name : section.texts(key, need)) {
        if (const qsizetype place = engineNames().indexOf(name.toLower().replace("mariadb", "mysql")); place >= 0)
            engines << db::Dialect::all()[place].engine();
        else
            section.complain(Tr::tr("\"%1\" is not an engine; use %2").arg(name, engineNames().join(", ")),
                             section.take(key, {Node::Kind::List, Node::Kind::Text})->line);
    }
    return engines;
}

/// Why this text cannot be put in parentheses inside a larger statement; empty if it can.
QString FragmentReader::flawIn(const QString& text) const
{
    const QString bare = db::Sql(text).outsideQuotes(m_engine);
    if (bare.contains(';') || bare.contains("/*"))
        return Tr::tr("This must be part of one statement, with no semicolon and no open comment");
    if (bare.contains('?'))
        return Tr::tr(
            "A question mark outside quotes would be taken for a parameter; use a function such as jsonb_exists");
    qsizetype depth = 0;
    for (qsizetype place = 0; place < bare.size() && depth >= 0; ++place)
        depth += (bare.at(place) == '(' ? 1 : 0) - (bare.at(place) == ')' ? 1 : 0);
    if (depth != 0 || bare.contains('\'') || bare.contains('"'))
        return Tr::tr("Its parentheses or quotes do not match");
    static const QRegularExpression placeholder(R"(\{(\w+)\})");
    const QStringList known =
        m_profile.tables.keys() + QStringList{"now", "since", "until", "due", "live", "new_id"} + m_definitions.keys() +
        QStringList{"now_with_zone", "now_utc", "now_local", "now_epoch_seconds", "now_epoch_milliseconds"};
    for (const QRegularExpressionMatch& each : placeholder.globalMatch(bare)) {
        if (!known.contains(each.captured(1).toLower()))
            return Tr::tr("%1 stands for nothing; there are {%2}").arg(each.captured(), known.join("}, {"));
    }
    return {};
}

bool FragmentReader::applies(Section& section)
{
    bool all = true;
    for (const QString& written : section.texts("if")) {
        const QString condition = written.simplified().toLower();
        const QString feature = condition.startsWith("not ") ? condition.mid(4) : condition;
        if (!m_profile.tables.contains(feature.section('.', 0, 0)))
            section.complain(
                Tr::tr("\"%1\" must name one of [tables], or a column of one as TABLE.COLUMN").arg(written));
        m_profile.features << feature;
        all = all && (!m_features || m_features->contains(feature)) == (feature == condition);
    }
    return all;
}

std::optional<Fragment> FragmentReader::alternative(Section& section, const QString& key, const Node& node)
{
    Fragment fragment{node.text.trimmed(), node.line};
    bool chosen = true;
    if (node.kind == Node::Kind::Other || node.kind == Node::Kind::List)
        section.complain(Tr::tr("\"%1\" must be %2").arg(key, Tr::tr("text in quotes")), node.line);
    if (node.kind == Node::Kind::Table) {
        Section table = section.open(node);
        if (const Fragment common = table.text("sql"))
            fragment = common;
        for (const QString& name : engineNames()) {
            if (const Fragment each = table.text(name); name == db::Dialect(m_engine).name() && each)
                fragment = each;
        }
        chosen = applies(table);
        if (key != "times") {
            // No verdict depends on "finished" or "failed", so local times in them need no known zone.
            const bool before = m_profile.hasLocalTimes;
            fragment.times = times(table, Section::Optional);
            if (fragment.times == Times::WithZone && m_profile.times != Times::WithZone &&
                m_profile.engines.contains(m_engine) && !db::Dialect(m_engine).showsOffsets())
                section.complain(
                    Tr::tr(
                        "On MySQL, \"with-zone\" is for a whole profile; for one column, use UNIX_TIMESTAMP() with \"epoch-seconds\""),
                    fragment.line);
            m_profile.hasLocalTimes = key == "finished" || key == "failed" ? before : m_profile.hasLocalTimes;
        }
    }
    if (const auto written =
            attempt([&] { return node.plainSql ? fragment.text : withPortableFunctions(fragment.text, m_engine); }))
        fragment.text = *written;
    else
        section.complain(key + ": " + written.error().message(), fragment.line);
    static const QRegularExpression placeholder(R"(\{(\w+)\})");
    QStringList used;
    for (const QRegularExpressionMatch& each : placeholder.globalMatch(fragment.text))
        used << each.captured(1).toLower();
    used.removeDuplicates();
    for (const QString& name : std::as_const(used)) {
        if (!m_definitions.contains(name))
            continue;
        const QString sql = m_definitions.value(name);
        if (fragment.text.size() + fragment.text.count('{' + name + '}', Qt::CaseInsensitive) * sql.size() >
            largestFile)
            section.complain(key + ": " + Tr::tr("Its functions are nested too deeply"), fragment.line);
        else
            fragment.text.replace('{' + name + '}', '(' + sql + "\n)", Qt::CaseInsensitive);
    }
    if (const QString flaw = flawIn(fragment.text); !flaw.isEmpty() && m_profile.engines.contains(m_engine))
        section.complain(key + ": " + flaw, fragment.line);
    return chosen ? std::optional(fragment) : std::nullopt;
}

Fragment FragmentReader::sql(Section& section, const QString& key, Section::Need need)
{
    using Kind = Node::Kind;
    const Node* node = section.take(key, {Kind::Text, Kind::Table, Kind::Number, Kind::Switch, Kind::List}, need);
    if (node == nullptr)
        return {};
    std::optional<Fragment> chosen;
    for (const Node& each : node->kind == Kind::List ? std::span<const Node>(node->children) : std::span(node, 1)) {
        const auto fragment = alternative(section, key, each);
        chosen = chosen ? chosen : fragment;
    }
    if (!chosen.value_or(Fragment()) && need == Section::Required && m_profile.engines.contains(m_engine))
        section.complain(Tr::tr("\"%1\" is empty").arg(key), node->line);
    return chosen.value_or(Fragment());
}

void FragmentReader::define(Section definitions)
{
    QMultiMap<int, QString> byLine;
    for (const QString& name : definitions.keys()) {
        if (const Node* node = definitions.take(name, {Node::Kind::Text, Node::Kind::Table, Node::Kind::List}))
            byLine.insert(node->line, name);
    }
    for (const auto& [line, name] : byLine.asKeyValueRange()) {
        if (m_profile.tables.contains(name))
            definitions.complain(Tr::tr("%1 is already the name of a table").arg(name), line);
        const Fragment fragment = sql(definitions, name);
        m_definitions.insert(name.toLower(), fragment ? fragment.text : "NULL");
    }
}

Fields FragmentReader::fields(Section& section, const QStringList& required, const QStringList& optional)
{
    Fields found;
    QStringList keys = required + optional;
    keys.removeDuplicates();
    for (const QString& key : keys) {
        if (const Fragment fragment = sql(section, key, required.contains(key) ? Section::Required : Section::Optional))
            found.insert(key, fragment);
    }
    return found;
}

std::optional<Times> FragmentReader::times(Section& section, Section::Need need)
{
    static const QStringList kinds{"with-zone", "utc", "local", "epoch-seconds", "epoch-milliseconds"};
    const Fragment given = sql(section, "times", need);
    const qsizetype place = kinds.indexOf(given.text.toLower().replace('_', '-'));
    if (given && place < 0)
        section.complain(Tr::tr("\"%1\" must be one of %2").arg("times", kinds.join(", ")), given.line);
    m_profile.hasLocalTimes = m_profile.hasLocalTimes || place == static_cast<int>(Times::Local);
    return place < 0 ? std::nullopt : std::optional(static_cast<Times>(place));
}

} // namespace qs::profile
