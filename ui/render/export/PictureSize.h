#pragma once

#include <QCoreApplication>
#include <QSizeF>

#include <optional>
#include <span>

namespace carom {

enum class PictureSubject { Chart, Scene, Sheet };

/// The size of an exported picture: its pixels and, for a preset, its size on paper.
struct PictureSize {
    Q_DECLARE_TR_FUNCTIONS(PictureSize)

public:
    static constexpr int maxSide = 16'384; ///< Pixels.

    PictureSize(int width, int height)
        : pixels(width, height)
    {
    }

    /// Reads "1600x900". Throws an InputError for anything else.
    static PictureSize parse(const QString& text);
    /// The size to write into a file: that of the paper, or else that of the pixels at 96 dpi.
    QSizeF millimetres() const;

    QSize pixels;
    std::optional<QSizeF> paper; ///< In millimetres. At this size, no text is smaller than 8 pt.
};

/// A place where pictures are used, such as a slide or a page.
struct PaperPreset {
    Q_DECLARE_TR_FUNCTIONS(PaperPreset)

public:
    static std::span<const PaperPreset> all();
    static QStringList keys();
    /// In any letter case. Throws an InputError if there is none.
    static const PaperPreset& named(const QString& key);

    PictureSize sizeOf(PictureSubject subject) const;
    /// The name and the size, in the user's language.
    QString label(PictureSubject subject) const;

    const char* key;
    const char* name; ///< Untranslated.
    QSizeF paper; ///< In millimetres.
    int pixelWidth;
    /// In millimetres. Where the height is free, a sheet takes more of it than a chart or a scene does.
    std::optional<double> sheetHeight = {};
};

} // namespace carom
