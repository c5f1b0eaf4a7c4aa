## Logs

log-refused = The log does not replay: order { $number } ({ $order }) is refused. { $reason }
log-dice-count = The log does not match its dice: order { $number } ({ $order }) lists { $logged } and uses { $used }.
log-wrong-die = The log does not match its dice: order { $number } ({ $order }) shows a { $logged } where the seed gives a { $seeded }.
log-other-board = The log does not lead to the saved board.
log-dice-skipped = The log does not match its dice: it rolls { $logged }, and the save counts { $claimed }.
log-opens-anyway = The save was edited, or played under other rules. The game goes on from the saved board.
log-unreadable = The log does not replay: line { $number } ("{ $line }") is not an order with its dice. The line has been kept.
log-battle-die = The log does not match its dice: order { $number } ({ $order }) has a die that is said to come from a battle. { $cause }
log-battle-under-way = The battle under way does not hold. { $cause }
log-battle-not-offered = That battle could not have been fought for this roll.
log-battle-no-record = There is no record of the battle.
log-battle-unsound = The battle's own log does not play it to its end.
log-battle-earns = By its own log, the battle earns a { $die }.
log-battle-par = The battle was judged by another par than its own.

## Remarks

remark-rules-differ = This game's rules differ from those of "{ $name }":
remark-differs = { $at } is { $saved }, not { $named }
remark-absent = absent
remark-unknown-rules = There is no "{ $name }" here to compare this game's rules with.
remark-own-start = This game began from a position of its own, not from the set-up.
remark-unverified-battles = { $count ->
        [one] One battle in this save is marked as from an earlier version of the game, and cannot be verified.
       *[other] { $count } battles in this save are marked as from an earlier version of the game, and cannot be verified.
    }
remark-title = About this game
remark-go-on = Go on

## Saves

save-changed = Another program has changed this game since it was opened here. Its orders stand, and these were not played: look at the game again.
save-tables = The battle's tables lack a row, or have a figure out of range.
save-solo = against the computer
save-two-players = two players
save-two-computers = two computers
save-guided = guided
