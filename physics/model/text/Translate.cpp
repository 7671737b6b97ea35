#include "physics/model/text/Translate.h"

#include "physics/model/text/NumberFormat.h"

#include <QCoreApplication>

namespace carom {
namespace {

/// The context under which `./dev translations` files every text that starts outside Qt code.
constexpr const char* sharedContext = "Texts";

} // namespace

QString translated(Text text)
{
    return QCoreApplication::translate(sharedContext, text.source);
}

QString translated(const Message& message)
{
    // Filled in one pass, because an argument may be a user's text with a "%1" of its own.
    const QString pattern = translated(message.text);
    QString filled;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number < 1 || static_cast<std::size_t>(number) > message.arguments.size()) {
            filled += pattern[at];
            continue;
        }
        const Message::Argument& argument = message.arguments[static_cast<std::size_t>(number) - 1];
        const double* value = std::get_if<double>(&argument);
        filled += value ? formatPlain(*value) : toQString(std::get<std::string>(argument));
        ++at;
    }
    return filled;
}

QString translatedData(const QString& source)
{
    return QCoreApplication::translate(sharedContext, source.toUtf8().constData());
}

} // namespace carom
