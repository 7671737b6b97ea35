#pragma once

namespace carom::web {

/// Gives the program an `Assistant` in a Web Worker, which starts at the first question. Its script is
/// resources/web/assistant.js.
void useWebAssistant();

} // namespace carom::web
