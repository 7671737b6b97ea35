#include "ui/render/style/StyleSheet.h"

#include <QApplication>
#include <QFile>
#include <QProxyStyle>
#include <QRegularExpression>

namespace carom {
namespace {

/// Fusion, except that a click on a slider's groove moves the handle there, as users of a touch screen expect.
class ApplicationStyle : public QProxyStyle {
public:
    ApplicationStyle()
        : QProxyStyle(QStringLiteral("Fusion"))
    {
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton | Qt::MiddleButton;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.window, theme.window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.quietText);
    }
    palette.setColor(QPalette::Base, theme.paper);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.paper);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.quietText);
    return palette;
}

QString sheetOf(const char* name, const DrawStyle& style)
{
    QFile file(QStringLiteral(":/style/%1.qss").arg(QLatin1String(name)));
    const QString source = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const Theme& theme = style.theme;
    const QHash<QString, QColor> colours = {{"window", theme.window},
                                            {"paper", theme.paper},
                                            {"text", theme.text},
                                            {"quietText", theme.quietText},
                                            {"line", theme.line},
                                            {"rule", theme.rule},
                                            {"accent", theme.accent},
                                            {"highlight", theme.highlight},
                                            {"focus", theme.series[1]},
                                            {"warning", theme.textShade(theme.series[1])},
                                            {"soft", blend(theme.paper, theme.accent, 0.12)},
                                            {"tint", blend(theme.paper, theme.accent, 0.2)},
                                            {"groove", blend(theme.paper, theme.line, 0.78)}};
    QString sheet;
    qsizetype copied = 0;
    const QRegularExpression placeholder(QStringLiteral(R"(@(\w+)|([\d.]+)em\b)"));
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(source)) {
        sheet += QStringView(source).sliced(copied, match.capturedStart() - copied);
        sheet += match.hasCaptured(1) ? colours[match.captured(1)].name()
                                      : QStringLiteral("%1px").arg(qRound(match.captured(2).toDouble() * style.em()));
        copied = match.capturedEnd();
    }
    return sheet + source.sliced(copied);
}

} // namespace

void applyStyle(const DrawStyle& style)
{
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new ApplicationStyle);
    // Qt polishes a widget once for each of its ancestors when one sheet replaces another, but only once when a sheet
    // is taken away or newly set.
    qApp->setStyleSheet({});
    QApplication::setFont(style.font);
    if (const QPalette palette = paletteOf(style.theme); palette != QApplication::palette())
        QApplication::setPalette(palette);
    qApp->setStyleSheet(sheetOf("widgets", style));
}

QString lessonSheetOf(const DrawStyle& style)
{
    return sheetOf("slide", style);
}

} // namespace carom
