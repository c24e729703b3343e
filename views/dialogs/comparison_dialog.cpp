#include "views/dialogs/dialogs.h"

#include "model/domain/core/tr.h"
#include "model/monitor/monitor.h"
#include "model/sources/arguments/job_comparison.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"

#include <QDialog>

namespace qs {

namespace {

Cell shareCell(std::optional<double> share, bool strong)
{
    return {.text = shareText(share), .muted = !strong, .order = share};
}

ItemModel<SharedValue>* makeSharedValueModel(QObject* parent)
{
    using Row = const SharedValue&;
    const auto state = [](Row row) {
        Cell cell{
            .text = row.strong ? Tr::tr("Strong") : Tr::tr("Weak"), .muted = !row.strong, .order = row.strong ? 0 : 1};
        cell.mark = row.strong ? std::optional(markOf(Severity::Warning)) : std::nullopt;
        return cell;
    };
    return new ItemModel<SharedValue>(
        &SharedValue::id,
        {
            {Tr::tr("Difference"), 10, state},
            {Tr::tr("Field"), 18, [](Row row) { return Cell{row.name, !row.strong}; }},
            {.title = Tr::tr("Value"), .cell = [](Row row) { return Cell{row.value, !row.strong}; }, .least = 24},
            {Tr::tr("These"), 7, [](Row row) { return shareCell(row.share(), row.strong); }},
            {Tr::tr("Others"), 7, [](Row row) { return shareCell(row.othersShare, row.strong); }},
        },
        parent);
}

QString answerOf(const Comparison& comparison)
{
    const SharedValue first = comparison.values.value(0);
    if (!first.strong)
        return comparison.jobs == 0 ? QString() : Tr::tr("Nothing sets them apart from the others.");
    return Tr::tr("%1 of them have %2, against %3 of the others.")
        .arg(shareText(first.share()), first.name + " = " + first.value, shareText(first.othersShare));
}

class ComparisonDialog : public QDialog {
public:
    ComparisonDialog(Monitor& monitor, const Filter& filter, QWidget* parent)
        : QDialog(parent), m_executor(monitor.environment().opener)
    {
        setObjectName("comparisonDialog");
        setWindowTitle(Tr::tr("What do these have in common?"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_answer->setObjectName("answer");
        m_notes->setObjectName("notes");
        QPushButton* close = ui::button(Tr::tr("Close"), "close");
        setLayout(ui::column({ui::paragraph(windowTitle(), "title"), m_answer, ui::Grow{m_table}, m_notes,
                              ui::row({ui::Stretch(), close})},
                             12));
        layout()->setContentsMargins(22, 18, 22, 18);
        resize(760, 480);
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        m_answer->hide();
        m_table->allowSeveralSelected();
        m_table->setPlaceholder(Tr::tr("Reading…"));
        m_executor.run(
            monitor.config().address,
            [filter, assessment = monitor.assessment()](Source& source) {
                if (!assessment)
                    throw Error(ErrorKind::Refused, Tr::tr("Nothing has been read from this source yet."));
                return compareJobs(source, *assessment, filter);
            },
            this, [this](const Result<Comparison>& comparison) { present(comparison); });
    }

    ~ComparisonDialog() override { m_executor.cancel(); }
    Q_DISABLE_COPY_MOVE(ComparisonDialog)

private:
    void present(const Result<Comparison>& comparison)
    {
        if (!comparison) {
            m_table->setPlaceholder(comparison.error().message());
            return;
        }
        const QString notes = textsOf(comparison->notes).join(' ');
        m_table->setPlaceholder(comparison->jobs == 0 ? notes : Tr::tr("No value is common among them."));
        ui::showText(m_answer, answerOf(*comparison));
        ui::showText(m_notes, comparison->jobs == 0 ? QString() : notes);
        m_values->setItems(comparison->values);
    }

    SourceExecutor m_executor;
    QLabel* m_answer = ui::paragraph({}, "strong");
    QLabel* m_notes = ui::paragraph({}, "muted");
    ItemModel<SharedValue>* m_values = makeSharedValueModel(this);
    LiveTable* m_table = new LiveTable(m_values, "sharedValues", Tr::tr("Shared values"));
};

} // namespace

void showComparison(Monitor& monitor, const Filter& filter, QWidget* parent)
{
    (new ComparisonDialog(monitor, filter, parent))->open();
}

} // namespace qs
