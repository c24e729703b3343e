#include "app/cli/commands.h"
#include "app/cli/framework/terminal.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/workspace/sources/saved_sources.h"

#include <algorithm>

namespace qs::cli {
namespace {

/// A line of text, whatever roff would make of it.
QString roffLine(QString text)
{
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-").replace('\n', ' ') + '\n';
}

QString examplesOf(const Command& command)
{
    QString roff;
    for (const QString& example : command.examples)
        roff += roffLine(example);
    return roff.isEmpty() ? roff : ".PP\n.EX\n" + roff + ".EE\n";
}

QString sectionsOf(const Command& command, const QString& prefix)
{
    QString roff = ".SS\n" + roffLine(prefix + command.name) + roffLine(command.help);
    for (const Parameter& parameter : command.parameters)
        roff +=
            ".TP\n.B\n" + roffLine((parameter.name + ' ' + parameter.valueName).trimmed()) + roffLine(parameter.help);
    roff += examplesOf(command);
    for (const Command& subcommand : command.subcommands)
        roff += sectionsOf(subcommand, prefix + command.name + ' ');
    return roff;
}

QString manualOf(const Command& program)
{
    const auto heading = [](const QString& title) { return ".SH " + title + '\n'; };
    QString roff = ".TH QUEUESCOPECTL 1 \"\" \"QueueScope " QUEUESCOPE_VERSION "\"\n" + heading(Tr::tr("NAME")) +
                   "queuescopectl \\- " + Tr::tr("watch and fix job queues from the command line") + '\n' +
                   heading(Tr::tr("DESCRIPTION")) + roffLine(program.help) + examplesOf(program) +
                   heading(Tr::tr("COMMANDS"));
    for (const Command& command : program.subcommands)
        roff += sectionsOf(command, {});
    return roff + heading(Tr::tr("EXIT STATUS")) +
           roffLine(Tr::tr("0 on success, and 3 on any failure. status exits 1 on a warning, and 2 when critical.")) +
           heading(Tr::tr("SEE ALSO")) + ".BR queuescope (1)\n";
}

/// Every command below this one, each under its full name.
QList<Command> flattened(const Command& command, const QString& prefix = {})
{
    QList<Command> all;
    for (Command subcommand : command.subcommands) {
        subcommand.name.prepend(prefix);
        all << subcommand << flattened(subcommand, subcommand.name + ' ');
    }
    return all;
}

QString markdownName(const Parameter& parameter)
{
    return '`' + (parameter.name + ' ' + parameter.valueName).trimmed().replace(',', ", ") + '`';
}

QString markdownRow(const Parameter& parameter)
{
    return "| " + markdownName(parameter) + " | " + QString(parameter.help).replace('|', "\\|") + " |\n";
}

QString markdownTable(const QStringList& rows)
{
    return rows.isEmpty()
               ? QString()
               : "\n| " + Tr::tr("Argument") + " | " + Tr::tr("Meaning") + " |\n|---|---|\n" + rows.join(QString());
}

QString markdownExamples(const Command& command)
{
    return command.examples.isEmpty() ? QString() : "\n```sh\n" + command.examples.join('\n') + "\n```\n";
}

QString markdownUsage(const Command& command)
{
    QString usage = "queuescopectl " + command.name + (command.subcommands.isEmpty() ? "" : " COMMAND");
    for (const Parameter& parameter : command.parameters) {
        if (parameter.arity == Parameter::Required)
            usage += ' ' + (parameter.name.section(',', 0, 0) + ' ' + parameter.valueName).trimmed();
        else if (parameter.arity == Parameter::Rest)
            usage += " [-- " + parameter.name + "...]";
        else if (!parameter.name.startsWith('-'))
            usage += " [" + (parameter.valueName.isEmpty() ? parameter.name : parameter.valueName) +
                     (parameter.arity == Parameter::Optional ? "]" : "...]");
    }
    return '`' + usage + '`';
}

/// The options that several commands share are described once, at the end.
QString markdownOf(const Command& program)
{
    const QList<Command> commands = flattened(program);
    QMap<QString, int> uses;
    for (const Command& command : commands) {
        for (const Parameter& parameter : command.parameters)
            uses[markdownRow(parameter)] += parameter.name.startsWith('-') ? 1 : 0;
    }
    QString page = "<!-- queuescopectl manual --markdown -->\n# queuescopectl\n\n" + program.help + '\n';
    // An option can mean different things to different commands. Only its most common meaning is shared.
    QMap<QString, QString> shared;
    for (const Command& command : commands) {
        for (const Parameter& parameter : command.parameters) {
            const QString row = markdownRow(parameter);
            if (uses.value(row) > std::max(2, uses.value(shared.value(markdownName(parameter)))))
                shared.insert(markdownName(parameter), row);
        }
    }
    for (const Command& command : commands) {
        QStringList own;
        QStringList others;
        for (const Parameter& parameter : command.parameters) {
            if (shared.value(markdownName(parameter)) != markdownRow(parameter))
                own << markdownRow(parameter);
            else
                others << markdownName(parameter);
        }
        page += (command.name.contains(' ') ? "\n### " : "\n## ") + command.name + "\n\n" + markdownUsage(command) +
                "\n\n" + command.help + ".\n" + markdownTable(own);
        if (!others.isEmpty())
            page += '\n' + Tr::tr("[Shared options](#shared-options): %1.").arg(others.join(", ")) + '\n';
        page += markdownExamples(command);
    }
    return page + "\n## " + Tr::tr("Shared options") + '\n' + markdownTable(shared.values());
}

/// What may stand in the place of the last word.
QStringList candidates(const Command& command, const QStringList& words)
{
    const auto named = std::ranges::find(command.subcommands, words.value(0), &Command::name);
    if (named != command.subcommands.end() && words.size() > 1)
        return candidates(*named, words.mid(1));
    QStringList found;
    const QString begun = words.value(words.size() - 1);
    if (begun.startsWith('-')) {
        found << "--help";
        for (const Parameter& parameter : command.parameters)
            found << parameter.name.split(',');
    } else if (!command.subcommands.isEmpty()) {
        for (const Command& subcommand : command.subcommands)
            found << subcommand.name;
    } else if (words.size() <= 1 && QStringList{"SOURCE", "NAME"}.contains(command.parameters.value(0).name)) {
        for (const SourceConfig& config : savedSources().all())
            found << config.name;
    }
    found.removeIf([&](const QString& each) { return !each.startsWith(begun); });
    return found;
}

} // namespace

QList<Command> helpCommands(Command (*program)())
{
    return {{"manual",
             Tr::tr("Print the manual page, in roff"),
             {{"--markdown", Parameter::Flag, Tr::tr("Print it in Markdown instead")},
              {"--findings", Parameter::Flag, Tr::tr("Print the reference of findings instead, in Markdown")}},
             [program](const Arguments& arguments) {
                 if (arguments.has("--findings"))
                     write(findingsReference());
                 else
                     write(arguments.has("--markdown") ? markdownOf(program()) : manualOf(program()));
                 return 0;
             },
             {"queuescopectl manual | man -l -"}},
            {"complete",
             Tr::tr("For shells: print the ways to complete the last word"),
             {{"WORD", Parameter::Rest, Tr::tr("What was typed so far, after --")}},
             [program](const Arguments& arguments) {
                 for (const QString& candidate : candidates(program(), arguments.values("WORD")))
                     say(candidate);
                 return 0;
             }}};
}

} // namespace qs::cli
