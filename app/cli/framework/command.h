#pragma once

#include "model/domain/core/instant.h"

#include <QMap>
#include <QStringList>

#include <functional>
#include <optional>

namespace qs::cli {

inline constexpr int exitFailure = 3;

/// An option if its name begins with a dash, otherwise a positional argument.
struct Parameter {
    enum Arity {
        Flag,
        Optional,
        Required,
        /// May be given again and again, with one value each time.
        Repeated,
        /// Takes every value that follows it.
        List,
        /// Everything after "--", untouched.
        Rest,
    };

    QString name;
    Arity arity = Flag;
    QString help;
    QString valueName;
};

/// What was typed, by parameter name.
class Arguments {
public:
    explicit Arguments(QMap<QString, QStringList> given) : m_given(std::move(given)) {}

    bool has(const QString& name) const { return m_given.contains(name); }
    QString value(const QString& name) const { return m_given.value(name).value(0); }
    QStringList values(const QString& name) const { return m_given.value(name); }

    // These are empty for what was not given.
    std::optional<QString> text(const QString& name) const;
    /// Throws unless it is a whole number from 0 to `most`.
    std::optional<qint64> number(const QString& name, qint64 most = std::numeric_limits<qint64>::max()) const;
    std::optional<Duration> duration(const QString& name) const { return text(name).transform(parseDuration); }
    std::optional<Instant> instant(const QString& name) const { return text(name).transform(parseInstant); }
    /// An instant, or a duration that stands for so long before `now`.
    std::optional<Instant> when(const QString& name, Instant now) const;

    /// Throws if `name` was given together with one of `others`.
    void excludes(const QString& name, const QStringList& others) const;
    /// Throws if `name` was given without `other`.
    void needs(const QString& name, const QString& other) const;

private:
    QMap<QString, QStringList> m_given;
};

struct Command {
    QString name;
    QString help;
    QList<Parameter> parameters;
    /// Returns the exit status; throws on failure.
    std::function<int(const Arguments&)> run;
    QStringList examples;
    QList<Command> subcommands;
};

/// Whether they ask for output that programs read.
bool asksForData(const QStringList& arguments);
/// Parses the arguments and runs the command that they name, or prints the help or version that they ask for.
int runCommand(const Command& program, const QStringList& arguments);

} // namespace qs::cli
