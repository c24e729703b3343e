#pragma once

#include "model/domain/flow/bands.h"
#include "views/kit/appearance/theme.h"

namespace qs {

/// Everything that one chart shows.
struct Plot {
    enum class Unit { Number, Seconds };
    struct Line {
        /// Empty where the title names it.
        QString name;
        Tone tone = Tone::Accent;
    };
    struct Point {
        TimeRange range;
        /// One for each line. All are empty where there was no job to measure.
        QList<std::optional<double>> values;
        std::optional<flow::Band> usual;
        flow::Certainty certainty = flow::Certainty::Exact;

        bool isBlank() const;
    };
    /// A dashed level.
    struct Guide {
        double value = 0;
        QString name;
    };

    /// A dotted line at something that happened. The cursor tells the whole of a text that does not fit.
    struct Mark {
        Instant at;
        QString text;

        bool operator==(const Mark&) const = default;
    };

    QString title;
    TimeRange range;
    Unit unit = Unit::Number;
    QList<Line> lines;
    /// Oldest first. Time that none covers is unknown.
    QList<Point> points;
    std::optional<Guide> guide;
    /// When a fault began, which is marked.
    std::optional<Instant> began;
    /// Stands in place of the legend.
    QString caption;
    /// Said in the middle while there are no points.
    QString placeholder;
    QList<Mark> marks;
    /// Such as an incident.
    std::optional<TimeRange> shaded;

    /// Samples further apart than `longestGap` are not joined. Of those that are too close to tell apart, the highest
    /// is kept.
    static QList<Point> pointsOf(const QMap<Instant, qint64>& samples, const TimeRange& range, Duration longestGap);

    const Point* pointAt(Instant instant) const;
    /// The stretches of its range in which no line has a value.
    QList<TimeRange> blanks() const;
    /// The stretches of its range that are of this certainty.
    QList<TimeRange> stretchesThatAre(flow::Certainty certainty) const;
    /// A round value above all that it shows, whose half is round too.
    double top() const;

    QString textOf(double value) const;
    /// Shorter, for a round value on the axis.
    QString axisTextOf(double value) const;
    /// What it shows at that instant, each with the tone of its line if it has one.
    QList<std::pair<QString, std::optional<Tone>>> readingsAt(Instant instant) const;
    /// The time of the point at that instant, as exactly as the range calls for.
    QString timeTextAt(Instant instant) const;
};

} // namespace qs
