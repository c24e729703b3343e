#include "app/log_file.h"

#include "model/db/sqlite/open_files.h"
#include "model/domain/core/error.h"
#include "model/workspace/log.h"
#include "model/workspace/paths.h"

#include <QFile>

#include <spdlog/sinks/null_sink.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

namespace qs::log {
namespace {

constexpr std::size_t largestLog = std::size_t{2} << 20;
constexpr std::size_t filesKept = 3;

void write(spdlog::level::level_enum level, const QString& message)
{
    spdlog::log(level, "{}", filtered(message).simplified().toStdString());
}

void takeQtMessage(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (type == QtInfoMsg && qstrcmp(context.category, categoryName) == 0)
        write(spdlog::level::info, message);
    else if (type != QtDebugMsg && type != QtInfoMsg)
        write(spdlog::level::warn, message);
    if (type == QtFatalMsg)
        std::ignore = std::fputs(qPrintable(filtered(message) + '\n'), stderr);
}

} // namespace

void startFile(const QString& program)
{
    const auto file = attempt([&]() -> spdlog::sink_ptr {
        db::createPrivateFile(paths::log(program));
        return std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            QFile::encodeName(paths::log(program)).toStdString(), largestLog, filesKept);
    });
    const auto logger =
        std::make_shared<spdlog::logger>("queuescope", file.value_or(std::make_shared<spdlog::sinks::null_sink_mt>()));
    logger->set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %P %l %v", spdlog::pattern_time_type::utc);
    logger->set_error_handler([](const std::string&) {});
    logger->flush_on(spdlog::level::info);
    spdlog::set_default_logger(logger);
    qInstallMessageHandler(takeQtMessage);
}

} // namespace qs::log
