#pragma once

#include <QString>

#include <emscripten/val.h>

#include <functional>

/// The way to the page's own script, resources/web/host.js.
namespace carom::web {

using emscripten::val;

val host();

/// A JavaScript function that calls `answer` at once and returns its result.
val query(std::function<val()> answer);
/// A JavaScript function that passes its argument to `handle`, from Qt's event loop.
val handler(std::function<void(const val&)> handle);

val toScript(const QString& text);
/// A copy, which stays valid when the program's memory grows.
val toScript(const QByteArray& bytes);
QString textOf(const val& string);
/// Of a string in UTF-8, or of a Uint8Array.
QByteArray bytesOf(const val& data);

} // namespace carom::web
