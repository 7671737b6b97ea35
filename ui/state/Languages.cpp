#include "ui/state/Languages.h"

#include "physics/model/run/Assistant.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace carom {

QStringList Languages::codes()
{
    QStringList found = {QStringLiteral("en")};
    for (const QFileInfo& file : QDir(QStringLiteral(":/translations")).entryInfoList(QDir::Files, QDir::Name))
        found.append(file.baseName().section(u'_', 1));
    return found;
}

QString Languages::nameOf(const QString& code)
{
    // Qt names these by their region: "American English", "español de España".
    if (code == u"en")
        return QStringLiteral("English");
    const QString name = QLocale(code).nativeLanguageName().section(u' ', 0, 0);
    return name.left(1).toUpper() + name.mid(1);
}

QString Languages::match(const QString& name)
{
    const QString code = name.trimmed().toLower().section(QRegularExpression(QStringLiteral("[-_.]")), 0, 0);
    return codes().contains(code) ? code : QString();
}

void Languages::use(const QString& code)
{
    Assistant::setLanguage(code);
    const QLocale system = QLocale::system();
    QString chosen = match(code);
    const bool followsSystem = chosen.isEmpty();
    for (const QString& wanted : system.uiLanguages()) {
        if (chosen.isEmpty())
            chosen = match(wanted);
    }
    // The system's locale is preferred where it fits the language, because number formats differ by region.
    QLocale::setDefault(followsSystem || match(system.name()) == chosen ? system : QLocale(chosen));

    QCoreApplication::removeTranslator(&m_program);
    QCoreApplication::removeTranslator(&m_qt);
    if (m_qt.load(QStringLiteral(":/translations/qt/qtbase_%1.qm").arg(chosen)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_program.load(QStringLiteral(":/translations/carom_%1.qm").arg(chosen)))
        QCoreApplication::installTranslator(&m_program);
}

} // namespace carom
