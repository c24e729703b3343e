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

constexpr auto incidentsKey = "incidents";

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
        return {100, ((isSource(index) ? 2 : 1) * option.fontMetrics.height()) + 16 + captionHeightAt(index)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto cell = [&](int column) { return index.siblingAtColumn(column).data(Cell::role).value<Cell>(); };
        const QRect own = option.rect.adjusted(0, captionHeightAt(index), 0, 0);
        const Mark mark = cell(0).mark.value_or(Mark());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme::color(Tone::Accent))
                                                                          : QPen(Qt::NoPen));
            painter->setBrush(theme::color("card"));
            painter->drawRoundedRect(QRectF(own).adjusted(0.5, 1.5, -0.5, -1.5), 6, 6);
        }
        QRect first(own.left() + 10, own.top() + 8, own.width() - 20, option.fontMetrics.height());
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
        if (const int height = captionHeightAt(index); height > 0) {
            font.setWeight(QFont::DemiBold);
            draw(QRect(own.left() + 10, own.top() - height + 6, own.width(), height - 6), Tr::tr("SOURCES"), "muted",
                 Qt::AlignLeft);
        }
        painter->restore();
    }

private:
    static bool isSource(const QModelIndex& index) { return !index.siblingAtColumn(1).data().toString().isEmpty(); }
    /// The first source has the caption above it.
    static int captionHeightAt(const QModelIndex& index)
    {
        return isSource(index) && !isSource(index.siblingAtRow(index.row() - 1)) ? 30 : 0;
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
    ui::setLook(this, "sidebar");
    setLayout(ui::column({ui::Grow{m_list}, add}, 8));
    layout()->setContentsMargins(8, 12, 8, 10);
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
    const auto found = std::ranges::find(monitors, chosenKey(), keyOf);
    return found == monitors.end() ? nullptr : *found;
}

QString Sidebar::chosenKey() const
{
    return m_model->keyAt(m_list->currentIndex().row());
}

void Sidebar::choose(const QString& key)
{
    m_opening = {};
    m_list->setCurrentIndex(m_model->index(m_model->rowOf(key), 0));
}

void Sidebar::setCurrent(const Monitor* monitor)
{
    choose(keyOf(monitor));
}

bool Sidebar::showsIncidents() const
{
    return chosenKey() == incidentsKey;
}

void Sidebar::chooseIncidents()
{
    choose(incidentsKey);
}

void Sidebar::step(int direction)
{
    const int rows = m_model->rowCount();
    if (rows == 0)
        return;
    const auto after = [=](int row) { return (row + direction + rows) % rows; };
    const int next = after(m_list->currentIndex().row());
    choose(m_model->keyAt(m_model->keyAt(next) == incidentsKey ? after(next) : next));
}

void Sidebar::refresh()
{
    QList<Entry> entries;
    if (m_workspace.monitors().size() > 1)
        entries << Entry{keyOf(nullptr), {Tr::tr("All sources")}};
    if (!m_workspace.monitors().isEmpty())
        entries << Entry{incidentsKey, {Tr::tr("Incidents")}};
    for (const Monitor* monitor : m_workspace.monitors())
        entries << entryFor(monitor);
    const bool several = m_workspace.monitors().size() > 1;
    const bool nowSeveral = several && m_entries.value(0).key != keyOf(nullptr);
    const QString chosen = chosenKey();
    if (std::exchange(m_entries, entries) != entries)
        m_model->setItems(entries);
    if (!entries.isEmpty() &&
        (std::ranges::count(entries, chosen, &Entry::key) == 0 || (nowSeveral && !m_opening.hasExpired())))
        m_list->setCurrentIndex(m_model->index(several ? 0 : 1, 0));
}

} // namespace qs
