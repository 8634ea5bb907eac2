"""Plays a death save through the bridge. Its arguments are the command that starts one."""

import json
import subprocess
import sys
from typing import Any

Json = dict[str, Any]


class Refusal(Exception):
    """A request that changed nothing."""

    def __init__(self, faults: list[Json]) -> None:
        super().__init__("; ".join(fault["text"] for fault in faults))
        self.faults = faults


def call(bridge: subprocess.Popen[str], request: Json) -> Json:
    assert bridge.stdin and bridge.stdout
    print(json.dumps(request), file=bridge.stdin, flush=True)
    reply: Json = json.loads(bridge.stdout.readline())
    if "refusal" in reply:
        raise Refusal(reply["refusal"]["faults"])
    return reply


def play(bridge: subprocess.Popen[str], hero: Json, **step: Json) -> Json:
    reply = call(bridge, hero | step)
    hero.update(creature=reply["creature"], seat=reply["seat"])  # store these two
    for event in reply["public"]["events"]:
        if not event.get("quiet"):
            print("Mira:", event["text"])
    return reply


def main(command: list[str]) -> None:
    mira: Json = {"rules": "srd-2024", "creature": {"hp": 5, "maxHP": 20, "con": 2}, "seat": {"ownDice": "saves"}}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as bridge:
        play(bridge, mira, action={"verb": "damage", "hit": {"amount": 9}, "at": 0})
        print(call(bridge, mira | {"query": "odds"})["text"])

        prompt = play(bridge, mira, action={"verb": "start-turn", "at": 6})["prompt"]
        play(bridge, mira, answer={"id": prompt["id"], "faces": [20]})
        play(bridge, mira, action={"verb": "end-turn", "at": 6})

        try:
            play(bridge, mira, action={"verb": "stabilize", "at": 12})
        except Refusal as refusal:
            print("Refused:", refusal)


if __name__ == "__main__":
    main(sys.argv[1:] or ["go", "run", "github.com/deathsdoor-go/deathsdoor/examples/bridge"])
