#include "model/domain/core/tr.h"
#include "model/runtime/workers/capped_output.h"
#include "model/runtime/workers/runners.h"

#include <array>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace qs::runtime {
namespace {

constexpr Duration graceAfterTerm = 2s;

class Pipe {
public:
    Pipe()
    {
        if (::pipe2(m_ends.data(), O_CLOEXEC) != 0)
            throw Error(ErrorKind::Other, Tr::tr("Cannot make a pipe: %1").arg(qt_error_string()));
    }
    ~Pipe()
    {
        ::close(reader());
        closeWriter();
    }
    Q_DISABLE_COPY_MOVE(Pipe)

    int reader() const { return m_ends[0]; }
    int writer() const { return m_ends[1]; }
    void closeWriter()
    {
        if (writer() >= 0)
            ::close(std::exchange(m_ends[1], -1));
    }

private:
    std::array<int, 2> m_ends{};
};

/// A file in memory, so that a program which reads its input late, or never, blocks nothing.
class InputFile {
public:
    explicit InputFile(std::string_view content)
        : m_descriptor(content.empty() ? -1 : ::memfd_create("payload", MFD_CLOEXEC))
    {
        if (content.empty() || ::pwrite(m_descriptor, content.data(), content.size(), 0) == std::ssize(content))
            return;
        const QString cause = qt_error_string();
        ::close(m_descriptor);
        throw Error(ErrorKind::Other, Tr::tr("Cannot pass the payload on: %1").arg(cause));
    }
    ~InputFile()
    {
        if (m_descriptor >= 0)
            ::close(m_descriptor);
    }
    Q_DISABLE_COPY_MOVE(InputFile)

    int descriptor() const { return m_descriptor; }

private:
    int m_descriptor;
};

std::vector<char*> pointersTo(std::vector<std::string>& strings)
{
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (std::string& each : strings)
        pointers.push_back(each.data());
    pointers.push_back(nullptr);
    return pointers;
}

/// A descriptor of -1 stands for /dev/null, and a group of 0 for a new one.
pid_t spawn(std::vector<std::string> arguments, std::vector<std::string> environment, int input, int output, int errors,
            pid_t group)
{
    posix_spawn_file_actions_t files;
    ::posix_spawn_file_actions_init(&files);
    for (const auto& [from, to] : {std::pair(input, 0), {output, 1}, {errors, 2}}) {
        if (from < 0)
            ::posix_spawn_file_actions_addopen(&files, to, "/dev/null", O_RDWR, 0);
        else
            ::posix_spawn_file_actions_adddup2(&files, from, to);
    }
    ::posix_spawn_file_actions_addclosefrom_np(&files, 3);

    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    sigset_t set;
    ::sigemptyset(&set);
    ::posix_spawnattr_setsigmask(&attributes, &set);
    ::sigfillset(&set);
    ::posix_spawnattr_setsigdefault(&attributes, &set);
    ::posix_spawnattr_setpgroup(&attributes, group);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    pid_t pid = 0;
    const int failure = ::posix_spawnp(&pid, arguments.front().c_str(), &files, &attributes,
                                       pointersTo(arguments).data(), pointersTo(environment).data());
    ::posix_spawn_file_actions_destroy(&files);
    ::posix_spawnattr_destroy(&attributes);
    if (failure != 0)
        throw Error(ErrorKind::NotFound,
                    Tr::tr("Cannot start %1: %2").arg(text(arguments.front()), qt_error_string(failure)));
    return pid;
}

/// A process group that cannot outlive us. Its leader waits on a pipe that only we hold open, and kills the group when
/// the pipe closes, as it does however we die. A parent-death signal would reach the child alone, not its children.
class Group {
public:
    Group()
    {
        // The leader closes its output once it ignores signals; a job that signals its own group must not end it
        // sooner.
        Pipe ready;
        m_leader = spawn({"/bin/sh", "-c", "trap '' TERM INT HUP; exec >&- 2>&-; read -r _; kill -KILL 0"}, {},
                         m_lifeline.reader(), ready.writer(), -1, 0);
        ready.closeWriter();
        for (char ignored = 0; ::read(ready.reader(), &ignored, 1) < 0 && errno == EINTR;) {
        }
    }
    ~Group()
    {
        send(SIGKILL);
        while (::waitpid(m_leader, nullptr, 0) < 0 && errno == EINTR) {
        }
    }
    Q_DISABLE_COPY_MOVE(Group)

