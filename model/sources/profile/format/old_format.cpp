#include "model/sources/profile/format/old_format.h"

#include <algorithm>

namespace qs::profile {

namespace {

void wrapTableInList(Node& node)
{
    if (node.kind == Node::Kind::Table)
        node = {Node::Kind::List, node.line, node.key, {}, {node}};
}

/// Format 1 has no portable functions.
void markAsPlainSql(Node& node)
{
    node.plainSql = true;
    std::ranges::for_each(node.children, markAsPlainSql);
}

/// Format 1 has other names for the cleanups, and allows one table in place of a list of cases or writes.
void convertActions(Node& actions)
{
    static const QMap<QString, QString> renamed{{"delete_failed", idOf(Action::DeleteFailed)},
                                                {"delete_finished", idOf(Action::DeleteFinished)}};
    for (Node& action : actions.children) {
        action.key = renamed.value(plainKey(action.key), action.key);
        wrapTableInList(action);
        for (Node& each : action.children) {
            if (const auto writes = findKey(each, "writes"); writes != each.children.end())
                wrapTableInList(*writes);
        }
    }
}

/// Each [[jobs.blocked]] becomes a [[holds]] of the kind "other".
void convertBlocked(Node& document, Node& jobs)
{
    const auto blocked = findKey(jobs, "blocked");
    if (blocked == jobs.children.end())
        return;
    Node holds = *blocked;
    jobs.children.erase(blocked);
    holds.key = "holds";
    wrapTableInList(holds);
    for (Node& hold : holds.children)
        hold.children.push_back({Node::Kind::Text, hold.line, "kind", "other"});
    document.children.push_back(holds);
}

} // namespace

void convertOldFormat(Node& document)
{
    if (const auto format = findKey(document, "format"); format == document.children.end() || format->text != "1")
        return;
    markAsPlainSql(document);
    if (const auto actions = findKey(document, "actions"); actions != document.children.end())
        convertActions(*actions);
    if (const auto jobs = findKey(document, "jobs"); jobs != document.children.end())
        convertBlocked(document, *jobs);
}

} // namespace qs::profile
