-- The indexes that the system makes, and a million jobs, for the tables of its scene.
INSERT INTO jobrunr_jobs (id, jobAsJson, jobSignature, state, createdAt, updatedAt, scheduledAt)
    SELECT lpad(to_hex(n), 8, '0') || '-0000-0000-0000-000000000000',
    '{"jobHistory":[{"@class":"org.jobrunr.jobs.states.EnqueuedState","createdAt":"' || iso || '"}'
    || CASE WHEN last IN ('ENQUEUED', 'SCHEDULED') THEN '' ELSE ',{"@class":"org.jobrunr.jobs.states.ProcessingState","serverId":"aaaaaaaa-0000-0000-0000-000000000001","createdAt":"' || iso || '"}' END
    || CASE WHEN last IN ('SUCCEEDED', 'DELETED') THEN ',{"@class":"org.jobrunr.jobs.states.SucceededState","createdAt":"' || iso || '"}'
        WHEN last = 'FAILED' THEN ',{"@class":"org.jobrunr.jobs.states.FailedState","createdAt":"' || iso || '","stackTrace":"IOException: It broke"}' ELSE '' END
    || '],"version":1,"metadata":{"log":"' || repeat(md5(n::text), 15) || '"},"jobDetails":{"jobParameters":[{"object":' || n || '}]}}',
    'shop.Task' || n % 19 || '.run(int)', last, made, made + CASE last WHEN 'DELETED' THEN interval '36 h' ELSE interval '1 s' END,
    CASE last WHEN 'SCHEDULED' THEN made + interval '9 days' END
    FROM generate_series(1, 1000000) n, LATERAL (SELECT (now() AT TIME ZONE 'UTC') - (1000000 - n) * interval '0.388 s' AS made,
    CASE WHEN n > 999950 THEN 'PROCESSING' WHEN n > 995000 THEN 'ENQUEUED' WHEN n % 200 = 0 THEN 'FAILED' WHEN n % 100 = 1 THEN 'SCHEDULED'
    WHEN n < 666000 THEN 'DELETED' ELSE 'SUCCEEDED' END AS last) spec, LATERAL (SELECT to_char(made, 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"') AS iso) texts;
CREATE INDEX ON jobrunr_jobs (createdAt);
CREATE INDEX ON jobrunr_jobs (recurringJobId);
CREATE INDEX ON jobrunr_jobs (scheduledAt);
CREATE INDEX ON jobrunr_jobs (jobSignature);
CREATE INDEX ON jobrunr_jobs (state, updatedAt);
CREATE INDEX ON jobrunr_jobs (state);
UPDATE jobrunr_backgroundjobservers SET lastHeartbeat = now() AT TIME ZONE 'UTC';
