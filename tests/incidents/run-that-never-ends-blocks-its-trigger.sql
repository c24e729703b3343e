-- A job that may not run twice at once hangs on a living node, and its trigger stays blocked.
-- report: https://github.com/quartz-scheduler/quartz/issues/134
-- system: quartz
-- finds: held-jobs
-- names: syncCalendar
INSERT INTO qrtz_scheduler_state VALUES ('S', 'node-1', ms(ago(0)), 600000);
INSERT INTO qrtz_triggers VALUES ('S', 'sync', 'g', 'syncCalendar', 'DEFAULT', ms(slot(2, 2)), ms(slot(2, 3)), 5, 'BLOCKED');
INSERT INTO qrtz_cron_triggers VALUES ('S', 'sync', 'g', '0 0/2 * * * ?', 'UTC');
INSERT INTO qrtz_fired_triggers VALUES ('S', 'e1', 'sync', 'node-1', ms(slot(2, 3)), ms(slot(2, 3)), 5, 'EXECUTING', 'syncCalendar', 'DEFAULT', 'g');
-- @incident
UPDATE qrtz_triggers SET next_fire_time = ms(slot(2, 199)), prev_fire_time = ms(slot(2, 200));
UPDATE qrtz_fired_triggers SET fired_time = ms(slot(2, 200)), sched_time = ms(slot(2, 200));
