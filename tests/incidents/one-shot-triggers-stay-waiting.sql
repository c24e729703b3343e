-- The scheduler checks in and accepts triggers, and fires none.
-- report: https://github.com/quartz-scheduler/quartz/issues/856
-- system: quartz
-- finds: unclaimed-jobs
-- names: callBack
INSERT INTO qrtz_scheduler_state VALUES ('S', 'node-1', ms(ago(0)), 600000);
INSERT INTO qrtz_triggers SELECT 'S', 'request-' || n, 'g', 'callBack', 'DEFAULT', ms(ago(-5 * n)), -1, 5, 'WAITING' FROM generate_series(1, 30) n;
-- @incident
UPDATE qrtz_triggers SET next_fire_time = next_fire_time - 2 * 86400000;
