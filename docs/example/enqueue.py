"""Usage: python3 enqueue.py jobs.db"""

import json
import sqlite3
import sys

with sqlite3.connect(sys.argv[1], timeout=30) as db:  # commits, or rolls back on an exception
    db.execute("INSERT INTO orders (id) VALUES (?)", (17,))
    db.execute(
        "INSERT INTO qs_enqueue (task, payload, queue) VALUES (?, ?, ?)",
        ("send-mail", json.dumps({"order": 17}), "mail"),
    )
