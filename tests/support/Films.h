#pragma once

#include "physics/core/Units.h"
#include "physics/tracking/Picture.h"

#include <QByteArray>
#include <QFile>
#include <QtEndian>

#include <functional>

namespace carom::test {

/// A disk that moves through a made-up film. Places are in pixels, with a pixel's centre at whole numbers.
struct FilmedDisk {
    std::function<Vec2(Seconds)> path;
    double radius = 6;
    Vec3 colour = {235, 110, 30};
    bool isShadow = false;
};

/// Pictures of disks before a patterned wall, with blur and noise.
struct MadeUpFilm {
    std::vector<FilmedDisk> disks = {};
    int frameCount = 60;
    int width = 200;
    int height = 150;
    double rate = 30;
    std::function<Vec2(Seconds)> shake = [](Seconds) { return Vec2(); }; ///< How far the picture is shifted.
    std::function<bool(Vec2)> isHidden = [](Vec2) { return false; }; ///< Where the wall is in front of the disks.

    tracking::Picture frame(int index) const
    {
        constexpr int instants = 5;
        const Seconds time = index / rate;
        const Vec2 shift = shake(time);
        tracking::Picture picture(width, height);
        // The pattern is a product of a function of x and one of y, so that it is quick to draw without optimisation.
        const auto wave = [](double place) { return std::sin(place / 2.7) + 0.6 * std::sin(place / 7.1); };
        std::vector<double> alongX(static_cast<std::size_t>(width));
        for (int x = 0; x < width; ++x)
            alongX[static_cast<std::size_t>(x)] = wave(x - shift.x);
        unsigned noise = static_cast<unsigned>(index);
        for (int y = 0; y < height; ++y) {
            const double alongY = 14 * wave(y - shift.y + 40);
            const double* across = alongX.data();
            for (tracking::Pixel *pixel = picture.row(y), *end = pixel + width; pixel != end; ++pixel, ++across) {
                noise = noise * 1664525 + 1013904223;
                const int grey = static_cast<int>(130 + alongY * *across) + static_cast<int>(noise >> 30);
                *pixel = {static_cast<std::uint8_t>(grey - 10), static_cast<std::uint8_t>(grey + 5),
                          static_cast<std::uint8_t>(grey + 15)};
            }
        }
        for (const FilmedDisk& disk : disks) {
            std::vector<Vec2> centres(instants);
            for (int instant = 0; instant < instants; ++instant)
                centres[static_cast<std::size_t>(instant)] = disk.path(time + (instant - 2) * 0.1 / rate) + shift;
            draw(picture, disk, centres, shift);
        }
        return picture;
    }

    /// An AVI file of uncompressed frames.
    QByteArray avi() const
    {
        QByteArray frames;
        for (int index = 0; index < frameCount; ++index) {
            const tracking::Picture picture = frame(index);
            QByteArray rows(qsizetype{4} * width * height, 0);
            char* byte = rows.data();
            for (int y = height - 1; y >= 0; --y) {
                for (const tracking::Pixel *pixel = picture.row(y), *end = pixel + width; pixel != end;
                     ++pixel, byte += 4) {
                    byte[0] = static_cast<char>(pixel->blue);
                    byte[1] = static_cast<char>(pixel->green);
                    byte[2] = static_cast<char>(pixel->red);
                }
            }
            frames += chunk("00db", rows);
        }
        return aviOf(frames, width, height);
    }

