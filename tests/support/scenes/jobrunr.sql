-- Our own cut-down tables and rows. scene.h explains the parts.
-- @healthy
CREATE TABLE jobrunr_jobs (id char(36) PRIMARY KEY, version int DEFAULT 1, jobAsJson text, jobSignature varchar(512) DEFAULT 'shop.Mail.send(int)', state varchar(36),
    createdAt TIME_TYPE, updatedAt TIME_TYPE, scheduledAt TIME_TYPE, recurringJobId varchar(128));
CREATE TABLE jobrunr_backgroundjobservers (id char(36) PRIMARY KEY, name varchar(128), workerPoolSize int, pollIntervalInSeconds int, firstHeartbeat TIME_TYPE,
    lastHeartbeat TIME_TYPE, running int);
CREATE TABLE jobrunr_recurring_jobs (id char(128) PRIMARY KEY, jobAsJson text);
INSERT INTO jobrunr_backgroundjobservers VALUES ('aaaaaaaa-0000-0000-0000-000000000001', 'web-1', 8, 15, @900, @0, 1);
INSERT INTO jobrunr_recurring_jobs VALUES ('report', '{"scheduleExpression":"PT1H30M","zoneId":"UTC","jobSignature":"shop.Mail.send(int)"}');
INSERT INTO jobrunr_jobs (id, state, createdAt, updatedAt, scheduledAt, recurringJobId, jobAsJson) VALUES
('00000000-0000-0000-0000-000000000001', 'FAILED', @900, @900, NULL, NULL, '{"version":1,"jobHistory":[{"@class":"org.jobrunr.jobs.states.ProcessingState","createdAt":"@t900"},{"@class":"org.jobrunr.jobs.states.FailedState","createdAt":"@t900","stackTrace":"IOException: It broke"}],"jobDetails":{"jobParameters":[{"object":{"@class":"shop.Order","order_id":4711}}]}}'),
('00000000-0000-0000-0000-000000000002', 'DELETED', @2200, @40, NULL, NULL, '{"jobHistory":[{"@class":"org.jobrunr.jobs.states.SucceededState","createdAt":"@t2200"},{"@class":"org.jobrunr.jobs.states.DeletedState"}]}'),
('00000000-0000-0000-0000-000000000003', 'DELETED', @50, @40, NULL, NULL, '{"jobHistory":[{"@class":"org.jobrunr.jobs.states.DeletedState"}]}'),
('00000000-0000-0000-0000-000000000004', 'PROCESSING', @45, @0, NULL, NULL, '{"jobHistory":[{"@class":"org.jobrunr.jobs.states.ProcessingState","serverId":"aaaaaaaa-0000-0000-0000-000000000001","createdAt":"@t45"}]}'),
('00000000-0000-0000-0000-000000000006', 'SUCCEEDED', @1000, @990, @990, 'report', '{"jobHistory":[]}'),
('00000000-0000-0000-0000-000000000005', 'SCHEDULED', @30, @30, @-60, 'report', '{"jobHistory":[{"@class":"org.jobrunr.jobs.states.ScheduledState"}],"version":1,"labels":[]}');
-- @lookalike
-- A job that was orphaned because its server had died.
UPDATE jobrunr_jobs SET jobAsJson = REPLACE(jobAsJson, '"jobHistory":[', '"jobHistory":[{"@class":"org.jobrunr.jobs.states.ProcessingState","serverId":"aaaaaaaa-0000-0000-0000-000000000002","createdAt":"@t50"},{"@class":"org.jobrunr.jobs.states.FailedState","message":"Orphaned job","createdAt":"@t46"},')
    WHERE state = 'PROCESSING';
-- @stale-workers/
UPDATE jobrunr_backgroundjobservers SET lastHeartbeat = @10;
UPDATE jobrunr_jobs SET updatedAt = @10 WHERE state = 'PROCESSING';
-- @short-timeout/false-orphans
UPDATE jobrunr_jobs SET jobAsJson = REPLACE(jobAsJson, '"jobHistory":[', '"jobHistory":[{"@class":"org.jobrunr.jobs.states.ProcessingState","serverId":"aaaaaaaa-0000-0000-0000-000000000001","createdAt":"@t50"},{"@class":"org.jobrunr.jobs.states.FailedState","message":"Orphaned job","createdAt":"@t46"},')
    WHERE state = 'PROCESSING';
-- @role-missing/master
UPDATE jobrunr_jobs SET scheduledAt = @20 WHERE state = 'SCHEDULED';
