#include "views/sidebar.h"

#include "model/domain/core/tr.h"
#include "views/kit/appearance/mark.h"
#include "views/kit/widgets/parts.h"

#include "model/alerts/source_glance.h"
#include "model/domain/diagnosis/catalogue/marks.h"
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace qs {
namespace {

QString keyOf(const Monitor* monitor)
{
    return QString::asprintf("%p", static_cast<const void*>(monitor));
}

/// Paints a row's three cells (name, kind, number of findings) as one entry.
class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {100,
                ((index.siblingAtColumn(1).data().toString().isEmpty() ? 1 : 2) * option.fontMetrics.height()) + 16};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto cell = [&](int column) { return index.siblingAtColumn(column).data(Cell::role).value<Cell>(); };
        const Mark mark = cell(0).mark.value_or(Mark());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme::color(Tone::Accent))
                                                                          : QPen(Qt::NoPen));
            painter->setBrush(theme::color("card"));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -1.5), 6, 6);
        }
        QRect first(option.rect.left() + 10, option.rect.top() + 8, option.rect.width() - 20,
                    option.fontMetrics.height());
        if (cell(0).mark) {
            mark.paint(*painter, first);
            first.setLeft(first.left() + Mark::size + 7);
        }
        const QRect second = first.translated(0, first.height());

        QFont font = option.font;
        const auto draw = [&](const QRect& area, const QString& text, const char* color, Qt::Alignment alignment) {
            painter->setFont(font);
            painter->setPen(theme::color(color));
            painter->drawText(area, static_cast<int>(alignment | Qt::AlignVCenter),
                              QFontMetrics(font).elidedText(text, Qt::ElideRight, area.width()));
        };
        font.setWeight(QFont::DemiBold);
        draw(first.adjusted(0, 0, cell(2).text.isEmpty() ? 0 : -28, 0), cell(0).text, "text", Qt::AlignLeft);
        font = option.font;
        font.setPixelSize(11);
        draw(second, cell(1).text, "muted", Qt::AlignLeft);
        if (!cell(2).text.isEmpty()) {
            const QRect badge(first.right() - 23, first.top(), 24, first.height());
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme::color(mark.tone));
            painter->drawRoundedRect(badge, 8, 8);
            draw(badge, cell(2).text, "card", Qt::AlignHCenter);
        }
        painter->restore();
    }
};

} // namespace

bool Sidebar::Entry::operator==(const Entry& other) const
{
    return key == other.key && name.text == other.name.text && name.mark == other.name.mark &&
           name.toolTip == other.name.toolTip && kind.text == other.kind.text && findings.text == other.findings.text;
}

Sidebar::Entry Sidebar::entryFor(const Monitor* monitor)
{
    Entry entry{keyOf(monitor), {.text = monitor->config().name, .mark = Mark()}, {Tr::tr("connecting…")}};
    const AssessmentPtr& assessment = monitor->assessment();
    if (const auto& error = monitor->error()) {
        entry.name.mark = {Mark::Shape::Cross, Tone::Critical};
        entry.name.toolTip = error->message();
        entry.kind.text =
            assessment ? Tr::tr("out of touch for %1").arg(formatSpan(monitor->age())) : Tr::tr("cannot be read");
    } else if (monitor->isSnapshot()) {
        entry.name.mark = markOf(Severity::Notice);
        entry.name.toolTip = monitor->config().address.toString();
        entry.kind.text = Tr::tr("snapshot · read-only");
    } else if (assessment && monitor->isOutdated()) {
        entry.kind.text = Tr::tr("no answer for %1").arg(formatSpan(monitor->age()));
    } else if (assessment) {
        entry.name.mark = markOf(shownHealth(*assessment));
        entry.name.toolTip = labelOf(shownHealth(*assessment)) + '\n' + monitor->config().address.toString();
        entry.kind.text = assessment->traits().about.system + " · " + assessment->traits().about.engine;
        const qsizetype count = SourceGlance::of(*monitor).problems().size();
        if (count > 0)
            entry.findings.text = QString::number(std::min<qint64>(count, 99));
    }
    return entry;
}

Sidebar::Sidebar(Workspace& workspace)
    : m_workspace(workspace), m_model(new ItemModel<Entry>(&Entry::key,
                                                           {{Tr::tr("Source"), 0, &Entry::name},
                                                            {Tr::tr("Kind"), 0, &Entry::kind},
                                                            {Tr::tr("Findings"), 0, &Entry::findings}},
                                                           this)),
      m_list(new QListView)
{
    m_list->setObjectName("sources");
    m_list->setAccessibleName(Tr::tr("Sources"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(new EntryDelegate(m_list));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFocusPolicy(Qt::TabFocus);
    auto* add = ui::button(Tr::tr("+ Add source…"), "addSource", "link");
    QLabel* caption = ui::label(Tr::tr("SOURCES"), "caption");
    caption->setIndent(8);

    ui::setLook(this, "sidebar");
    setLayout(ui::column({caption, ui::Grow{m_list}, add}, 8));
    layout()->setContentsMargins(8, 16, 8, 10);
    setFixedWidth(228);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QListView::customContextMenuRequested, this,
            [this](const QPoint& point) { emit menuWanted(m_list->mapToGlobal(point)); });
    connect(add, &QPushButton::clicked, this, &Sidebar::addWanted);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &Sidebar::currentChanged);
}

Monitor* Sidebar::current() const
{
    const QList<Monitor*>& monitors = m_workspace.monitors();
    const auto found = std::ranges::find(monitors, m_model->keyAt(m_list->currentIndex().row()), keyOf);
    return found == monitors.end() ? nullptr : *found;
}

void Sidebar::setCurrent(const Monitor* monitor)
{
    m_opening = {};
    m_list->setCurrentIndex(m_model->index(m_model->rowOf(keyOf(monitor)), 0));
}

void Sidebar::step(int direction)
{
    m_opening = {};
    if (const int rows = m_model->rowCount(); rows > 0)
        m_list->setCurrentIndex(m_model->index((m_list->currentIndex().row() + direction + rows) % rows, 0));
}

void Sidebar::refresh()
{
    QList<Entry> entries;
    if (m_workspace.monitors().size() > 1)
        entries << Entry{keyOf(nullptr), {Tr::tr("All sources")}};
    for (const Monitor* monitor : m_workspace.monitors())
        entries << entryFor(monitor);
    const bool nowSeveral = m_entries.size() < 2 && entries.size() > 1;
    if (std::exchange(m_entries, entries) != entries)
        m_model->setItems(entries);
    const QString chosen = m_model->keyAt(m_list->currentIndex().row());
    if (!entries.isEmpty() &&
        (std::ranges::count(entries, chosen, &Entry::key) == 0 || (nowSeveral && !m_opening.hasExpired())))
        m_list->setCurrentIndex(m_model->index(0, 0));
}

} // namespace qs
