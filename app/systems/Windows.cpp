#include "app/System.h"

#include <QString>
#include <qt_windows.h>

#include <cerrno>
#include <fcntl.h>
#include <io.h>

extern "C" {
/// MinGW's start-up code would otherwise expand a * in an argument to the names of files. Qt reads the arguments again
/// from Windows, to get them in Unicode, and needs both lists to have one length.
int _dowildcard = 0;
}

namespace carom::os {
namespace {

/// With FreeType, text has the widths that it has on Linux and in the page, and so the same lines fit.
constexpr const char* platformWithFreeType = "windows:fontengine=freetype";

HANDLE handleOf(std::FILE* stream)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

} // namespace

void prepareProcess()
{
    // Text mode would turn each line feed into two bytes, and so a CSV's CR LF into three.
    _setmode(_fileno(stdout), _O_BINARY);
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", platformWithFreeType);
}

bool hasDisplay()
{
    return true;
}

void choosePlatformForCommands()
{
    // The offscreen plugin would not find the system's fonts, which a title in another script needs.
    qputenv("QT_QPA_PLATFORM", platformWithFreeType);
}

bool isTerminal(std::FILE* stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

bool print(std::FILE* stream, const QByteArray& text)
{
    if (!isTerminal(stream)) {
        const std::size_t size = static_cast<std::size_t>(text.size());
        return std::fwrite(text.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
    }
    // A console reads bytes in its own code page, which is seldom UTF-8. It reads UTF-16 rightly under every code page.
    const QString wide = QString::fromUtf8(text);
    DWORD written = 0;
    if (WriteConsoleW(handleOf(stream), wide.utf16(), static_cast<DWORD>(wide.size()), &written, nullptr) != 0)
        return true;
    errno = EIO;
    return false;
}

} // namespace carom::os
