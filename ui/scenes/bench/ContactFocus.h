#pragma once

#include "ui/render/view/ViewState.h"

#include <QObject>

namespace carom {

class Workspace;

/// While a contact plays in slow motion, zooms the chart to it and shades the area under its force up to the present.
/// Afterwards the chart is as it was.
class ContactFocus : public QObject {
    Q_OBJECT

public:
    explicit ContactFocus(Workspace& workspace, QObject* parent = nullptr);

private:
    void follow();
    /// The curve of the contact's force that is on the chart already, or else the one that suits it.
    CurveKey forceCurveOf(const Event& contact) const;

    Workspace& m_workspace;
    std::optional<Range> m_shown; ///< From the first touch to the end of the contact that is in focus.
    Seconds m_shadedUntil = 0;
    std::optional<Range> m_earlierZoom;
    std::optional<ChartSpan> m_earlierSpan;
    QStringList m_earlierFormulas;
};

} // namespace carom
