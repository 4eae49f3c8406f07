"""Answers the requests of `life grade`: a JSON object a line, each way."""

from __future__ import annotations

import json
import os
import sys
from typing import Any

from . import surroundings
from .calling import Subject
from .loading import Loader


def main() -> None:
    requests, replies = surroundings.take_pipes()

    def reply(message: Any) -> None:
        replies.write(json.dumps(message) + "\n")
        replies.flush()

    load = json.loads(requests.readline())
    os.chdir(load["folder"])
    surroundings.prepare()
    reply("ready")
    loader = Loader(load["skipped"], lambda place: reply({"running": place}))
    sys.meta_path.insert(0, loader)
    module = loader.load_file(load["file"])
    subject = Subject(module, loader, load["names"])
    reply({"loaded": {**subject.contents(), **loader.troubles()}})

    for line in requests:
        request = json.loads(line)
        with subject.standing_in(request["stand_ins"], request["row_first"]):
            for outcome in subject.call_all(request["role"], request["calls"]):
                reply({"outcome": outcome})
        reply("done")
    # A pupil's threads and exit handlers must not hold the process.
    os._exit(0)


main()
