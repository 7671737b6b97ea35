#pragma once

#include "physics/core/Text.h"

#include <QStringList>

#include <array>
#include <set>

namespace carom {

/// Something that can be drawn over or beside the balls. Scenario files and settings name these by key.
enum class Overlay : std::uint8_t {
    Velocity,
    Momentum,
    MomentumSum,
    Forces,
    Trails,
    Preview,
    CentreOfMass,
    Grid,
    Labels,
    SpeedColours,
    EnergyBars,
    Histogram,
    Follow,
    VectorFormulas,
    LargeHistogram
};

struct OverlayRow {
    Overlay overlay;
    const char* key;
    Text label;
};

inline constexpr std::array overlayRows = std::to_array<OverlayRow>({
    {Overlay::Velocity, "velocity", CAROM_TEXT("Velocity arrows")},
    {Overlay::Momentum, "momentum", CAROM_TEXT("Momentum arrows")},
    {Overlay::MomentumSum, "momentum_sum", CAROM_TEXT("Momentum sum, tip to tail")},
    {Overlay::Forces, "forces", CAROM_TEXT("Forces")},
    {Overlay::Trails, "trails", CAROM_TEXT("Trails")},
    {Overlay::Preview, "preview", CAROM_TEXT("Preview of the shot")},
    {Overlay::CentreOfMass, "centre_of_mass", CAROM_TEXT("Centre of mass")},
    {Overlay::Grid, "grid", CAROM_TEXT("Grid")},
    {Overlay::Labels, "labels", CAROM_TEXT("Labels")},
    {Overlay::SpeedColours, "speed_colours", CAROM_TEXT("Colour by speed")},
    {Overlay::EnergyBars, "energy_bars", CAROM_TEXT("Energy bars")},
    {Overlay::Histogram, "histogram", CAROM_TEXT("Speed histogram")},
    {Overlay::LargeHistogram, "large_histogram", CAROM_TEXT("Large speed histogram")},
    {Overlay::Follow, "follow", CAROM_TEXT("Follow the centre of mass")},
    {Overlay::VectorFormulas, "vector_formulas", CAROM_TEXT("Vector formulas on the track")},
});

class Overlays {
public:
    /// Unknown keys are passed over.
    static Overlays fromKeys(const QStringList& keys)
    {
        Overlays overlays;
        for (const OverlayRow& row : overlayRows)
            overlays.set(row.overlay, keys.contains(QLatin1String(row.key)));
        return overlays;
    }

    static Overlays all()
    {
        Overlays overlays;
        for (const OverlayRow& row : overlayRows)
            overlays.set(row.overlay, true);
        return overlays;
    }

    QStringList keys() const
    {
        QStringList shown;
        for (const OverlayRow& row : overlayRows) {
            if (has(row.overlay))
                shown.append(QLatin1String(row.key));
        }
        return shown;
    }

    bool has(Overlay overlay) const { return m_shown.contains(overlay); }
    void set(Overlay overlay, bool shown)
    {
        if (shown)
            m_shown.insert(overlay);
        else
            m_shown.erase(overlay);
    }

    friend bool operator==(const Overlays&, const Overlays&) = default;

private:
    std::set<Overlay> m_shown;
};

} // namespace carom
