-- Our own cut-down tables and rows. scene.h explains the parts.
-- @healthy
SET sql_mode = '';
CREATE TABLE shop_2_actionscheduler_actions (action_id bigint PRIMARY KEY, hook varchar(191), status varchar(20), scheduled_date_gmt datetime,
    scheduled_date_local datetime, args varchar(191) DEFAULT '[]', extended_args text, schedule longtext, group_id bigint DEFAULT 1, attempts int,
    last_attempt_gmt datetime, last_attempt_local datetime, claim_id bigint DEFAULT 0);
CREATE TABLE shop_2_actionscheduler_logs (log_id bigint PRIMARY KEY AUTO_INCREMENT, action_id bigint, message text, log_date_gmt datetime, log_date_local datetime);
CREATE TABLE shop_2_actionscheduler_groups (group_id bigint PRIMARY KEY, slug varchar(255));
INSERT INTO shop_2_actionscheduler_groups VALUES (1, 'orders');
SET @every = 'O:32:"ActionScheduler_IntervalSchedule":1:{s:13:"\0*\0recurrence";i:600;}';
SET @cron = 'O:28:"ActionScheduler_CronSchedule":1:{s:25:"\0CronExpression\0cronParts";a:5:{i:0;s:2:"15";i:1;s:1:"3";i:2;s:1:"*";i:3;s:1:"*";i:4;s:1:"*";}}';
INSERT INTO shop_2_actionscheduler_actions (action_id, hook, status, scheduled_date_gmt, extended_args, schedule, attempts, last_attempt_gmt) VALUES
    (1, 'mail', 'failed', @900, '{"order_id":4711}', '', 1, @900), (2, 'sync', 'complete', @13, NULL, @every, 1, @13),
    (3, 'sync', 'pending', @3, NULL, @every, 0, '0000-00-00'), (4, 'nightly', 'pending', @-60, NULL, @cron, 0, '0000-00-00'),
    (5, 'mail', 'canceled', @-60, NULL, '', 0, '0000-00-00'), (6, 'export', 'in-progress', @1, NULL, '', 1, @0);
INSERT INTO shop_2_actionscheduler_logs (action_id, message, log_date_gmt) VALUES (1, 'action created', @900), (1, 'action failed via WP Cron: It broke', @900),
    (2, 'Aktion erstellt', @23), (2, 'Aktion gestartet', @14), (2, 'Aktion abgeschlossen', @13);
-- @lookalike
-- A chain that was unscheduled after one failure, on a site that is not in English.
UPDATE shop_2_actionscheduler_actions SET schedule = (SELECT s FROM (SELECT schedule AS s FROM shop_2_actionscheduler_actions WHERE action_id = 2) o) WHERE action_id = 1;
UPDATE shop_2_actionscheduler_logs SET message = 'Aktion via WP Cron fehlgeschlagen: It broke' WHERE message LIKE 'action failed%';
-- @impossible-state/open-claim
UPDATE shop_2_actionscheduler_actions SET claim_id = 7, last_attempt_gmt = @4 WHERE action_id = 6;
-- @impossible-state/broken-chain
UPDATE shop_2_actionscheduler_actions SET status = 'failed', last_attempt_gmt = @3 WHERE action_id = 3;
INSERT INTO shop_2_actionscheduler_logs (action_id, message, log_date_gmt) VALUES (3, 'action marked as failed after 300 seconds', @1);
-- @unclaimed-jobs/orders
UPDATE shop_2_actionscheduler_actions SET status = 'pending', scheduled_date_gmt = @12, last_attempt_gmt = NULL WHERE action_id = 6;
