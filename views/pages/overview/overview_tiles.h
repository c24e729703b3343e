#pragma once

#include "views/pages/page.h"

class QLabel;

namespace qs {

/// A row of the figures that mean something for the source. Each leads to the rows that it counts.
class OverviewTiles : public QWidget {
public:
    struct Facts {
        /// Its figure's object name.
        QString name;
        QString caption;
        QString figure;
        QString detail;
        Link link;
    };

    explicit OverviewTiles(SourcePage& page);

    void refresh();

private:
    struct Tile {
        QWidget* card = nullptr;
        QLabel* caption = nullptr;
        QLabel* figure = nullptr;
        QLabel* detail = nullptr;
    };

    const SourceViewState& m_viewState;
    QList<Tile> m_tiles;
    QList<Facts> m_facts;
};

} // namespace qs
