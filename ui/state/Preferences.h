#pragma once

#include <QSettings>
#include <QStringList>

namespace carom {

/// What is remembered from one start to the next. Where nothing can be written, it lasts until the program ends.
struct Preferences {
    bool darkTheme = false;
    int textSteps = 0; ///< How often the text was made larger, or below zero smaller.
    bool pixelUnits = false;
    bool decimalCommas = false; ///< In CSV files.
    bool snap = false;
    bool wasPointedToLessons = false; ///< The hint for newcomers has been shown.
    QString language; ///< Empty to follow the system.
    QString scene; ///< The key of the scene whose tab was open last.
    QStringList recentFiles;
    QStringList ownLessons; ///< The files of the teacher's lessons, which the gallery shows.
    QString folder;
    QByteArray geometry;
    QVariantMap overlays; ///< Lists of keys, by scene.

    static QString folderOfSettings();
    static Preferences load();
    /// Takes the lists as they are stored, because another window may have added to them.
    void reloadLists();
    /// Stores only what differs from `before`, so that it does not undo what another window has stored.
    void saveChanges(const Preferences& before) const;
};

} // namespace carom
