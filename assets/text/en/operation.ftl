# The operations.

# Terms
op-thousands = ,
op-weather = { $weather ->
        [Heat] Great heat
        [Fog] Fog
        [Rain] Rain
        [Snow] Snow
        [Blizzard] Blizzard
       *[Clear] Clear
    }
op-activity = { $activity ->
        [Holding] holding
        [Digging] digging in
        [Moving] marching
        [Attacking] attacking
        [Scouting] scouting
        [Foraging] foraging
        [Recruiting] recruiting
       *[Resting] resting
    }
op-fatigue = { $fatigue ->
        [Tired] tired
        [Exhausted] exhausted
       *[Fresh] fresh
    }
op-supply = { $supply ->
        [Half] half supply
        [Out] out of supply
       *[Full] in supply
    }
op-source = { $source ->
        [Scouts] by scouts
        [Aircraft] from the air
        [Hearsay] hearsay
        [Letter] from a captured letter
       *[Contact] in contact
    }
op-site = { $site ->
        [DepotHospital] Depot hospital
        [FieldHospital] Field hospital
        [Demolition] Cut the bridge
       *[Magazine] Magazine
    }
op-priority = { $priority ->
        [First] First
        [Never] None
       *[Usual] In turn
    }
op-mission = { $mission ->
        [Bridges] Bomb the bridges
       *[Support] Support the troops
    }
op-age = { $days ->
        [0] today
        [1] yesterday
       *[other] { $days } days ago
    }
op-when = { $days ->
        [0] today
        [1] tomorrow
       *[other] on { $day }
    }
op-task = { $task ->
        [move] Move to { $spot }
        [attack] Attack { $spot }
        [defend] Defend { $spot }
        [scout] Scout towards { $spot }
        [hold] Dig in
        [rest] Rest
        [forage] Forage
        [recruit] Recruit
       *[resume] Follow the mandate
    }
op-status = { $status ->
        [Acknowledged] acknowledged
        [Overdue] has not arrived
        [Superseded] replaced
       *[Sent] not yet acknowledged
    }
op-milestone-took = { $side ->
        [Nationalist] The Nationalists take { $spot }
       *[Republican] The Republic takes { $spot }
    }
op-milestone-held = { $side ->
        [Nationalist] The Nationalists still hold { $spot }
       *[Republican] The Republic still holds { $spot }
    }
op-warning-starving = { $days ->
        [0] { $brigade } has no food for tomorrow, and none is coming.
       *[other] { $brigade } has food for one more day, and none is coming.
    }
op-warning-cut-off = { $days ->
        [0] { $brigade } is cut off, with no food.
        [1] { $brigade } is cut off, with food for one day.
       *[other] { $brigade } is cut off, with food for { $days } days.
    }
op-cli-simulated = { $games ->
        [one] { $name }, one run
       *[other] { $name }, { $games } runs
    }
op-file-kind = an operation
op-file-kind-saved = a saved operation
op-near = { $hex } (near { $place })
op-day = { $day } { $month }
op-mud = { $weather }, mud −{ $mud }%
op-forced = { $task }, at a forced pace
op-no-orders = No orders
op-mandate = Take or hold { $spot }
op-full-rations = Full rations
op-half-rations = Half rations
op-rejoin = Rejoin
op-order-convoys = Convoys to { $command }: { $priority }
op-order-close = Called off: { $site }, { $spot }
op-order-reconnoitre = Air reconnaissance over { $spot }
op-arrives = arrives { $when }
op-due = arrives { $when }
op-destroyed = destroyed
op-cut-off = cut off
op-garrison = garrison
op-about-men = about { $men } men
op-works = works { $level }
op-never = never
op-phase-orders = Orders
op-phase-contact = Contact
op-phase-battle = Battle
op-phase-over = Over
op-objectives = Objectives
op-commands = Commands
op-report = Morning report
op-warnings = Warnings
op-ledger-strengths = Strengths
op-ledger-supply = Supply
op-ledger-hospitals = Hospitals
op-ledger-intelligence = Intelligence
op-ledger-orders = Orders
op-wagons = Wagons: { $all }, of which { $out } are on the road or loading.
op-magazine-stock = Magazine at { $spot }: { $sacks } sacks.
op-wounded = In the field: { $walking } walking wounded, and { $serious } seriously wounded waiting for wagons.
op-hospital-open = Depot hospital at { $spot }: { $men } patients.
op-hospital-opening = Depot hospital at { $spot }: opens { $when }.

