-- A worker lost its connection in a job's last attempt, and the job's named queue stays locked.
-- report: https://github.com/graphile/worker/issues/254
-- system: graphile-worker
-- finds: held-jobs
-- names: account-3
SET search_path = graphile_worker, public;
INSERT INTO _private_tasks (identifier) VALUES ('sync_account');
INSERT INTO _private_job_queues (queue_name, locked_at, locked_by) VALUES ('account-3', ago(0.1), 'worker-a'), ('account-4', NULL, NULL);
INSERT INTO _private_jobs (job_queue_id, task_id, run_at, created_at, updated_at, attempts)
    SELECT 1, 1, ago(0.1), ago(0.1), ago(0.1), 0 FROM generate_series(1, 12);
UPDATE _private_jobs SET attempts = 1, locked_at = ago(0.1), locked_by = 'worker-a' WHERE id = 1;
INSERT INTO _private_jobs (task_id, run_at, created_at, updated_at, attempts, locked_at, locked_by)
    VALUES (1, ago(0.05), ago(0.05), ago(0.05), 1, ago(0.02), 'worker-b');
-- @incident
SET search_path = graphile_worker, public;
UPDATE _private_jobs SET run_at = ago(70 - id), created_at = ago(70 - id), updated_at = ago(70 - id) WHERE job_queue_id = 1;
UPDATE _private_job_queues SET locked_at = ago(69) WHERE id = 1;
UPDATE _private_jobs SET attempts = max_attempts, locked_at = ago(69) WHERE id = 1;
