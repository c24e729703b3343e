"""python rq_queue.py COMMAND...: as real_redis_queue.h explains."""
import ctypes
import json
import os
import signal
import sys
import time
from datetime import timedelta
from pathlib import Path

from redis import Redis
from rq import Queue, Retry, Worker
from rq.cron import CronScheduler

PR_SET_PDEATHSIG = 1


def note(name):
    folder = Path(os.environ["QUEUE_FOLDER"])
    mode = (folder / "mode").read_text()
    first = f" {name}\n" not in (folder / "log").read_text()
    with open(folder / "log", "a") as log:
        log.write(f"{mode} {name}\n")
    if mode == "fail" or (mode == "flaky" and first and name.endswith("0")):
        raise TypeError(f"no template for {name}")
    time.sleep(1e6 if mode == "hang" else 0)


def main(command, name="default", *words):
    from rq_queue import note as task
    connection = Redis.from_url(os.environ["REDIS_URL"])
    queue = Queue(name, connection=connection)
    if command == "work":
        # A job and the scheduler run in child processes, which would outlive a worker that is killed.
        os.register_at_fork(after_in_child=lambda: ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL))
        Worker([queue], connection=connection).work(with_scheduler=True, logging_level="ERROR")
    elif command == "add":
        attempts, backoff, delay = map(int, words[:3])
        options = {"retry": Retry(attempts - 1, backoff) if attempts > 1 else None, "job_timeout": 3600}
        for each in words[3:]:
            if delay:
                queue.enqueue_in(timedelta(seconds=delay), task, name=each, **options)
            else:
                queue.enqueue(task, name=each, **options)
    elif command == "schedule":
        scheduler = CronScheduler(connection, logging_level="ERROR")
        scheduler.register(task, queue_name=name, args=("tick",), cron="* * * * *")
        scheduler.start()
    elif command == "retry-all":
        for job in queue.failed_job_registry.get_job_ids():
            queue.failed_job_registry.requeue(job)
    else:
        print(json.dumps({"waiting": queue.count, "running": queue.started_job_registry.get_job_count(cleanup=False),
                          "failed": queue.failed_job_registry.count, "later": queue.scheduled_job_registry.count,
                          "done": queue.finished_job_registry.count}))


if __name__ == "__main__":
    main(*sys.argv[1:])
