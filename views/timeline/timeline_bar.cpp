#include "views/timeline/timeline_bar.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "views/kit/appearance/mark.h"
#include "views/kit/preferences.h"
#include "views/kit/widgets/parts.h"
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolTip>

namespace qs {

namespace {

Instant typedInstant(const QString& typed, Instant now)
{
    const QTime time = QTime::fromString(typed.trimmed(), typed.count(':') == 1 ? "H:mm" : "H:mm:ss");
    if (!time.isValid())
        return ui::parseMoment(typed);
    const QDateTime today(toDateTime(now).toTimeZone(ui::zone()).date(), time, ui::zone());
    return toInstant(toInstant(today) > now ? today.addDays(-1) : today);
}

} // namespace

TimelineBar::TimelineBar(std::function<Instant()> now)
{
    QBoxLayout* line = ui::row({}, 5);
    const QList<std::pair<Tone, QString>> legend{{Tone::Accent, Tr::tr("job")},
                                                 {Tone::Good, Tr::tr("reducer")},
                                                 {Tone::Warning, Tr::tr("waited, or slow")},
                                                 {Tone::Critical, Tr::tr("failed, or silent")},
                                                 {Tone::Muted, Tr::tr("timer, or not watched")}};
    for (const auto& [tone, meaning] : legend) {
        auto* swatch = new MarkIcon;
        swatch->setMark({Mark::Shape::Square, tone});
        line->addWidget(swatch);
        line->addWidget(ui::label(meaning, "muted"));
        line->addSpacing(5);
    }
    line->addStretch();
    for (const Duration length : std::initializer_list<Duration>{15min, 1h, 6h, 24h}) {
        QPushButton* button = ui::button(length < 1h ? formatSpan(length) : Tr::tr("%1 h").arg(length / 1h),
                                         "last-" + formatDuration(length), "link");
        connect(button, &QPushButton::clicked, this, [this, length] { emit lengthWanted(length); });
        line->addWidget(button);
    }
    QLineEdit* time = ui::lineEdit("goToTime", Tr::tr("Go to a time"));
    time->setPlaceholderText(Tr::tr("Go to, such as 03:15"));
    time->setFixedWidth(170);
    connect(time, &QLineEdit::returnPressed, this, [this, time, now = std::move(now)] {
        const auto instant = attempt([&] { return typedInstant(time->text(), now()); });
        if (instant)
            emit instantWanted(*instant);
        else
            QToolTip::showText(time->mapToGlobal(QPoint(0, time->height() / 2)), ui::toolTip(instant.error().message()),
                               time);
    });
    line->addWidget(time);
    line->setContentsMargins(12, 4, 6, 0);
    setLayout(line);
}

} // namespace qs
