#include "app/Terminal.h"

#include "physics/model/files/AtomicFile.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"

#include <QCoreApplication>

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <cerrno>
#include <unistd.h>
#endif

namespace carom {

void printResult(const QByteArray& text)
{
    const std::size_t size = static_cast<std::size_t>(text.size());
    if (std::fwrite(text.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0) {
        const QString cause = AtomicFile::causeOf(errno);
        throw Failure(QCoreApplication::translate("Terminal", "Could not write to standard output: %1").arg(cause));
    }
}

void printMessage(const QString& message)
{
    // A file's own text may be quoted, and must not steer the terminal.
    QString shown = message;
    shown.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    std::fprintf(stderr, "carom: %s\n", shown.toUtf8().constData());
}

void printWarning(const QString& text)
{
    printMessage(QCoreApplication::translate("CommandLine", "warning: %1").arg(text));
}

ProgressLine::~ProgressLine()
{
    if (m_width > 0)
        std::fprintf(stderr, "\r%*s\r", m_width, "");
}

bool ProgressLine::isDue()
{
    if (!m_quietUntil.hasExpired())
        return false;
    constexpr std::chrono::milliseconds betweenLines(50);
    m_quietUntil.setRemainingTime(betweenLines);
    return isatty(fileno(stderr)) != 0;
}

void ProgressLine::show(Seconds time, Seconds end)
{
    if (isDue())
        print(
            QCoreApplication::translate("Terminal", "Simulated %1 s of %2 s").arg(formatValue(time), formatPlain(end)));
}

void ProgressLine::showShare(double share)
{
    if (isDue())
        print(QCoreApplication::translate("Terminal", "%1 % done").arg(static_cast<int>(100 * share)));
}

void ProgressLine::print(const QString& line)
{
    m_width = std::max(m_width, static_cast<int>(line.size()));
    std::fprintf(stderr, "\r%-*s", m_width, line.toUtf8().constData());
}

} // namespace carom