# Previews and victory
op-odds = Odds { $ratio } to 1: the hex falls { $tenths } times in 10.
op-expected = Expected casualties: ours { $own }, theirs { $enemy }.
op-order-arrives = The order arrives { $when }.
op-reaches = They should be there { $when }.
op-cannot-reach = They cannot get there as things stand.
op-first-enemy = The first enemy known on the way is at { $spot }.
op-would-not-attack = Alone, the commander would not attack at these odds. Add another command, or force the pace.
op-contact-attack = We attack { $spot }.
op-contact-defend = We are attacked at { $spot }.
op-contact-men = { $own } men against about { $enemy }.
op-contact-fought = It has been fought as a battle.
op-score = The attacker scored { $total }: { $objectives } for objectives and { $losses } for losses. The score to beat was { $par }.
op-terms = On the evenings of { $days } the attacker scores every objective that it holds. At the end it gains a point for each { $men } men that the defender has lost more, or loses one for each { $men } fewer. It wins with more than { $par }; the real offensive would have scored { $real }.
op-milestones-met = Milestones within three days of their dates: { $met } of { $all }

# Reports
op-news-took = { $command } stormed { $spot }.
op-news-repulsed = { $command } attacked { $spot } and was held.
op-news-driven-out = { $command } was driven out of { $spot }.
op-news-held = { $command } beat off an attack at { $spot }.
op-news-losses = Lost { $lost }, claims { $claimed }.
op-news-taken = We hold { $spot }.
op-news-lost = We have lost { $spot }.
op-news-arrived = { $brigade } has arrived.
op-news-destroyed = { $brigade } is destroyed.
op-news-prisoners = Prisoners from { $spot } belong to: { $formation }.
op-news-letter = A captured letter gives the positions of: { $formation }.
op-news-rumour = There is talk of the enemy at { $spot }.
op-news-bridge-down = The bridge is down: { $spot }.
op-news-bridge-mended = The bridge is open: { $spot }.
op-news-flood = The river has risen and swept the bridges away.
op-news-sickness = Sickness has broken out: { $command }.
op-news-convoy = A convoy is lost, with { $sacks } sacks.
op-news-stores = { $brigade } has found stores.
op-news-waylaid = { $brigade } was waylaid by guerrillas.
op-news-recruited = { $brigade } has gathered recruits.
op-news-wounded-captured = Wounded taken by the enemy: { $men }.
op-news-hospital = The depot hospital at { $spot } is open.
op-warning-dropping = At this pace { $brigade } will be { $fatigue } by evening.
op-warning-worn = { $brigade } is { $fatigue }, and cannot rest in the line.
op-warning-overdue = Your last order has not reached { $command }.

# Refusals and errors
op-refusal-over = The operation is over.
op-refusal-not-now = That order does not belong to this part of the day.
op-refusal-battle = The battle must be fought out first.
op-refusal-no-command = The side to play has no such command.
op-refusal-garrisons = Its garrisons keep their posts. To move one, give the order to that garrison alone.
op-refusal-no-horse = Only cavalry can scout.
op-refusal-no-recruits = There are no recruits for this side here.
op-refusal-not-detached = That is for a detached brigade, and this is not one.
op-refusal-no-aircraft = This side has no aircraft.
op-refusal-closed = { $spot } is outside the operation.
op-refusal-not-a-town = { $spot } is not a town.
op-refusal-no-bridge = There is no bridge at { $spot }.
op-refusal-not-held = { $spot } is not known to be ours.
op-refusal-no-site = No such order stands for { $spot }.
op-refusal-no-clash = No clash is waiting at { $spot }.
op-unknown-verb = "{ $text }" is not an order.
op-unknown-command = There is no command or brigade "{ $text }". `frente operation show` gives their ids.
op-unknown-spot = There is no place or hex "{ $text }".
op-order-form = Write it as: { $form }
op-error-row = The row has { $found } hexes, but the map has { $expected } in each.
op-error-symbol = "{ $symbol }" means nothing here. Ground is one of . : w h m ~ and a holder one of n r N R.
op-error-not-land = { $hex } is off the map, or in the sea.
op-error-enemy-ground = { $hex } is held by the other side.
op-error-no-objective = The place at { $hex } is worth no points.
op-error-position = No operation could have come to this "{ $part }".

# The command line
op-cli-computer-s-turn = The computer is to play, and its reports are its own. Let it, with `frente operation auto`.
op-cli-refused = { $reason } (Rule { $rule }.)
op-cli-key = Each hex: a place's initial, = bridge, ~ water, + road, or the ground; then @ our troops, ! a sighting, - the enemy's, # closed.
op-cli-brigade = { $men } men · days of food: { $days }
op-cli-median-score = Median score: { $score }, against { $par } to beat
op-cli-median-losses = Median losses, { $side }: { $men } (recorded: { $real })
op-cli-milestone = { $what }: { $median } (really { $real })
op-battle-returned = The result goes back to the operation. Its casualties are counted with the rest of the day's.
