"""django_queue.py URL FOLDER add ATTEMPTS DELAY NAME... | work [QUEUE] | manage WORD...: as real_queue.h explains."""

import ctypes
import os
import signal
import sys
from datetime import timedelta
from pathlib import Path
from threading import Event
from urllib.parse import urlparse

import django
import pymysql
from django.conf import settings
from django.core.management import call_command
from django.utils import timezone

url, folder = urlparse(sys.argv[1]), sys.argv[2]
pymysql.install_as_MySQLdb()
settings.configure(
    INSTALLED_APPS=["django_tasks", "django_tasks_db"],
    TASKS={"default": {"BACKEND": "django_tasks_db.DatabaseBackend", "QUEUES": []}},
    TIME_ZONE="Asia/Tokyo",
    DATABASES={
        "default": {
            "ENGINE": "django.db.backends." + (url.scheme or "sqlite3"),
            "NAME": url.path[1:] if url.scheme else url.path,
            "USER": url.username,
            "PASSWORD": url.password or "",
            "HOST": url.hostname,
            "PORT": url.port,
        }
    },
)
django.setup()

# It reads the settings as it is imported.
from django_tasks import task  # noqa: E402


@task()
def note(name: str) -> None:
    mode = Path(folder, "mode").read_text()
    with Path(folder, "log").open("a") as log:
        log.write(f"{mode} {name}\n")
    if mode == "fail":
        raise RuntimeError("Told to fail")
    if mode == "hang":
        Event().wait()


def main(command: str, words: list[str]) -> None:
    if command == "add":
        call_command("migrate", verbosity=0)
        later = timezone.now() + timedelta(seconds=int(words[1])) if words[1] != "0" else None
        for name in words[2:]:
            note.using(run_after=later, queue_name=name.rpartition(":")[0] or "default").enqueue(name=name)
    elif command == "manage":
        call_command(*words)
    else:
        # A worker has one thread, and the tests need two jobs to run at once. The second dies with the first.
        if os.fork() == 0:
            ctypes.CDLL(None).prctl(1, signal.SIGKILL)
        call_command("db_worker", "--no-reload", "--no-startup-delay", queue_name=",".join(words) or "default")


if __name__ == "__main__":
    main(sys.argv[3], sys.argv[4:])
