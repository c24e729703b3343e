-- The indexes that the system makes, and a million jobs, for the tables of its scene.
SET sql_mode = '', time_zone = '+00:00';
INSERT INTO shop_2_actionscheduler_actions (action_id, hook, status, scheduled_date_gmt, args, schedule, attempts, last_attempt_gmt)
    SELECT 10 + seq, CONCAT('hook', seq % 19), last, IF(last = 'pending' AND seq % 2, made + INTERVAL 5 DAY, made), CONCAT('[', seq, ']'),
    'O:28:"ActionScheduler_NullSchedule":0:{}', last <> 'pending', IF(last = 'pending', '0000-00-00', made + INTERVAL 2 SECOND)
    FROM (SELECT seq, NOW() - INTERVAL (1000000 - seq) * 2.6 SECOND AS made,
    CASE WHEN seq > 990000 THEN 'pending' WHEN seq % 200 = 0 THEN 'failed' ELSE 'complete' END AS last FROM seq_1_to_1000000) spec;
INSERT INTO shop_2_actionscheduler_logs (action_id, message, log_date_gmt)
    SELECT action_id, ELT(seq, 'action created', 'action started via WP Cron', IF(status = 'failed', 'action failed via WP Cron: It broke', 'action complete via WP Cron')),
    scheduled_date_gmt + INTERVAL seq - 1 SECOND FROM shop_2_actionscheduler_actions STRAIGHT_JOIN seq_1_to_3 WHERE action_id > 10 AND (seq = 1 OR status <> 'pending');
ALTER TABLE shop_2_actionscheduler_actions ADD INDEX (args), ADD INDEX (claim_id, status, scheduled_date_gmt), ADD INDEX (group_id),
    ADD INDEX (hook, status, scheduled_date_gmt), ADD INDEX (last_attempt_gmt), ADD INDEX (scheduled_date_gmt), ADD INDEX (status, scheduled_date_gmt);
ALTER TABLE shop_2_actionscheduler_logs ADD INDEX (action_id), ADD INDEX (log_date_gmt);
ANALYZE TABLE shop_2_actionscheduler_actions, shop_2_actionscheduler_logs;
