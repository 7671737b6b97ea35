#include "ui/render/cards/CardSymbols.h"

#include "physics/model/text/Translate.h"

#include <QRegularExpression>

namespace carom {

QString symbolOf(const CardQuantity& quantity, const QString& subscript)
{
    QString tex = quantity.isTranslated ? translatedData(quantity.tex) : quantity.tex;
    return subscript.isEmpty() ? tex.remove("_{@}").remove(",@") : tex.replace(u'@', subscript);
}

QString withCardSymbols(const QString& tex)
{
    static const QRegularExpression placeholder(QStringLiteral(R"(\[(\w+)('?)(?::(\w+))?\])"));
    const QHash<QString, CardQuantity>& quantities = CardLibrary::instance().quantities;
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(tex)) {
        const auto quantity = quantities.find(match.captured(1));
        if (quantity == quantities.end())
            continue;
        result += tex.mid(copied, match.capturedStart() - copied) + symbolOf(*quantity, match.captured(3))
                  + match.captured(2);
        copied = match.capturedEnd();
    }
    return result + tex.mid(copied);
}

} // namespace carom
