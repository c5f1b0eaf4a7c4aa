## Logs

log-refused = The log does not replay: order { $number } ({ $order }) is refused. { $reason }
log-dice-count = The log does not match its dice: order { $number } ({ $order }) lists { $logged } and uses { $used }.
log-wrong-die = The log does not match its dice: order { $number } ({ $order }) shows a { $logged } where the seed gives a { $seeded }.
log-other-board = The log does not lead to the saved board.
log-dice-skipped = The log does not match its dice: it rolls { $logged }, and the save counts { $claimed }.
log-opens-anyway = The save was edited, or played under other rules. The game goes on from the saved board.
