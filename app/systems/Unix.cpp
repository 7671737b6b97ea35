#include "app/System.h"

#include <QOperatingSystemVersion>

#include <csignal>
#include <unistd.h>

namespace carom::os {

void prepareProcess()
{
    // A limit on the size of files should be an error to report, like a full disk, and not the end of the program.
    std::signal(SIGXFSZ, SIG_IGN);
}

bool hasDisplay()
{
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS
           || !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void choosePlatformForCommands()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
}

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

bool print(std::FILE* stream, const QByteArray& text)
{
    const std::size_t size = static_cast<std::size_t>(text.size());
    return std::fwrite(text.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
}

} // namespace carom::os
