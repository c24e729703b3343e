#pragma once

#include "model/runtime/definitions.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;

namespace qs {

class StepList;

/// What a job or a schedule does. What it has no field for, it keeps as it was.
class WorkForm : public QObject {
public:
    using Task = decltype(api::Schedule::action);

    /// Adds its rows to the form, which then owns it. Reducers and workflows are offered only for a schedule.
    WorkForm(QFormLayout* form, const Task& task, bool forSchedule);

    /// Throws if a field is not valid.
    Task task() const;

private:
    enum Kind { Program, Request, JobHandler, Statement, ReducerHandler, Workflow };

    void showWork(const api::Work& work);
    void arrange();
    api::Job job() const;

    QFormLayout* m_form;
    api::Job m_job;
    QComboBox* m_kind;
    QLineEdit* m_target;
    QLineEdit* m_method;
    QPlainTextEdit* m_text;
    StepList* m_steps;
    QLineEdit* m_queue;
    QLineEdit* m_limit;
    QLineEdit* m_retries;
    QLineEdit* m_lock;
};

} // namespace qs
