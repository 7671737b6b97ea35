#pragma once

#include "physics/model/measurements/Findings.h"

class QPainter;
class QRectF;

namespace carom {

struct DrawStyle;

/// Two bodies' vectors added tip to tail, before a collision and after it, side by side at one scale.
class VectorDiagram {
    Q_DECLARE_TR_FUNCTIONS(VectorDiagram)

public:
    static void paint(QPainter& painter, const QRectF& area, const VectorSums& sums, const DrawStyle& style);
    static QString captionOf(const VectorSums& sums);
};

} // namespace carom