    pid_t id() const { return m_leader; }
    /// The leader is not reaped before our end, so its id cannot have passed to a stranger.
    void send(int signal) const { ::kill(-m_leader, signal); }

private:
    Pipe m_lifeline;
    pid_t m_leader = 0;
};

std::vector<std::string> environmentFor(const Claim& claim)
{
    std::vector<std::string> variables{"QUEUESCOPE_JOB_ID=" + std::to_string(claim.id),
                                       "QUEUESCOPE_ATTEMPT=" + std::to_string(claim.attempt)};
    for (char** each = ::environ; *each != nullptr; ++each) {
        const std::string_view variable(*each);
        if (!variable.starts_with("QUEUESCOPE_JOB_ID=") && !variable.starts_with("QUEUESCOPE_ATTEMPT="))
            variables.emplace_back(variable);
    }
    return variables;
}

enum class Reading { Some, Nothing, End };

/// Keeps both streams as one output, and the end of the standard error besides.
class OutputReader {
public:
    OutputReader(int standard, int errors) : m_streams{{{standard, POLLIN, 0}, {errors, POLLIN, 0}}} {}

    Reading readSome(int waitMs)
    {
        if (m_streams[0].fd < 0 && m_streams[1].fd < 0)
            return Reading::End;
        if (::poll(m_streams.data(), m_streams.size(), waitMs) <= 0)
            return Reading::Nothing;
        // A whole pipe at once, so that last words on the standard error come after the output before them.
        std::array<char, 65536> buffer{};
        for (pollfd& stream : m_streams) {
            const ssize_t count = stream.revents != 0 ? ::read(stream.fd, buffer.data(), buffer.size()) : 0;
            const std::string_view text(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
            stream.fd = stream.revents != 0 && count <= 0 ? -1 : stream.fd;
            m_output.append(text);
            m_errors += &stream == &m_streams[1] ? text : std::string_view();
        }
        if (m_errors.size() > 2 * keptOfErrors)
            m_errors.erase(0, m_errors.size() - keptOfErrors - 1);
        return Reading::Some;
    }

    std::string output() const { return m_output.text(); }

    std::string endOfErrors() const
    {
        const std::string end =
            m_errors.size() > keptOfErrors ? m_errors.substr(m_errors.size() - keptOfErrors) : m_errors;
        return end.substr(0, end.find_last_not_of(" \r\n") + 1);
    }

private:
    static constexpr std::size_t keptOfErrors = 4096;

    std::array<pollfd, 2> m_streams;
    CappedOutput m_output;
    std::string m_errors;
};

/// In English in every language: failures are grouped by these words.
Outcome outcomeOf(int status)
{
    if (WIFSIGNALED(status))
        return {Ending::Failed, 128 + WTERMSIG(status), "Killed by signal " + std::to_string(WTERMSIG(status))};
    const int code = WEXITSTATUS(status);
    return code == 0 ? Outcome{Ending::Done, 0}
                     : Outcome{Ending::Failed, code, "Exited with status " + std::to_string(code)};
}

} // namespace

Outcome runProgram(const api::Program& program, const Claim& claim, const StopCheck& shouldStop, std::string_view input)
{
    const InputFile file(input);
    const Group group;
    Pipe standard;
    Pipe errors;
    const pid_t child = spawn(program.arguments, environmentFor(claim), file.descriptor(), standard.writer(),
                              errors.writer(), group.id());
    standard.closeWriter();
    errors.closeWriter();

    OutputReader reader(standard.reader(), errors.reader());
    std::optional<Duration> killAt;
    Duration nap = 100us;
    int status = 0;
    pid_t reaped = 0;
    // Its exit is what counts: something that it started may keep the pipe open for ever.
    while ((reaped = ::waitpid(child, &status, WNOHANG)) == 0) {
        if (!killAt && shouldStop()) {
            group.send(SIGTERM);
            killAt = Clock().steady() + graceAfterTerm;
        } else if (killAt && Clock().steady() >= *killAt) {
            group.send(SIGKILL);
            ::kill(child, SIGKILL);
        }
        if (reader.readSome(50) == Reading::End)
            std::this_thread::sleep_for(nap = std::min<Duration>(2 * nap, 50ms));
    }
    if (reaped < 0)
        throw Error(ErrorKind::Other,
                    Tr::tr("The program's exit status was lost; the worker's process must not ignore SIGCHLD"));
    group.send(SIGKILL);
    for (int reads = 0; reads < 100 && reader.readSome(0) == Reading::Some; ++reads) {
    }

    Outcome outcome = outcomeOf(status);
    outcome.output = reader.output();
    if (const std::string said = reader.endOfErrors(); outcome.ending == Ending::Failed && !said.empty())
        outcome.error += '\n' + said;
    return outcome;
}

} // namespace qs::runtime
