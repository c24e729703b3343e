-- Our own cut-down tables and rows. scene.h explains the parts.
-- @healthy
CREATE TABLE django_tasks_database_dbtaskresult (id UUID_TYPE PRIMARY KEY, status varchar(10), task_path text, queue_name varchar(32) DEFAULT 'default',
    backend_name varchar(32) DEFAULT 'default', priority int DEFAULT 0, args_kwargs JSON_TYPE, enqueued_at TIME_TYPE, run_after TIME_TYPE, started_at TIME_TYPE,
    finished_at TIME_TYPE, worker_ids JSON_TYPE, return_value JSON_TYPE, exception_class_path text, traceback text);
INSERT INTO django_tasks_database_dbtaskresult (id, status, task_path, args_kwargs, enqueued_at, run_after, started_at, finished_at, worker_ids, exception_class_path, traceback) VALUES
('0000000000000000000000000000000a', 'FAILED', 'shop.mail', '{"args": [], "kwargs": {"order_id": 4711}}', @900, '9999-01-01', @900, @900, '["w"]', 'builtins.KeyError', 'Traceback:
  File "shop.py"
KeyError: It broke
'),
('0000000000000000000000000000000b', 'SUCCESSFUL', 'shop.mail', '{}', @5, '9999-01-01', @5, @4, '["w"]', '', ''),
('0000000000000000000000000000000c', 'RUNNING', 'shop.export', '{}', @3, '9999-01-01', @1, NULL, '["w"]', '', ''),
('0000000000000000000000000000000d', 'READY', 'shop.mail', '{}', @2, @-60, NULL, NULL, '[]', '', ''),
('0000000000000000000000000000000e', 'READY', 'shop.mail', '{}', @0, '9999-01-01', NULL, NULL, '[]', '', '');
-- @stuck-last-attempt/
UPDATE django_tasks_database_dbtaskresult SET enqueued_at = @90, started_at = @90 WHERE status = 'RUNNING';
-- @unclaimed-jobs/mail
UPDATE django_tasks_database_dbtaskresult SET enqueued_at = @90, queue_name = 'mail' WHERE id = '0000000000000000000000000000000e';
