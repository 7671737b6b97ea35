#pragma once

#include <QByteArray>

#include <cstdio>

/// What the desktop program does differently on each operating system. The build takes one file from app/systems.
namespace carom::os {

/// To be called first in main(), before anything is printed and before Qt starts.
void prepareProcess();

bool hasDisplay();
/// Makes Qt start with a platform plugin that can draw pictures for a command, which opens no window.
void choosePlatformForCommands();

bool isTerminal(std::FILE* stream);
/// Writes and flushes UTF-8 text. A file or a pipe gets exactly these bytes. On failure, errno holds the cause.
bool print(std::FILE* stream, const QByteArray& text);

} // namespace carom::os
