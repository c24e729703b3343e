"""procrastinate_queue.py URL FOLDER add ATTEMPTS DELAY NAME... | work [periodic]: as real_queue.h explains.

Procrastinate's own command imports it, and then the environment has the address and the folder.
"""

import asyncio
import os
import sys
from pathlib import Path

import procrastinate

url, folder = sys.argv[1:3] if __name__ == "__main__" else (os.environ["DATABASE_URL"], os.environ["QUEUE_FOLDER"])
app = procrastinate.App(connector=procrastinate.PsycopgConnector(conninfo=url, kwargs={}))


@app.task(name="note", retry=procrastinate.RetryStrategy(max_attempts=3, wait=2, retry_exceptions=[TimeoutError]))
async def note(name: str) -> None:
    mode = Path(folder, "mode").read_text()
    first = f" {name}\n" not in Path(folder, "log").read_text()
    with Path(folder, "log").open("a") as log:
        log.write(f"{mode} {name}\n")
    if mode == "fail":
        raise RuntimeError("Told to fail")
    if mode == "flaky" and first and name.endswith("0"):
        raise TimeoutError("Told to fail once")
    if mode == "hang":
        await asyncio.Event().wait()


async def tick(timestamp: int) -> None:
    await note("tick")


async def main(command: str, words: list[str]) -> None:
    if words == ["periodic"]:
        app.periodic(cron="* * * * * */10")(app.task(name="tick")(tick))
    async with app.open_async():
        if not await app.check_connection_async():
            await app.schema_manager.apply_schema_async()
        if command == "add":
            later = {"schedule_in": {"seconds": int(words[1])}} if words[1] != "0" else {}
            for name in words[2:]:
                await note.configure(lock=name.split("/")[0], **later).defer_async(name=name)
        elif procrastinate.__version__.startswith("2."):
            await app.run_worker_async(concurrency=2, timeout=1)
        else:
            await app.run_worker_async(concurrency=2, update_heartbeat_interval=1, fetch_job_polling_interval=1)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[3], sys.argv[4:]))
