#pragma once

#include <QObject>

#include <functional>

namespace carom {

/// Runs `translate` now, and again whenever the language changes, for as long as `owner` lives.
void onLanguageChange(QObject* owner, std::function<void()> translate);

} // namespace carom
