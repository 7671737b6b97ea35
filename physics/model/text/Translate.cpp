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
    QList<double> values;
    for (const Message::Argument& argument : message.arguments) {
        if (const double* value = std::get_if<double>(&argument))
            values.append(*value);
    }
    QStringList numbers = formatInMessage(values);
    QStringList arguments;
    for (const Message::Argument& argument : message.arguments) {
        const std::string* text = std::get_if<std::string>(&argument);
        arguments.append(text ? toQString(*text) : numbers.takeFirst());
    }

    // Filled in one pass, because an argument may be a user's text with a "%1" of its own.
    const QString pattern = translated(message.text);
    QString filled;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number < 1 || number > arguments.size()) {
            filled += pattern[at];
            continue;
        }
        filled += arguments[number - 1];
        ++at;
    }
    return filled;
}

QString translatedData(const QString& source)
{
    return QCoreApplication::translate(sharedContext, source.toUtf8().constData());
}

} // namespace carom
