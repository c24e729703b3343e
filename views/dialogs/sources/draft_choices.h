#pragma once

#include "model/sources/profile/drafting/draft.h"
#include <QScrollArea>

class QGridLayout;

namespace qs {

/// A list for each thing that a draft decided, with what it could not tell beneath the list that settles it.
class DraftChoices : public QScrollArea {
public:
    explicit DraftChoices(std::function<void()> corrected);

    void showDraft(const profile::Draft& draft);
    const profile::Corrections& corrections() const { return m_corrections; }
    /// For another table.
    void forget();

private:
    void addChoice(QGridLayout& grid, const profile::Choice& choice);
    void addUnknown(QGridLayout& grid, const QString& key, const QString& sentence);

    std::function<void()> m_corrected;
    profile::Corrections m_corrections;
};

} // namespace qs
