#pragma once

#include <QPaintDevice>
#include <QString>

#include <memory>

class QSvgGenerator;

namespace carom {

/// A paint device that passes all drawing on to a QSvgGenerator, which ignores clips, and records the clips so that
/// they can be put into the generator's output afterwards.
class ClippingSvgDevice : public QPaintDevice {
public:
    explicit ClippingSvgDevice(QSvgGenerator& generator);
    ~ClippingSvgDevice() override;

    QPaintEngine* paintEngine() const override;
    /// The generator's finished output, with a clipped group around everything that was drawn under a clip.
    QString withClips(QString svg) const;

protected:
    int metric(PaintDeviceMetric which) const override;

private:
    class Forwarder;

    QSvgGenerator& m_generator;
    std::unique_ptr<Forwarder> m_forwarder;
};

} // namespace carom
