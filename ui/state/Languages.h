#pragma once

#include <QTranslator>

namespace carom {

/// Puts the program, Qt's own dialogs and the decimal mark into one language.
class Languages {
public:
    /// "en", and a code for every translation that is built in.
    static QStringList codes();
    /// In the language itself.
    static QString nameOf(const QString& code);
    /// The built-in language that "de", "DE" or "de_AT.UTF-8" means; empty if there is none.
    static QString match(const QString& name);

    /// An empty code follows the system.
    void use(const QString& code);

private:
    QTranslator m_program;
    QTranslator m_qt;
};

} // namespace carom
