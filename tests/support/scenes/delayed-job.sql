-- Our own cut-down tables and rows. scene.h explains the parts.
-- @healthy
CREATE TABLE app_delayed_jobs (id int PRIMARY KEY, priority int DEFAULT 0, attempts int DEFAULT 0, handler text, last_error text, run_at TIME_TYPE,
    locked_at TIME_TYPE, failed_at TIME_TYPE, locked_by text, queue text, created_at TIME_TYPE, updated_at TIME_TYPE);
INSERT INTO app_delayed_jobs (id, attempts, handler, last_error, run_at, locked_at, failed_at, created_at, updated_at) VALUES
(1, 25, '--- !ruby/struct:Note
order_id: 4711
', 'It broke', @900, @900, @900, @9000, @900),
(2, 0, '--- !ruby/object:ActiveJob::QueueAdapters::DelayedJobAdapter::JobWrapper
job_data:
  job_class: Mail::SendJob
  arguments:
  - 7
  executions: 1
  exception_executions: {}
', NULL, @-5, NULL, NULL, @1, @1),
(3, 0, '--- !ruby/object:Delayed::PerformableMethod
object: !ruby/class ''Shop::Report''
method_name: :send_all
args: []
', NULL, @3, @3, NULL, @3, @3),
(4, 0, '--- !ruby/object:Delayed::PerformableMethod
object: !ruby/object:User
  name: a
method_name: :greet
', NULL, @-60, NULL, NULL, @3, @3);
-- @stuck-jobs/
UPDATE app_delayed_jobs SET run_at = @300, locked_at = @300, created_at = @300, updated_at = @300 WHERE id = 3;
-- @impossible-state/taken-again
UPDATE app_delayed_jobs SET run_at = @30, created_at = @30, updated_at = @30 WHERE id = 3;
UPDATE app_delayed_jobs SET attempts = 1, created_at = @20, updated_at = @20 WHERE id = 4;
-- @job-kills-worker/Shop::Report.send_all
UPDATE app_delayed_jobs SET run_at = @724, created_at = @724, updated_at = @724 WHERE id = 3;
