#pragma once

#include <QCoreApplication>

namespace carom {

/// Names a file that holds no table that Carom reads, and says how to get one from it. Each function throws an
/// InputError with that message if it knows the kind, and otherwise returns.
class ForeignFile {
    Q_DECLARE_TR_FUNCTIONS(ForeignFile)

public:
    /// By the first bytes.
    static void refuseByContent(const QByteArray& bytes);
    /// By the name of the file, or by the names of the parts in it.
    static void refuseByNames(const QStringList& names);

private:
    struct Kind {
        const char* content; ///< A regular expression, or null.
        const char* names; ///< A regular expression for the end of a name.
        QString message;
    };

    static std::vector<Kind> kinds();
};

} // namespace carom
