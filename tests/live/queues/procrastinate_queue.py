"""procrastinate_queue.py URL FOLDER add NAME ATTEMPTS | work: as queues_test.cpp explains."""

import asyncio
import sys
from pathlib import Path

import procrastinate

url, folder, command = sys.argv[1:4]
app = procrastinate.App(connector=procrastinate.PsycopgConnector(conninfo=url))


@app.task(name="note")
async def note(name: str) -> None:
    mode = Path(folder, "mode").read_text()
    with Path(folder, "log").open("a") as log:
        log.write(f"{mode} {name}\n")
    if mode == "fail":
        raise RuntimeError("Told to fail")
    if mode == "hang":
        await asyncio.Event().wait()


async def main() -> None:
    async with app.open_async():
        if not await app.check_connection_async():
            await app.schema_manager.apply_schema_async()
        if command == "add":
            await note.configure(lock=sys.argv[4]).defer_async(name=sys.argv[4])
        else:
            await app.run_worker_async(concurrency=2, update_heartbeat_interval=1, fetch_job_polling_interval=1)


asyncio.run(main())
