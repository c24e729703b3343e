#include "app/log.h"

#include "app/paths.h"
#include "model/db/open_files.h"
#include "model/domain/error.h"
#include "model/domain/secrets.h"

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
    spdlog::log(level, "{}", withoutSecrets(message).simplified().toStdString());
}

void takeQtMessage(QtMsgType type, const QMessageLogContext&, const QString& message)
{
    write(type == QtDebugMsg || type == QtInfoMsg ? spdlog::level::debug : spdlog::level::warn, message);
    if (type == QtFatalMsg)
        std::ignore = std::fputs(qPrintable(withoutSecrets(message) + '\n'), stderr);
}

} // namespace

void start(const QString& program)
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

void info(const QString& message)
{
    write(spdlog::level::info, message);
}

void warning(const QString& message)
{
    write(spdlog::level::warn, message);
}

void receipt(const Receipt& receipt)
{
    info(
        QString("%1: %2 by %3, receipt %4, %5: %6")
            .arg(receipt.sourceName, receipt.action, receipt.who, receipt.id, idOf(receipt.status), receipt.outcome()));
}

} // namespace qs::log
