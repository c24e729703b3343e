#pragma once

#include <QVariantMap>

namespace qs {

/// Loads the window's preferences from their file, and at its end writes back those that changed, so that a second
/// window does not undo the choices made in the first.
class WindowSettings {
public:
    explicit WindowSettings(QString path);
    ~WindowSettings();
    Q_DISABLE_COPY_MOVE(WindowSettings)

private:
    QString m_path;
    QVariantMap m_loaded;
};

} // namespace qs
