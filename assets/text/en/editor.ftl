## The set-up editor

editor-title = Set-up editor
editor-undo = Undo (Ctrl+Z)
editor-redo = Redo (Ctrl+Y)
editor-clear = Clear the counters
editor-opening = Back to the opening
editor-open = Open…
editor-earlier = Earlier drafts
editor-draft = { $number }. { $turn }, { $count ->
        [one] one counter
       *[other] { $count } counters
    }
editor-set-aside = The draft that was here is under Earlier drafts.
editor-played = From the set-up editor
editor-save = Save…
editor-play = Play from here
editor-file-name = My position
editor-board = Counters and control
editor-moment = Date and BRPs
editor-move = Move
editor-brush = { $side ->
        [Nationalist] Nationalist hex
       *[Republican] Republican hex
    }
editor-prompt-move = Drag a counter to move it, or right-click to remove it. To add one, choose it below.
editor-prompt-brush = Click or sweep over hexes to give them to this side.
editor-prompt-place = Click a hex to place this counter. An empty hex passes to its side.
editor-prompt-moment = Play begins at the start of this phase, with these BRPs in hand.
editor-gone = Lost for good
editor-lift = Return it to the pool (Delete)
editor-fought = Has fought
editor-turn = Turn
editor-brps = BRPs in hand
editor-history = Earlier in the war
editor-will-own = Set the Republic's will
editor-will = Will
editor-invaded = { $side ->
        [Nationalist] The Nationalists have made their invasion
       *[Republican] The Republic has made its invasion
    }
editor-collapsed = The army of { $city } has collapsed
editor-brigades = The International Brigades:
editor-brigades-open = Undecided
editor-brigades-withdrawn = Withdrawn
editor-brigades-kept = Kept
editor-enemy-hex = The other side has counters in { $hex }: move them out first.
editor-not-arrived = { $unit }: this counter has not arrived by this turn.
editor-out-of-play = { $unit }: this counter is out of play.
editor-none-left = The pool has no more of these by this turn.
editor-mend = { $count ->
        [one] Remove that counter
       *[other] Remove the { $count } counters at fault
    }
