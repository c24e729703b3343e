#include "app/cli/framework/command.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/domain/core/when.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>

namespace qs::cli {
namespace {

void declare(CLI::App& parser, const Parameter& parameter)
{
    const std::string name = parameter.name.toStdString();
    const std::string help = parameter.help.toStdString();
    if (parameter.arity == Parameter::Flag) {
        parser.add_flag(name)->description(help)->disable_flag_override();
        return;
    }
    CLI::Option* option = parser.add_option(name)->description(help)->type_name(parameter.valueName.toStdString());
    option->required(parameter.arity == Parameter::Required);
    if (parameter.arity == Parameter::Repeated)
        option->take_all();
    if (parameter.arity == Parameter::List || parameter.arity == Parameter::Rest)
        option->expected(1, -1)->allow_extra_args()->take_all();
}

void declare(CLI::App& parser, const Command& command)
{
    for (const Parameter& parameter : command.parameters)
        declare(parser, parameter);
    parser.footer(
        command.examples.isEmpty() ? "" : (Tr::tr("Examples:") + "\n  " + command.examples.join("\n  ")).toStdString());
    for (const Command& subcommand : command.subcommands)
        declare(*parser.add_subcommand(subcommand.name.toStdString(), subcommand.help.toStdString()), subcommand);
    parser.require_subcommand(0, 1);
}

QString namesOf(const QList<Command>& commands)
{
    QStringList names;
    for (const Command& command : commands)
        names << command.name;
    return names.join(", ");
}

/// Whether the command that these words begin with takes what follows "--" as it is.
bool takesRest(const Command& command, const QStringList& words)
{
    const auto named = std::ranges::find(command.subcommands, words.value(0), &Command::name);
    return named != command.subcommands.end()
               ? takesRest(*named, words.mid(1))
               : std::ranges::count(command.parameters, Parameter::Rest, &Parameter::arity) > 0;
}

int run(const CLI::App& parser, const Command& command, const QStringList& rest)
{
    for (const Command& subcommand : command.subcommands) {
        if (const CLI::App* chosen = parser.get_subcommand(subcommand.name.toStdString()); chosen->parsed())
            return run(*chosen, subcommand, rest);
    }
    if (!command.run)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("Name a command: %1; --help explains them").arg(namesOf(command.subcommands)));

    QMap<QString, QStringList> given;
    for (const Parameter& parameter : command.parameters) {
        for (const std::string& value : parser.get_option(parameter.name.section(',', 0, 0).toStdString())->results())
            given[parameter.name] << QString::fromStdString(value);
        if (parameter.arity == Parameter::Rest && !rest.isEmpty())
            given[parameter.name] << rest;
    }
    return command.run(Arguments(given));
}

} // namespace

std::optional<QString> Arguments::text(const QString& name) const
{
    return has(name) ? std::optional(value(name)) : std::nullopt;
}

std::optional<qint64> Arguments::number(const QString& name, qint64 most) const
{
    if (!has(name))
        return {};
    bool valid = false;
    const qint64 number = value(name).toLongLong(&valid);
    if (!valid || number < 0)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("%1 takes a whole number from 0 up, not \"%2\"").arg(name, value(name)));
    if (number > most)
        throw Error(ErrorKind::BadInput, Tr::tr("%1 can be at most %2").arg(name).arg(most));
    return number;
}

std::optional<Instant> Arguments::when(const QString& name, Instant now) const
{
    return has(name) ? std::optional(parseWhen(value(name), now)) : std::nullopt;
}

void Arguments::excludes(const QString& name, const QStringList& others) const
{
    for (const QString& other : others) {
        if (has(name) && has(other))
            throw Error(ErrorKind::BadInput, Tr::tr("Give %1 or %2, not both").arg(name, other));
    }
}

void Arguments::needs(const QString& name, const QString& other) const
{
    if (has(name) && !has(other))
        throw Error(ErrorKind::BadInput, Tr::tr("%1 needs %2").arg(name, other));
}

bool asksForData(const QStringList& arguments)
{
    static const QStringList formats{"--json", "--csv", "--prometheus", "--nagios"};
    return std::ranges::any_of(arguments.mid(0, arguments.indexOf("--")),
                               [](const QString& word) { return formats.contains(word); });
}

int runCommand(const Command& program, const QStringList& arguments)
{
    CLI::App parser(program.help.toStdString(), program.name.toStdString());
    parser.set_version_flag("--version", (program.name + ' ' + QCoreApplication::applicationVersion()).toStdString());
#if CLI11_VERSION_MAJOR * 100 + CLI11_VERSION_MINOR >= 206
    // Otherwise it wraps the examples, and drops their indent.
    parser.get_formatter()->enable_footer_formatting(false);
#endif
    declare(parser, program);

    const qsizetype dashes = takesRest(program, arguments) ? arguments.indexOf("--") : -1;
    std::vector<std::string> lastFirst;
    for (const QString& argument : arguments.mid(0, dashes))
        lastFirst.insert(lastFirst.begin(), argument.toStdString());
    try {
        parser.parse(lastFirst);
    } catch (const CLI::Success& request) {
        return parser.exit(request);
    } catch (const CLI::ParseError& mistake) {
        // What follows an unknown option such as --password may be a secret, so only the first stray word is named.
        const std::vector<std::string> stray = parser.remaining(true);
        const QString what =
            stray.empty()
                ? QString::fromUtf8(mistake.what())
                : Tr::tr("\"%1\" was not expected").arg(QString::fromStdString(stray.front()).section('=', 0, 0));
        throw Error(ErrorKind::BadInput, Tr::tr("%1; see --help").arg(what));
    }
    return run(parser, program, dashes < 0 ? QStringList() : arguments.mid(dashes + 1));
}

} // namespace qs::cli
