#include "app/Terminal.h"

#include "app/System.h"
#include "physics/model/files/AtomicFile.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"

#include <QCoreApplication>

#include <cerrno>

namespace carom {

void printResult(const QByteArray& text)
{
    if (!os::print(stdout, text)) {
        const QString cause = AtomicFile::causeOf(errno);
        throw Failure(QCoreApplication::translate("Terminal", "Could not write to standard output: %1").arg(cause));
    }
}

void printMessage(const QString& message)
{
    // A file's own text may be quoted, and must not steer the terminal.
    QString shown = message;
    shown.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    os::print(stderr, "carom: " + shown.toUtf8() + '\n');
}

void printWarning(const QString& text)
{
    printMessage(QCoreApplication::translate("CommandLine", "warning: %1").arg(text));
}

ProgressLine::~ProgressLine()
{
    if (m_width > 0)
        os::print(stderr, '\r' + QByteArray(m_width, ' ') + '\r');
}

bool ProgressLine::isDue()
{
    if (!m_quietUntil.hasExpired())
        return false;
    constexpr std::chrono::milliseconds betweenLines(50);
    m_quietUntil.setRemainingTime(betweenLines);
    return os::isTerminal(stderr);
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
    os::print(stderr, '\r' + line.leftJustified(m_width).toUtf8());
}

} // namespace carom
