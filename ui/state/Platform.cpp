#include "ui/state/Platform.h"

#include "ui/state/DesktopPlatform.h"

#include <utility>

namespace carom {

Platform::Platform()
    : m_previous(std::exchange(newest(), this))
{
}

Platform::~Platform()
{
    newest() = m_previous;
}

Platform*& Platform::newest()
{
    static Platform* platform = nullptr;
    return platform;
}

Platform& Platform::current()
{
    if (Platform* platform = newest())
        return *platform;
    static DesktopPlatform desktop;
    return desktop;
}

} // namespace carom
