#pragma once

#include "model/domain/timeline/shapes.h"

#include <QWidget>

namespace qs {

/// What the timeline's marks and colours mean, as far as a source can have them.
class TimelineLegend : public QWidget {
public:
    TimelineLegend();

    void present(const Assessment& assessment);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        /// Null for a swatch.
        QChar glyph;
        Shape::ColourRole colour;
        QString meaning;
        double opacity = 1;
    };

    QList<Entry> m_entries;
};

} // namespace qs
