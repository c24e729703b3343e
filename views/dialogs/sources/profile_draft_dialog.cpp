#include "model/domain/core/tr.h"
#include "model/monitor/serial_executor.h"
#include "model/workspace/sources/profile_trial.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/form_dialog.h"
#include "views/dialogs/sources/draft_choices.h"
#include "views/kit/tables/cell_delegate.h"
#include "views/kit/widgets/parts.h"
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableWidget>

namespace qs {
namespace {

/// Proposes a profile for a table of the user's own, shows how it reads the rows, and saves it. Accepted once it has.
class ProfileDraftDialog : public FormDialog {
public:
    ProfileDraftDialog(SourceConfig config, QWidget* parent)
        : FormDialog("profileDraftDialog", Tr::tr("Describe your own jobs table"), Tr::tr("Save the profile"), parent),
          m_config(std::move(config)), m_choices(new DraftChoices([this] { draft(); }))
    {
        resize(1180, 640);
        m_counts->setObjectName("draftCounts");
        m_unknown->setObjectName("draftUnknown");
        m_unknown->hide();
        m_rows->setObjectName("profileSamples");
        m_rows->setAccessibleName(Tr::tr("Sample rows"));
        m_rows->setItemDelegate(new CellDelegate(m_rows));
        m_rows->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_rows->setSelectionBehavior(QAbstractItemView::SelectRows);
        m_rows->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        m_rows->setTabKeyNavigation(false);
        m_rows->setShowGrid(false);
        m_rows->setCornerWidget(new QWidget);
        m_rows->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        m_rows->verticalHeader()->hide();
        auto* tabs = new QTabWidget;
        tabs->addTab(m_rows, Tr::tr("Sample rows"));
        tabs->addTab(m_text, Tr::tr("Profile"));
        QLabel* tableLabel = ui::label(Tr::tr("T&able"));
        tableLabel->setBuddy(m_table);
        connect(m_table, &QComboBox::currentIndexChanged, this, [this] {
            m_choices->forget();
            draft();
        });
        QWidget* left = ui::widget(ui::column({ui::row({tableLabel, ui::Grow{m_table}}), ui::Grow{m_choices}}));
        left->setFixedWidth(380);
        QLabel* hint = ui::paragraph(
            Tr::tr("Compare the first two columns with the rest of each row. Nothing in the database is changed."),
            "muted");
        ask(ui::row({left, ui::Grow{ui::column({hint, m_unknown, ui::Grow{tabs}, m_counts})}}, 18), [this] { save(); });
        goOnButton()->setEnabled(false);
        m_executor.run([source = m_config] { return tablesOf(source); }, this,
                       [this](const Result<QStringList>& tables) {
                           m_table->addItems(tables.value_or(QStringList()));
                           if (m_table->count() == 0)
                               showProblem(tables ? Tr::tr("This database has no tables that this login can see.")
                                                  : tables.error().message());
                       });
    }

private:
    void draft()
    {
        goOnButton()->setEnabled(false);
        m_counts->setText(Tr::tr("Reading…"));
        // Going through a list by keyboard asks for many drafts, and only the last is wanted.
        const int number = ++*m_latest;
        m_executor.run(
            [source = m_config, request = profile::DraftRequest{m_table->currentText(), m_choices->corrections()},
             number, latest = m_latest] { return number == *latest ? draftProfileFor(source, request) : TriedDraft(); },
            this,
            [this, number](const Result<TriedDraft>& tried) {
                if (number == *m_latest)
                    showDraft(tried);
            });
    }

    void showDraft(const Result<TriedDraft>& result)
    {
        const TriedDraft tried = result.value_or(TriedDraft());
        m_draft = tried.draft;
        showProblem(result ? tried.trial.mistakes.value(0).message : result.error().message());
        m_choices->showDraft(m_draft);
        ui::setTextKeepingPlace(m_text, m_draft.text);
        showRows();
        ui::showText(
            m_unknown,
            m_draft.unknown.isEmpty()
                ? QString()
                : Tr::tr(
                      "%Ln {thing is|things are} not known. Until you choose or confirm {it|them}, this source will have a warning.",
                      nullptr, m_draft.unknown.size()));
        m_counts->setText(tried.trial.assessment ? Tr::tr("Jobs: %1").arg(tried.trial.assessment->jobCounts())
                                                 : QString());
        goOnButton()->setEnabled(tried.trial.assessment != nullptr);
    }

    void showRows()
    {
        constexpr qsizetype longestShown = 40;
        const QStringList titles = QStringList{Tr::tr("Shown as"), Tr::tr("Task")} + m_draft.columns;
        m_rows->setColumnCount(static_cast<int>(titles.size()));
        m_rows->setHorizontalHeaderLabels(titles);
        m_rows->setRowCount(static_cast<int>(m_draft.rows.size()));
        QList<int> widths;
        for (const QString& title : titles)
            widths << fontMetrics().horizontalAdvance(title);
        for (int row = 0; row < m_rows->rowCount(); ++row) {
            const profile::Draft::Row& sampled = m_draft.rows[row];
            QList<Cell> cells{sampled.state ? Cell::of(*sampled.state) : Cell{Tr::tr("Not shown"), true},
                              {sampled.task}};
            for (const Value& value : sampled.values)
                cells << Cell{value.isNull() ? "NULL" : value.toString().left(200).simplified(), value.isNull()};
            for (int column = 0; column < cells.size(); ++column) {
                auto* item = new QTableWidgetItem(cells[column].text);
                item->setData(Cell::role, QVariant::fromValue(cells[column]));
                item->setToolTip(ui::toolTip(cells[column].text));
                m_rows->setItem(row, column, item);
                widths[column] =
                    std::max(widths[column], fontMetrics().horizontalAdvance(cells[column].text.left(longestShown)));
            }
        }
        for (int column = 0; column < widths.size(); ++column)
            m_rows->setColumnWidth(column, column == 0 ? 140 : widths[column] + 28);
    }

    void save()
    {
        m_executor.run([id = m_draft.id, text = m_draft.text] { installProfile(id, text); }, this,
                       std::bind_front(&FormDialog::finish, this));
    }

    SourceConfig m_config;
    QComboBox* m_table = ui::comboBox("table");
    DraftChoices* m_choices;
    QLabel* m_unknown = ui::paragraph({}, "risk");
    QTableWidget* m_rows = new QTableWidget;
    QPlainTextEdit* m_text = ui::textBox("profileText", Tr::tr("Profile"));
    QLabel* m_counts = ui::paragraph();
    profile::Draft m_draft;
    std::shared_ptr<std::atomic<int>> m_latest = std::make_shared<std::atomic<int>>();
    SerialExecutor m_executor{[] {}};
};

} // namespace

QDialog* showProfileDraftDialog(const SourceConfig& config, QWidget* parent)
{
    return new ProfileDraftDialog(config, parent);
}

} // namespace qs
