-- Only the leader enqueues periodic jobs, and the client that took over does not have this one.
-- report: https://github.com/riverqueue/river/issues/658
-- system: river
-- finds: schedule-missed
-- names: prune_sessions
CREATE TABLE river_leader (leader_id text, expires_at timestamptz);
INSERT INTO river_leader VALUES ('client-a', ago(-0.2));
INSERT INTO river_job (id, kind, state, attempt, created_at, scheduled_at, attempted_at, finalized_at)
    SELECT n, 'index_document', 'completed', 1, t, t, t, t + interval '2 s' FROM generate_series(1, 300) n, ago(0.1 + (300 - n) ^ 1.3 / 3) t;
INSERT INTO river_job (id, kind, state, attempt, created_at, scheduled_at, attempted_at, finalized_at)
    SELECT 2000 - n, 'prune_sessions', 'completed', 1, t, t, t, t FROM generate_series(0, 60) n, slot(15, n) t;
-- @incident
DELETE FROM river_job WHERE kind = 'prune_sessions' AND created_at > ago(100);
