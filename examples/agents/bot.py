"""A Nimonspoli agent in Python. It bids up to a property's mortgage value, and mortgages all on its last turn.

Enter it with:
    nimonspoli tournament --agents "exec:python3 bot.py,greedy" --games 200
"""

import json
import sys

# It keeps nothing between decisions, so it can play many games at once, and it reads three fields of the view.
# Both make it faster. With no "view" here, it would get every field.
WANT = {"games": 32, "view": ["question", "round", "auction"]}


def decide(view, candidates, game):
    def first(kind):
        return next((action for action in candidates if action["type"] == kind), None)

    if view["question"] == "buy":
        return {"action": {"type": "decline"}, "reason": "the auction is cheaper"}
    if view["question"] == "bid":
        auction = view["auction"]
        amount = 0 if auction["highBid"] is None else auction["highBid"] + 1
        worth = game["board"]["tiles"][auction["tile"]]["mortgage"]
        if amount <= worth:
            return {"action": {"type": "bid", "amount": amount}}
        return {"action": {"type": "pass"}}
    if view["round"] == game["settings"]["MAX_TURN"] and first("mortgage"):
        return {"action": first("mortgage"), "reason": "only cash wins"}
    # The first candidate rolls, ends the turn, or gives the plainest answer.
    return {"choice": 0}


def main():
    game = None
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "hello":
            game = message
            answer = {"want": WANT}
        else:
            answer = decide(message["view"], message["candidates"], game)
        # Standard output is the protocol. Print anything else to sys.stderr.
        print(json.dumps(answer), flush=True)


main()
