INSERT INTO solid_queue_jobs SELECT id, queue, task, '{"arguments":[' || n || ']}', 0, id, datetime(due, 'unixepoch'),
    iif(state = 'done', datetime(due + 1, 'unixepoch'), NULL), datetime(due, 'unixepoch'), NULL FROM tenant_jobs;
INSERT INTO solid_queue_claimed_executions SELECT id, n, datetime(due, 'unixepoch') FROM tenant_jobs WHERE state = 'running';
INSERT INTO solid_queue_failed_executions SELECT id, 'No account ' || n, datetime(due + 1, 'unixepoch') FROM tenant_jobs WHERE state = 'failed';
INSERT INTO solid_queue_ready_executions SELECT id, queue, 0, datetime(due, 'unixepoch') FROM tenant_jobs WHERE state = 'ready';
INSERT INTO solid_queue_processes SELECT n, 'host-' || (n / 10), n, datetime(now - 90000, 'unixepoch'),
    datetime(now - iif(trouble = 'dead', 1700, 0), 'unixepoch'), 'Worker', json_object('queues', queue, 'thread_pool_size', 3), 'worker-' || n
    FROM tenants;
INSERT INTO solid_queue_pauses SELECT queue, datetime(now - 2500, 'unixepoch') FROM tenants WHERE trouble = 'paused';
INSERT INTO solid_queue_recurring_tasks SELECT 'schedule-' || n, (n % 60) || ' * * * *', task, NULL, datetime(now - 90000, 'unixepoch') FROM tenants;
INSERT INTO solid_queue_recurring_executions SELECT id, 'schedule-' || n, datetime(due, 'unixepoch') FROM tenant_jobs WHERE state = 'done';
-- Solid Queue has these, and only so many rows need them.
CREATE UNIQUE INDEX solid_firing_by_task ON solid_queue_recurring_executions (task_key, run_at);
CREATE INDEX solid_claim_by_process ON solid_queue_claimed_executions (process_id, job_id);
