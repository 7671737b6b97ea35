#pragma once

#include "ui/render/style/DrawStyle.h"

#include <QPainter>

#include <functional>

class QPagedPaintDevice;

namespace carom {

/// Pages that are filled from the top down, in a PDF or on a printer.
class Paper {
public:
    using Content = std::function<void(Paper&)>;

    // In em.
    static constexpr double questionIndent = 1.6;
    static constexpr double handwritingHeight = 2;

    /// On A4.
    static QByteArray pdf(const QString& title, const Content& content);
    /// On the device's size of paper. False if the device cannot be written to.
    static bool print(QPagedPaintDevice& device, const Content& content);

    QPainter& painter() { return m_painter; }
    const DrawStyle& style() const { return m_style; }
    double width() const { return m_page.width(); }
    /// The height that is left on this page.
    double room() const { return m_page.height() - m_y - 1; }

    /// Reserves the next strip of this height, on a new page if it does not fit on the current one.
    QRectF reserve(double height);
    void skip(double lines) { m_y += lines * m_style.em(); }
    /// Does nothing on a page that is still empty.
    void newPage();
    /// Leaves a gap, and starts a new page unless this many lines fit below it.
    void beginSection(double minLines);
    /// The same with a question's number in the margin.
    void beginQuestion(int number, double minLines);
    /// A paragraph of plain text, which may run over several pages. The indent is in em.
    void write(const QString& text, const QFont& font, const QColor& colour, double indent = 0);
    void writeTitle(const QString& title);
    /// The values of a set-up, in small print. Beside measurements, they are marked as the model's.
    void writeValues(QStringList values, bool isBesideMeasurements);
    /// A label with a line to write on, which may end in a unit and hold an answer.
    void addBlank(const QRectF& strip, const QString& label, const QString& unit = {}, const QString& answer = {});
    /// A row of a table whose columns are equally wide. The first cell of a row is shaded, and all of a heading.
    void addRow(const QStringList& cells, bool isHeading);

private:
    explicit Paper(QPagedPaintDevice& device);

    QPagedPaintDevice& m_device;
    QPainter m_painter;
    DrawStyle m_style;
    QSizeF m_page;
    double m_y = 0;
};

} // namespace carom
