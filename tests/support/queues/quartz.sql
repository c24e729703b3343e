-- Our own cut-down tables, with the columns and indexes that bear on the profile. profile_fixture.h explains the parts.
-- @schema
CREATE TABLE QRTZ_SCHEDULER_STATE (SCHED_NAME varchar(120), INSTANCE_NAME varchar(200), LAST_CHECKIN_TIME bigint, CHECKIN_INTERVAL bigint);
CREATE TABLE QRTZ_TRIGGERS (SCHED_NAME varchar(120), TRIGGER_NAME varchar(200), TRIGGER_GROUP varchar(200), JOB_NAME varchar(200),
    JOB_GROUP varchar(200), NEXT_FIRE_TIME bigint, PREV_FIRE_TIME bigint, PRIORITY int, TRIGGER_STATE varchar(16),
    TRIGGER_TYPE varchar(8), PRIMARY KEY (SCHED_NAME, TRIGGER_NAME, TRIGGER_GROUP));
CREATE INDEX QRTZ_BY_STATE ON QRTZ_TRIGGERS (SCHED_NAME, TRIGGER_STATE, NEXT_FIRE_TIME);
CREATE TABLE QRTZ_CRON_TRIGGERS (SCHED_NAME varchar(120), TRIGGER_NAME varchar(200), TRIGGER_GROUP varchar(200), CRON_EXPRESSION varchar(120),
    TIME_ZONE_ID varchar(80));
CREATE TABLE QRTZ_SIMPLE_TRIGGERS (SCHED_NAME varchar(120), TRIGGER_NAME varchar(200), TRIGGER_GROUP varchar(200), REPEAT_COUNT bigint,
    REPEAT_INTERVAL bigint);
CREATE TABLE QRTZ_FIRED_TRIGGERS (SCHED_NAME varchar(120), ENTRY_ID varchar(95), TRIGGER_NAME varchar(200), INSTANCE_NAME varchar(200),
    FIRED_TIME bigint, SCHED_TIME bigint, PRIORITY int, STATE varchar(16), JOB_NAME varchar(200), JOB_GROUP varchar(200),
    TRIGGER_GROUP varchar(200), IS_NONCONCURRENT boolean);
-- @tables
QRTZ_TRIGGERS; QRTZ_FIRED_TRIGGERS; QRTZ_SCHEDULER_STATE
-- @jobs
INSERT INTO QRTZ_TRIGGERS SELECT 'S', CONCAT(n), 'g', task, 'DEFAULT', moment, -1, 5, CASE state WHEN 'failed' THEN 'ERROR' ELSE 'WAITING' END,
    'SIMPLE' FROM spec WHERE state <> 'running';
INSERT INTO QRTZ_SIMPLE_TRIGGERS SELECT 'S', CONCAT(n), 'g', 0, 0 FROM spec WHERE state <> 'running';
INSERT INTO QRTZ_FIRED_TRIGGERS SELECT 'S', CONCAT('g/', n), CONCAT(n), worker, moment, moment, 5, 'EXECUTING', task, 'DEFAULT', 'g', FALSE
    FROM spec WHERE state = 'running';
-- @worker
INSERT INTO QRTZ_SCHEDULER_STATE SELECT 'S', worker, moment, 7500 FROM spec;
-- @claim
UPDATE QRTZ_TRIGGERS SET trigger_state = 'COMPLETE' WHERE trigger_name IN (SELECT CONCAT(n) FROM spec);
INSERT INTO QRTZ_FIRED_TRIGGERS SELECT 'S', CONCAT('g/', n), CONCAT(n), worker, moment, moment, 5, 'EXECUTING', 'Export', 'DEFAULT', 'g', FALSE
    FROM spec;
