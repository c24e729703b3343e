#pragma once

#include "views/timeline/timeline_picture.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace qs {

/// Shows a timeline, and lets the operator zoom, pan, point and choose an instant with mouse or keys.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Content {
        std::function<const Timeline&()> timeline;
        std::function<Instant()> now;
        std::function<Instant()> watchedUntil;
        /// The last instant for which anything is planned, or else now.
        std::function<Instant()> horizon;
    };

    explicit TimelineView(Content content);

    TimeRange range() const { return m_range; }
    /// Stops following.
    void setRange(const TimeRange& range);
    bool isFollowing() const { return m_following; }
    /// Keeps now in view; with a length, at that zoom.
    void follow(std::optional<Duration> length = {});
    /// How much of the width lies to the left of now while following.
    void setPastShare(double share) { m_pastShare = share; }
    void zoom(double factor);
    /// That of the span chosen with the keyboard, or else the cursor's.
    std::optional<Instant> chosenInstant() const
    {
        return m_currentSpan ? std::optional(m_currentSpan->began) : m_cursor;
    }

    void setCursorAt(std::optional<Instant> instant);
    void setTakesNotes(bool takes) { m_takesNotes = takes; }
    void setNowLabel(const QString& label) { m_nowLabel = label; }
    void setPlaceholder(const QString& text) { m_placeholder = text; }
    /// The timeline has changed.
    void refresh();

    TimelinePicture picture() const;

signals:
    void rangeChanged();
    void cursorWanted(qs::Instant instant);
    /// Empty for now.
    void noteWanted(std::optional<qs::Instant> at);
    void spanActivated(const qs::Span& span);
    /// Of the span chosen with the keyboard.
    void factsChanged(const QString& facts);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Press {
        QPoint position;
        TimeScale scale;
        int scrolled = 0;
        /// Found at the press, since a view that follows now moves on before the release.
        std::optional<Span> target;
        bool dragged = false;
    };

    void moveTo(TimeRange range);
    void layOut(bool keepLines);
    void keepUp();
    void reveal(Instant instant);
    Timeline::Found foundAt(const QPoint& point) const;
    int currentLine() const;
    void stepLine(int direction);
    void stepSpan(int direction);
    void stepEvent(int direction);
    void stepTrouble(int direction);
    void chooseLine(int line);
    void unfold();

    Content m_content;
    TimeRange m_range;
    bool m_following = true;
    double m_pastShare = 0.8;
    bool m_unfolded = false;
    bool m_takesNotes = false;
    QTimer m_follower;
    QList<Timeline::Line> m_lines;
    std::optional<Instant> m_cursor;
    std::optional<Timeline::Line> m_currentLine;
    std::optional<Span> m_currentSpan;
    std::optional<Press> m_press;
    QString m_nowLabel;
    QString m_placeholder;
};

} // namespace qs
