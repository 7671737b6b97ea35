#include "ui/state/Preferences.h"

#include <QFileInfo>
#include <QLocale>

namespace carom {
namespace {

QSettings settingsFile()
{
    return {QSettings::IniFormat, QSettings::UserScope, QStringLiteral("carom"), QStringLiteral("carom")};
}

/// The stored names are kept for good: a later release must read what an earlier one wrote.
template <typename Owner, typename Visit>
void forEachPreference(Owner& preferences, Visit visit)
{
    visit("darkTheme", preferences.darkTheme);
    visit("textSteps", preferences.textSteps);
    visit("pixelUnits", preferences.pixelUnits);
    visit("decimalCommas", preferences.decimalCommas);
    visit("snap", preferences.snap);
    visit("wasPointedToLessons", preferences.wasPointedToLessons);
    visit("language", preferences.language);
    visit("scene", preferences.scene);
    visit("recentFiles", preferences.recentFiles);
    visit("ownLessons", preferences.ownLessons);
    visit("folder", preferences.folder);
    visit("geometry", preferences.geometry);
    visit("overlays", preferences.overlays);
}

} // namespace

QString Preferences::folderOfSettings()
{
    return QFileInfo(settingsFile().fileName()).path();
}

Preferences Preferences::load()
{
    const QSettings settings = settingsFile();
    Preferences preferences;
    preferences.decimalCommas = QLocale::system().decimalPoint() == u',';
    forEachPreference(preferences, [&settings]<typename Value>(const char* key, Value& value) {
        value = settings.value(QLatin1String(key), value).template value<Value>();
    });
    return preferences;
}

void Preferences::reloadLists()
{
    const QSettings settings = settingsFile();
    forEachPreference(*this, [&settings]<typename Value>(const char* key, Value& value) {
        if constexpr (std::is_same_v<Value, QStringList> || std::is_same_v<Value, QVariantMap>)
            value = settings.value(QLatin1String(key), value).template value<Value>();
    });
}

void Preferences::saveChanges(const Preferences& before) const
{
    QVariantHash earlier;
    forEachPreference(before, [&earlier](const char* key, const QVariant& value) { earlier[key] = value; });
    QSettings settings = settingsFile();
    forEachPreference(*this, [&](const char* key, const QVariant& value) {
        if (value != earlier[key])
            settings.setValue(QLatin1String(key), value);
    });
}

} // namespace carom
