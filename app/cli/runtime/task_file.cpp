#include "app/cli/runtime/task_file.h"
#include "app/cli/framework/terminal.h"
#include "model/db/sqlite/open_files.h"
#include "model/domain/core/tr.h"
#include "model/sources/profile/format/section.h"
#include <QFileInfo>
#include <QStandardPaths>

namespace qs::cli {

namespace {

using profile::Node;
using profile::Section;

runtime::NamedTask taskIn(const Node& table, QList<profile::ProfileError>& mistakes)
{
    Section section(&table, mistakes);
    runtime::NamedTask task{.timeout = section.duration("timeout").value_or(0s)};
    const Node* program = section.take("program", {Node::Kind::List}, Section::Required);
    if (program == nullptr)
        return task;
    for (const Node& word : program->children) {
        if (word.kind != Node::Kind::Text && word.kind != Node::Kind::Number)
            section.complain(Tr::tr("Put the program and each of its arguments in quotes"), word.line);
        task.program.arguments.push_back(word.text.toStdString());
    }
    const auto checked = attempt([&] {
        runtime::checkName(table.key.toStdString(), Tr::tr("A task's name"));
        runtime::check(api::Job{.work = task.program, .timeout = task.timeout});
    });
    if (!checked)
        section.complain(checked.error().message(), program->line);
    return task;
}

} // namespace

std::map<std::string, runtime::NamedTask> readTaskFile(const QString& path)
{
    QList<profile::ProfileError> mistakes;
    std::map<std::string, runtime::NamedTask> tasks;
    const Node file = profile::readToml(db::readTextFile(path, 1 << 20), mistakes).value_or(Node());
    for (const Node& table : file.children) {
        if (table.kind != Node::Kind::Table)
            mistakes << profile::ProfileError{table.line,
                                              Tr::tr("Begin each task with its name in brackets, such as [send-mail]")};
        else if (!table.children.empty() && table.children.front().kind == Node::Kind::Table)
            mistakes << profile::ProfileError{
                table.line, Tr::tr("Put a task's name in quotes if it has a dot, such as [\"mail.send\"]")};
        else
            tasks.emplace(table.key.toStdString(), taskIn(table, mistakes));
    }
    if (!mistakes.isEmpty())
        throw Error(ErrorKind::BadInput, mistakes.first().describe(path));
    if (tasks.empty())
        throw Error(ErrorKind::BadInput, Tr::tr("%1 names no task").arg(path));
    for (const auto& [name, task] : tasks) {
        const QString program = runtime::text(task.program.arguments.front());
        if (program.contains('/') ? !QFileInfo(program).isExecutable()
                                  : QStandardPaths::findExecutable(program).isEmpty())
            note(Tr::tr("The jobs of %1 will fail while %2 cannot be run").arg(runtime::text(name), program));
    }
    return tasks;
}

} // namespace qs::cli
