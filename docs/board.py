"""Ranks bowlers by their games of 200 or more, from the feed of changes: python3 board.py http://localhost:8080"""

import json, sys, urllib.request
from collections import Counter
from pathlib import Path

server, file = sys.argv[1], Path("board.json")
state = json.loads(file.read_text()) if file.exists() else {"after": 0, "games": {}}

def get(path: str) -> dict:
    with urllib.request.urlopen(f"{server}/api/v1{path}") as answer:
        return json.load(answer)

while changes := get(f"/changes?after={state['after']}&limit=1000&fresh=true")["items"]:
    for change in changes:
        game = change["game"]
        # A game replaces what was known of it, so seeing it twice does no harm.
        state["games"].pop(game["id"], None)
        if game["kind"] == "bowling" and game["status"] == "finished":
            state["games"][game["id"]] = [seat["player"]["id"] for seat in game["seats"] if seat["score"] >= 200]
        state["after"] = change["position"]
    # The games and the position are saved together, or not at all.
    file.with_suffix(".new").write_text(json.dumps(state))
    file.with_suffix(".new").replace(file)

# Renames and merges are not changes, so each id is looked up now.
board: Counter[tuple[str, str]] = Counter()
for known, count in Counter(player for players in state["games"].values() for player in players).items():
    player = get(f"/players/{known}")
    board[player["id"], player["name"]] += count
for (_, name), count in board.most_common():
    print(count, name)
