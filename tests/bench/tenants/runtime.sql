INSERT INTO qs_jobs (id, state, queue, priority, due, kind, task, attempts, backoff, timeout, keep, created, started, finished, worker, error, payload)
    SELECT id, state, queue, 0, due * 1000000, 'handler', task, state <> 'ready', 0, 600000000, 1, due * 1000000,
        iif(state <> 'ready', due * 1000000, NULL), iif(state IN ('done', 'failed'), (due + 1) * 1000000, NULL),
        iif(state <> 'ready', 'worker-' || n, NULL), iif(state = 'failed', 'No account ' || n, NULL), '{"tenant":' || n || '}'
    FROM tenant_jobs;
INSERT INTO qs_workers (worker, host, pid, started, heartbeat, queues, abilities)
    SELECT 'worker-' || n, 'host-' || (n / 10), n, (now - 90000) * 1000000, (now - iif(trouble = 'dead', 1700, 0)) * 1000000,
        json_array(queue), json_array(':' || task) FROM tenants;
INSERT INTO qs_queues (name, paused, concurrency) SELECT queue, trouble = 'paused', 5 FROM tenants;
INSERT INTO qs_schedules (name, lane, skips, definition, next_due, wake)
    SELECT 'schedule-' || n, 'procedure', 0, json_object('every', '1h', 'procedure', json_object('handler', task, 'queue', queue)),
        (now + iif(trouble = 'missed', -5000, 3400)) * 1000000, (now + iif(trouble = 'missed', -5000, 3400)) * 1000000 FROM tenants;
INSERT INTO qs_history (schedule, lane, due, began, ended, outcome, worker, job)
    SELECT 'schedule-' || n, 'procedure', due * 1000000, due * 1000000, (due + 1) * 1000000, state, 'worker-' || n, id
    FROM tenant_jobs WHERE state IN ('done', 'failed') ORDER BY due;
