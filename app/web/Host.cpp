#include "app/web/Host.h"

#include <QCoreApplication>

#include <emscripten/bind.h>

namespace carom::web {
namespace {

struct Callback {
    val invoke(val argument) const { return function(argument); }

    std::function<val(const val&)> function;
};

val scriptFunction(Callback callback)
{
    return host().call<val>("wrap", std::move(callback));
}

} // namespace

EMSCRIPTEN_BINDINGS(carom)
{
    emscripten::class_<Callback>("Callback").function("invoke", &Callback::invoke);
}

val host()
{
    return val::module_property("host");
}

val query(std::function<val()> answer)
{
    return scriptFunction({[answer = std::move(answer)](const val&) { return answer(); }});
}

val handler(std::function<void(const val&)> handle)
{
    return scriptFunction({[handle = std::move(handle)](const val& argument) {
        QMetaObject::invokeMethod(
            QCoreApplication::instance(), [handle, argument] { handle(argument); }, Qt::QueuedConnection);
        return val::undefined();
    }});
}

val toScript(const QString& text)
{
    return val(text.toStdString());
}

val toScript(const QByteArray& bytes)
{
    const unsigned char* data = reinterpret_cast<const unsigned char*>(bytes.constData());
    return val(emscripten::typed_memory_view(static_cast<std::size_t>(bytes.size()), data)).call<val>("slice");
}

QString textOf(const val& string)
{
    return QString::fromStdString(string.as<std::string>());
}

QByteArray bytesOf(const val& data)
{
    if (data.isString())
        return QByteArray::fromStdString(data.as<std::string>());
    QByteArray bytes(data["length"].as<qsizetype>(), Qt::Uninitialized);
    unsigned char* target = reinterpret_cast<unsigned char*>(bytes.data());
    val(emscripten::typed_memory_view(static_cast<std::size_t>(bytes.size()), target)).call<void>("set", data);
    return bytes;
}

} // namespace carom::web
