#pragma once

#include <QTreeWidget>

namespace qs {

/// A JSON object or array, as names and values that fold.
class JsonTree : public QTreeWidget {
public:
    JsonTree(const QString& objectName, const QString& accessibleName);

    /// Returns false, and stays empty, if the text is no such thing or has too many values to be read as a tree.
    bool present(const QString& text);

private:
    QString m_text;
};

} // namespace qs
