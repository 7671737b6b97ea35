#include "app/web/WebAssistant.h"

#include "app/web/Host.h"
#include "physics/model/films/RemoteReader.h"
#include "physics/model/measurements/RemoteFit.h"
#include "ui/state/Languages.h"

#include <emscripten/bind.h>

namespace carom::web {
namespace {

void postToWorker(const Assistant::Question& question, const Assistant::Receiver& receive)
{
    host().call<void>("askAssistant", static_cast<int>(question.service), toScript(question.language),
                      toScript(question.bytes), handler([receive](const val& answer) { receive(bytesOf(answer)); }));
}

/// The worker runs this same program without its `main`, and calls only this.
val answerInWorker(int service, const val& language, const val& question)
{
    static int argumentCount = 0;
    // Qt translates only where there is an application.
    static const QCoreApplication application(argumentCount, nullptr);
    static Languages languages;
    static std::optional<QString> code;
    static MediaServer media;
    if (code != textOf(language))
        languages.use(code.emplace(textOf(language)));
    const bool isFit = static_cast<Assistant::Service>(service) == Assistant::Service::Fit;
    return toScript(isFit ? RemoteFit::answer(bytesOf(question)) : media.answer(bytesOf(question)));
}

} // namespace

EMSCRIPTEN_BINDINGS(assistant)
{
    emscripten::function("answer", &answerInWorker);
}

void useWebAssistant()
{
    Assistant::use(postToWorker);
}

} // namespace carom::web