    /// With a header that states this size, whatever the frames are.
    QByteArray aviOf(const QByteArray& frames, int statedWidth, int statedHeight) const
    {
        const int scale = static_cast<int>(std::lround(3e4 / rate));
        const QByteArray stream =
            chunk("strh", "vidsDIB " + words({0, 0, 0, scale, 30'000, 0, frameCount, 0, -1, 0, 0, 0}))
            + chunk("strf", words({40, statedWidth, statedHeight, 1 + (32 << 16), 0, 0, 0, 0, 0, 0}));
        const QByteArray header =
            chunk("avih", words({0, 0, 0, 0, frameCount, 0, 1, 0, statedWidth, statedHeight, 0, 0, 0, 0}));
        return chunk("RIFF", "AVI " + chunk("LIST", "hdrl" + header + chunk("LIST", "strl" + stream))
                                 + chunk("LIST", "movi" + frames));
    }

    static QByteArray words(std::initializer_list<int> values)
    {
        QByteArray bytes;
        for (const int value : values) {
            const qint32 stored = qToLittleEndian(value);
            bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
        }
        return bytes;
    }

    static QByteArray chunk(const char* name, const QByteArray& contents)
    {
        return name + words({static_cast<int>(contents.size())}) + contents;
    }

    void draw(tracking::Picture& picture, const FilmedDisk& disk, const std::vector<Vec2>& centres, Vec2 shift) const
    {
        const tracking::Cell middle = tracking::Cell::nearest(centres[centres.size() / 2]);
        const int reach = static_cast<int>(disk.radius + length(centres.back() - centres.front()) / 2) + 2;
        for (int y = middle.y - reach; y <= middle.y + reach; ++y) {
            for (int x = middle.x - reach; x <= middle.x + reach; ++x) {
                const tracking::Cell cell = {x, y};
                if (!picture.contains(cell) || isHidden(cell.centre() - shift))
                    continue;
                double cover = 0;
                for (const Vec2 centre : centres)
                    cover += std::clamp(disk.radius + 0.5 - std::hypot(x - centre.x, y - centre.y), 0.0, 1.0);
                const Vec3 behind = picture[cell].colour();
                const Vec3 seen = behind
                                  + cover / static_cast<double>(centres.size())
                                        * ((disk.isShadow ? 0.6 * behind : disk.colour) - behind);
                picture[cell] = {static_cast<std::uint8_t>(seen.x), static_cast<std::uint8_t>(seen.y),
                                 static_cast<std::uint8_t>(seen.z)};
            }
        }
    }
};

/// A ball that falls by 100 pixels in 0.45 s from 0.2 s on, and drifts to the right.
inline std::function<Vec2(Seconds)> filmedDrop(double restitution)
{
    return [restitution](Seconds time) {
        constexpr Seconds fall = 0.45;
        constexpr double gravity = 200 / (fall * fall);
        const Seconds free = std::max(0.0, time - 0.2);
        Seconds since = free + fall;
        Seconds flight = 2 * fall;
        for (; since > flight && flight > 0.01; flight *= restitution)
            since -= flight;
        return Vec2{40 + 50 * free, 125 - std::max(0.0, gravity / 2 * since * (flight - since))};
    };
}

/// Two pucks of equal mass that look alike. A strikes B at 0.6 s along a line at this angle to its own path.
inline std::vector<FilmedDisk> filmedPucks(double restitution, double angle)
{
    constexpr double radius = 8;
    const Vec2 velocity = {110, 0};
    const Vec2 normal = {std::cos(angle), std::sin(angle)};
    const Vec2 kick = (1 + restitution) / 2 * dot(velocity, normal) * normal;
    const Vec2 contact = {85, 70};
    const Vec3 white = {240, 240, 235};
    return {{[=](Seconds t) { return contact + (t - 0.6) * velocity - std::max(0.0, t - 0.6) * kick; }, radius, white},
            {[=](Seconds t) { return contact + 2 * radius * normal + std::max(0.0, t - 0.6) * kick; }, radius, white}};
}

/// A WAV file with one channel.
inline QByteArray wavOf(const std::vector<float>& samples, int rate)
{
    constexpr int oneChannelOfFloats = 3 + (1 << 16);
    return MadeUpFilm::chunk(
        "RIFF",
        "WAVE" + MadeUpFilm::chunk("fmt ", MadeUpFilm::words({oneChannelOfFloats, rate, 4 * rate, 4 + (32 << 16)}))
            + MadeUpFilm::chunk("data", {reinterpret_cast<const char*>(samples.data()), 4 * std::ssize(samples)}));
}

inline QString sampleFilmPath(const QString& name)
{
    return QStringLiteral(CAROM_SOURCE_DIR "/tests/films/") + name;
}

inline QByteArray sampleFilm(const QString& name)
{
    QFile file(sampleFilmPath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace carom::test
