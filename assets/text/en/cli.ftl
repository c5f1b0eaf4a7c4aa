## Starting up

cli-no-display = There is no display to open the window on. The whole game also plays from the command line, with the subcommands new, show, legal, order, odds, auto, simulate and check: see "frente --help".
cli-no-window = This build has no window, and so needs no display. The whole game plays from the command line, with the subcommands new, show, legal, order, odds, auto, simulate and check: see "frente --help".
cli-unknown-command = "{ $word }" is neither a subcommand nor a file: see "frente --help".
cli-command-first = The subcommand comes first, as in "frente show war.ron".
cli-cannot-print = The output cannot be written: { $why }.

## Playing

cli-new-game = A new game is in { $path }, with seed { $seed }.
cli-old-file-kept = The file that was there is now { $path }.
cli-battle-under-way = A battle is being fought. Finish it with “frente battle play { $path }”, or hand it to the computer with “frente battle auto { $path } --finish”.
cli-none-played = None of the orders was played.
cli-dice-held = { $count ->
        [one] The typed die is
       *[other] The { $count } typed dice are
    } kept for this fight's roll.
cli-dice-dropped = { $count ->
        [one] One typed die was left over, and is
       *[other] { $count } typed dice were left over, and are
    } dropped.
cli-status = { $turn } · { $side } · { $phase } · { $brps } BRP
cli-pending = To decide ({ $side }): { $decision }
cli-more-answers = and { $count } more, which "frente legal" lists
cli-over = The war is over, in { $turn }: { $result }.
cli-legend = N and R: who holds the hex, and their ground factors there. CAPITALS: a city. ^ mountains. # fortified.
cli-side = { $side }: { $brps } BRP
cli-pool = In the pool: { $pool }
cli-victory-cities = Victory cities held: { $cities }
cli-isolated = isolated
cli-fought = has fought
cli-spent = spent
cli-recap = The other side's last orders:
cli-typed-dice = { $count ->
        [one] One of these dice was
       *[other] { $count } of these dice were
    } typed in, not rolled by the game.

## Many games

cli-simulated = { $games ->
        [one] One game
       *[other] { $games } games
    }, { $nationalist } as the Nationalists against { $republican } as the Republic; { $orders } orders.
cli-results = Results
cli-surrenders = The Republic surrenders
cli-never = Never

## Files

cli-sound = This is { $kind }, and it has no faults.
cli-for-scenario = It is for another scenario: { $name }.
cli-next-income = Next income: { $brps } ({ $terms })
cli-in-history = In history: { $text }
cli-autosave = The last good autosave ({ $game }) is { $path }
cli-kept = This differs from the built-in file, and was kept. Add --force to overwrite it.
cli-no-settings = These are the window's settings, and this build has no window to check them against.
cli-user-folder = User folder: { $path }
cli-settings-file = Settings: { $path }

## Odds

cli-odds-attack = Attack on { $hex } at { $ratio }
cli-odds-attack-strength = Attack strength
cli-odds-defence-strength = Defence strength
cli-odds-die = Die modifier
cli-odds-cleared = The hex is cleared on { $faces } of 6 rolls.
cli-odds-air-to-come = Aircraft may still change these odds.
cli-odds-attrition = Attrition with { $factors }: { $units }
cli-odds-overrun = Overrun at { $attack } to { $defence }. The defenders are eliminated; on { $faces } of 6 rolls the attacker also loses { $loss }.
cli-odds-none = This order rolls no combat or attrition die.
