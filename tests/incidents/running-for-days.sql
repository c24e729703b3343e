-- Jobs that ignore their cancellation stay running for days, though there is a leader.
-- report: https://github.com/riverqueue/river/issues/1258
-- system: river
-- finds: stuck-jobs
-- names: index_document
CREATE TABLE river_leader (leader_id text, expires_at timestamptz);
INSERT INTO river_leader VALUES ('client-a', ago(-0.2));
INSERT INTO river_job (id, kind, state, attempt, created_at, scheduled_at, attempted_at, finalized_at)
    SELECT n, 'index_document', 'completed', 1, t, t, t, t + interval '2 s' FROM generate_series(1, 300) n, ago(0.1 + (300 - n) ^ 1.3 / 3) t;
-- @incident
INSERT INTO river_job (id, kind, state, attempt, created_at, scheduled_at, attempted_at)
    SELECT 1000 + n, 'index_document', 'running', 1, t, t, t FROM generate_series(1, 50) n, ago(1500 + n * n) t;
