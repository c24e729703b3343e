#pragma once

#include "model/workspace/workspace.h"
#include "views/source_view_state.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace qs {

/// A source's name, what may be done to it, and any reason not to trust what the pages show.
class SourceHeader : public QWidget {
    Q_OBJECT
public:
    SourceHeader(Workspace& workspace, SourceViewState& viewState);

    void refresh();

signals:
    void passwordWanted();
    void editWanted();
    void exportWanted();
    void reportWanted();

private:
    void showPolicy();
    void showOrigin();
    QString trouble() const;

    SourceViewState& m_viewState;
    QLabel* m_name;
    QLabel* m_production;
    QLabel* m_access;
    QLabel* m_state;
    QPushButton* m_allow;
    QPushButton* m_unfreeze;
    QLabel* m_trouble;
    QPushButton* m_password;
    QPushButton* m_describe;
    QPushButton* m_export;
    QLabel* m_origin;
    QPushButton* m_back;
    QWidget* m_banner = nullptr;
    QWidget* m_originBanner = nullptr;
};

} // namespace qs
