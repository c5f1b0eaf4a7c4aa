## The real war

history-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
    *[12] December
    }
history-day = { $day } { $month } { $year }
history-whole-month = { $month } { $year }
history-in = In history
history-real-front = The real front
history-approximate = The real front is an approximation: only towns are on record, and each hex goes with a town near it.

## Replays and chronicles

replay-fell-before = before the start
replay-never-fell = never fell
replay-still-held = still held
replay-sound = The log holds: { $orders ->
    [one] 1 order
    *[other] { $orders } orders
    } and { $dice ->
    [one] 1 die
    *[other] { $dice } dice
    } lead to the saved board.
replay-given-dice = Dice typed in or won in a battle, which the seed cannot vouch for: { $count }.
replay-would-overwrite = The chronicle would take the place of the save. Name another file.
chronicle-opening = The chronicle of a game that began in { $turn }, with the dice of seed { $seed }.
chronicle-took = { $side ->
    [Nationalist] The Nationalists take
    *[Republican] The Republic takes
    } { $hexes }.
chronicle-raised = New in the field: { $kinds }.
chronicle-quiet = Nothing of note.
chronicle-standing = { $side }: { $hexes } hexes, { $factors } factors on the map, { $lost } lost so far.
chronicle-cities = When the victory cities fell
chronicle-unfinished = The war goes on.

## Findings

study-level-random = Random
study-level-recruit = Recruit
study-level-officer = Officer
study-level-general = General
study-never = never
study-percent = { $number }%
study-decimal-mark = {"."}
study-unchanged = No change
study-players = Computer players: { $nationalist } (Nationalists) against { $republican } (Republic)
study-wars = { $count ->
    [one] 1 war
    *[other] { $count } wars
    } from { $turn }
study-pairs = { $count ->
    [one] 1 pair
    *[other] { $count } pairs
    } of wars from { $turn }
study-seeds = seeds { $first } to { $last }
study-seed-range = { $first } to { $last }
study-seeds-missing = { $count ->
    [one] Seed { $seeds } is missing.
    *[other] { $count } seeds are missing: { $seeds }.
    }
study-sets = { $count ->
    [one] 1 set
    *[other] { $count } sets
    } of { $cases } wars from { $turn }
study-alive-world-war = alive when the world war begins
study-alive-after = alive at the end of { $turn }
study-answer = { $case }: the Republic is { $alive } in { $share } of the wars.
study-answer-all = All what-ifs. The baseline is { $case }: the Republic is { $alive } in { $share } of the wars.
study-answer-pair = { $pair }: the Republic is { $alive }, { $before } → { $after }. The change is { $change }.
study-compared = { $case }, compared with { $base }
study-points = { $value } { $number ->
    [singular] point
   *[plural] points
} ({ $low } to { $high })
study-could-be-luck = That could be luck.
study-too-few = There are too few wars to tell whether the surrender moves.
study-shift-none = Both wars of every pair ended in the same season.
study-shift-later = The Republic lasts { $seasons } seasons longer on average ({ $low } to { $high }).
study-shift-sooner = The Republic falls { $seasons } seasons sooner on average ({ $low } to { $high }).
study-shift-unclear = There is no clear shift in the surrender: the mean is { $seasons } seasons ({ $low } to { $high }).
study-pair-counts = Seed by seed, the surrender came later in { $later }, at the same time in { $same }, and sooner in { $sooner }.
study-censored = A Republic that never surrenders is counted as lasting until { $turn }, so the full effect may be larger.
study-median = Median surrender
study-median-exact = { $value } (interval: the same)
study-median-range = { $value } ({ $low } to { $high })
study-outlasts = The Republic outlasts { $turn }
study-survives = It never surrenders
study-nationalists-win = The Nationalists win the game
study-nationalists-give-up = The Nationalists give up
study-intervals = Brackets give 95% intervals.
study-caveat = These figures describe this game and its computer players, not history.
study-surrenders-title = When the Republic surrenders
study-surrenders-how = The share of wars that end in each season. Whiskers are 95% intervals.
study-survival-title = The Republic's survival
study-survival-how = The share of wars in which it has not surrendered as each season ends. The band is the 95% interval.
study-results-title = Victory levels
study-results-how = The game scores a war by the season of the surrender (rule 2.5).
study-cities-title = When each city falls
study-cities-how = The season in which the Republic loses it for good. Dates are medians.
study-map-title = How often the Republic holds each hex
study-map-how = As each season ends. After a surrender the whole map counts for the winner.
study-position-unfit = This position cannot be played under that what-if. { $cause }
study-war-is-over = That war is over, so there is nothing left to play.
study-seeds-run-out = The seeds would run past the largest there is. Begin with a smaller one.
study-parts-differ = { $one } and { $other } are not parts of one study: their scenario, start, what-if, players or release differ.
study-parts-overlap = { $one } and { $other } overlap, so wars would be counted twice. Seeds in both: { $seeds }.
study-part-unfinished = The study in { $path } is unfinished. It counts for the { $done } of its { $count } seeds that it has.
study-rows-lost = { $path } should have the wars of { $count } seeds, and has those of { $done }. Seeds that lack a row: { $seeds }. The command that made it will play them again.
study-no-wars = No war has been finished yet, so there is nothing to report.
study-goes-on = Going on from the study in { $path }, which had { $done } of the { $count } seeds.
study-can-go-on = The wars so far are kept, and the same command goes on from there.
study-backed-up = The files that were there are now in { $path }.
study-in-use = Another study is writing to { $path }. Wait for it to end, or name another folder.
study-written = The report is in { $path }, with games.csv beside it.

## What a study or a game starts from

study-rules-standard = Standard rules
study-rules-changed = Changed rules
study-origin = Scenario: { $scenario }. Start: { $start }.
study-start-set-up = the set-up of { $turn }
study-start-position = the position “{ $name }”
study-start-file = the board of { $file } ({ $moment })
study-start-own = a board of its own ({ $moment })
study-settings = In force throughout ({ $rules }): { $settings }.
study-settings-overridden = In force unless a what-if says otherwise ({ $rules }): { $settings }.
study-settings-none = Rules: the scenario's own.
study-settings-unknown = No scenario of that name is installed to compare its rules with.
study-more-differences = and { $count } more
study-what-if-sets = Settings of “{ $case }”: { $settings }.

## Why

why-title = Why
why-how = In each pair of figures, the first is the baseline's.
why-too-few = There are too few wars to say why.
why-city = { $city } holds to the end in { $shares } of the wars, a change of { $change }. Its fall moves by { $seasons } seasons ({ $low } to { $high }).
why-no-city = No city clearly fares better or worse.
why-builds = Factors built a year: { $kinds }.
why-no-builds = Neither side builds clearly more or less of anything.
why-split = The Republic is split (between { $cities }) in { $shares } of the wars, a change of { $change }. Median season of the split: { $turns }.
why-no-split = The Republic is never split between { $cities }.

## Against history

study-history-title = Against history
study-history-how = The wars beside the real one. A city falls when it is lost for good; the real front is an approximation.
measure-surrender-in = Surrender from { $first } to { $last }
measure-surrender-by = Surrender by { $turn }
measure-no-surrender = No surrender
measure-falls-first = { $cities } { $count ->
    [one] falls
    *[other] fall
    } before the other cities
measure-lost-by = { $city } lost by { $turn }
measure-real-order = The real order: { $order }
measure-off-front = Hexes off the real front, { $first } to { $last }
measure-changing-hands = Hexes that change hands a season, { $first } to { $last }
measure-median-fall = Median fall of { $city }
measure-fitted = Fitted
measure-yes = yes
measure-no = no
measures-fitted = The scenario's standard rules were fitted to the measures so marked. Agreement there was built in, and is no evidence that the game is right.
measures-unmarked = No measure is marked as fitted: that is on record only for the standard rules, from the set-up.

## All what-ifs

study-all-title = All what-ifs
study-all-how = Ranked by the change in the Republic's survival. Where two intervals overlap, the order may be luck.
study-all-survival = Survival
study-all-change = Change
study-left-out = Left out, since it cannot be played from this start: { $names }.
study-no-what-ifs = No what-if can be played on this scenario and start.

## A study's table

table-no-header = No row names the columns, as "seed,setting,…" does, with commas, semicolons or tabs between them.
table-missing-column = The column "{ $column }" is missing.
table-repeated-column = There are two columns called "{ $column }".
table-bad-number = The column "{ $column }" has "{ $found }", which is not a whole number with all its digits. Save the column with no rounding and no thousands separator.
table-bad-cell = The column "{ $column }" has "{ $found }", which does not fit this study or the rest of the row.
table-contradiction = The column "{ $column }" has "{ $found }", but the study and the rest of the row give "{ $expected }".
table-repeated-seed = This war of seed { $seed } is already on line { $line }. Either the row was copied, or a spreadsheet has rounded the seeds.
table-foreign-seeds = It has seeds that are not those of its study.ron: { $seeds }. Either rows were added, or a spreadsheet has rounded the seeds.
table-same-setting = Both sides of the comparison are called "{ $name }", so their rows cannot be told apart once another program has saved the table.

## The report

report-title = When does the Republic fall?
report-title-what-if = What if: { $name }
report-figures = The figures
report-method-title = Method
report-method = Frente { $version } played every war to its end by the rules of the game, with no bonus for either side. A seed fixes a war's dice and its players' choices, so the same study always gives the same figures. A player of another level would give others.
report-statistics = The intervals allow only for the luck of the dice, not for faults in the model. Shares have Wilson's interval, medians the interval of the sign test, and means Student's. A change is measured between the wars of one seed: in a share it has Bonett and Price's interval, and in seasons Student's. The reasons are the largest differences whose intervals leave out nought. They show what went with a change, and among so many a few will be chance.

## Files

file-kind-history = a history
file-kind-study = a study
file-unknown-baseline = There is no what-if "{ $name }" to compare this one with: not beside it, in the user folder or in the game.
file-own-baseline = A what-if cannot be compared with itself.
file-art = This is not map art as the baking tool writes it, or it is past the limits for art.
form-date = "{ $text }" is not a date such as 1937-06-19, or a month such as 1936-11.
form-day = "{ $text }" is not a day of the operation, written like 1937-07-06.
form-place = { $text } is not a latitude and longitude near the map.

## The real war's screen

history-title = The real war
history-map-on = The map on { $date }
history-open = See this season on the map
history-none = There is no history file for this scenario's map.
history-events = Events
history-cities = The victory cities
history-fell = fell { $date }
history-by-the-rules = By the rules of the game: { $outcome }
history-set-up = Where the game starts otherwise
history-departures = The set-up gives these to the other side: { $hexes }.
history-hatched = Hatched: the game's set-up differs.
history-changed = Hatched: changed hands in this season.
history-goes-with = Shown as going with { $town }
history-sources = Towns and sources
history-sources-note = Who held each town on { $date }, when it changed hands, and the source. Sources often differ by a day or two. Click an event on the map for its own.
timeline-first = To the start (Shift and left arrow)
timeline-back = One step back (left arrow)
timeline-play = Play (Space)
timeline-pause = Pause (Space)
timeline-forward = One step on (right arrow)
timeline-last = To the end (Shift and right arrow)
timeline-falls = The Republic loses { $cities }.

## The replay's screen

replay-title = Replay
replay-open = Replay this war
replay-short = Replay
replay-map = Map
replay-beside = Beside history
replay-charts = Charts
replay-chronicle = Export the chronicle
replay-start = Before the first order
replay-order = order { $at } of { $count }
replay-by-turn = Step by turn
replay-by-order = Step by order
replay-overlay = Real front, { $date } (dashed)
replay-dispatches = What happened
replay-this-war = This war
replay-surrender = Surrender
replay-hexes = Hexes held
replay-factors = Factors on the map
replay-brps = BRPs spent so far
replay-losses = Factors lost so far
replay-real-republic = The real Republic
replay-take-over = Take over from here
replay-take-over-about = A new game branches off at this moment, in place of any that is open. Which side will you lead?
replay-both-sides = Both
replay-opponent = The computer leads the other as
replay-play-on = Play on
chronicle-lost = Lost: { $kinds }.
chronicle-attack = { $side ->
    [Nationalist] The Nationalists attack
    *[Republican] The Republic attacks
    } { $hex } with { $kinds }.
export-done = Exported
export-open = Open it
export-copy = Copy the path
export-copied = The path has been copied.

## The screen of many wars

study-tick = { $season ->
    [0] Spr
    [1] Sum
    [2] Fall
    *[3] Win
    }
study-title = Study
wars-title = Many wars
wars-menu = Many wars and what-ifs
wars-from-here = Many wars from here
wars-about-1 = The computer plays the war many times over, each time with other dice, and counts how often the Republic is still alive when the world war begins. The real one fell five months before, in the spring of 1939.
wars-about-2 = To ask what would have changed that, choose a what-if on the right. Every war is then played twice, with the change and without, and you see what it does to the Republic's chances, and why.
wars-about-3 = The answers describe this game and its computer players, not history. You can click any bar of the results to watch one of its wars.
wars-tab-surrenders = Surrender
wars-tab-survival = Survival
wars-tab-results = Victory
wars-tab-cities = Cities
wars-tab-map = Map
wars-tab-history = Against history
wars-tab-all = All what-ifs
wars-all-1 = What mattered most? The computer plays every what-if, the game's and your own, on the same seeds, and ranks them by what they do to the Republic's survival. Click one to see why; the other pages then show its wars.
wars-all-2 = It takes several times as long as one what-if. The ranking fills in as the wars are played, and you can stop and go on later. Choose the start, the players and how many on the right.
wars-play-all = Play all the what-ifs
wars-every-what-if = All of them
wars-every-note = Each seed is played under “{ $rules }”, and under every what-if: { $count } of them.
wars-in-force = In force already: { $rules }.
wars-no-further-change = No further change
wars-against = Compared with
wars-players = The computer plays as
wars-levels-note = Each level plays better than the last, and takes far longer.
wars-count = How many
wars-first-seed = First seed
wars-first-seed-tip = A seed fixes a war's dice. The same seeds give the same study; others give a fresh sample.
wars-run = Play the wars
wars-stop = Stop
wars-resume = Go on
wars-progress = { $done } of { $count } played
wars-export = Export the report
wars-in-use = Another study is being played, in another window or on an earlier screen. Stop it first.
wars-not-stored = There is nowhere to store the latest wars. Export the report before you leave, or they will have to be played again.
wars-replace = Begin another study?
wars-replace-about = The new study takes the place of this one:
wars-replace-export = Export it and begin
wars-replace-discard = Discard it and begin
wars-click-to-watch = Click to watch one of these wars.
wars-fetching = Playing that war again
wars-caption = Seed { $seed } · { $case } · { $nationalist } against { $republican }

## Starts, what-ifs and figures

pick-start = Start
pick-what-if = What if
pick-opening = { $turn }: the whole war
pick-this-game = This game: { $turn }
pick-own = Your own figures
pick-edit = Change the figures
figures-search = Search the figures
figures-done = Done
figures-reset = Undo all changes
figures-changed = Changed: { $count }
figures-usual = usually { $value }
figures-on = on
figures-off = off
figure-of-kind-counters = { $kind }: counters in the war
figure-of-kind-cost = { $kind }: cost in BRPs
figure-of-kind-factors = { $kind }: factors
figure-of-kind-movement = { $kind }: movement or range
figure-of-kind-training = { $kind }: training
figure-of-event = Event: { $title }
figure-of-track = { $name }: at the start
figure-classic = The rules as printed
figure-falangist-required = Only Falangists earn a free replacement
figure-slow-advance = Entering an enemy hex costs more
figure-combined-attrition = Attacking does not bar attrition
figure-cities-hold = Attrition takes no city
figure-exhaustion = A losing Republic defends less well
figure-fortification-dm = Defence: added by a fortification
figure-nationalist-brp = Nationalist BRPs a turn
figure-republican-brp = Republican BRPs a turn
figure-nationalist-carry-over = BRPs that the Nationalists may carry over
figure-republican-carry-over = BRPs that the Republic may carry over
figure-nationalist-offensive-cost = Nationalist BRPs for each attacking factor
figure-republican-offensive-cost = Republican BRPs for each attacking factor
figure-nationalist-bombardment = Nationalist bombardment in an invasion
figure-republican-bombardment = Republican bombardment in an invasion
figure-winter-level = Winter level
figure-victory-give-up-ratio = Odds in factors at which the Nationalists give up
figure-stacking-ground-units = Stacking: ground units in a hex
figure-stacking-free-units = Stacking: units that do not count
figure-stacking-air-factors = Stacking: air factors in a city
figure-movement-clear = Movement: cost of a clear hex
figure-movement-mountain = Movement: cost of a mountain
figure-movement-leaving-zone = Movement: added for leaving a zone of control
figure-movement-slow-advance = Movement: added for an enemy hex, if that is on
figure-movement-overrun = Movement: added for an overrun
figure-movement-overrun-odds = Overrun: odds needed
figure-movement-overrun-mishap = Overrun: highest die that costs the attacker
figure-movement-armor-training = Training that armor needs to overrun or break through
figure-movement-mountain-breakthrough = Movement lost by a breakthrough in mountains
figure-attack-full-offensive = Factors in a full offensive
figure-attack-untrained = Die: added for untrained attackers
figure-attack-second-round-training = Training needed for a second round
figure-attack-second-round = Die: added in a second round
figure-attack-invasion-factors = Ground factors in an invasion
figure-attack-attrition = Die: added to attrition outside winter
figure-defence-base = Defence: the basic multiplier
figure-defence-mountain = Defence: added in mountains
figure-defence-river = Defence: added behind a river
figure-defence-invasion = Defence: added against an invasion
figure-defence-replacement = Defence: added for replacements
figure-defence-isolated = Defence: added if isolated
figure-defence-exploitation = Defence: added against exploiting armor
figure-defence-deep-winter = Defence: added in the deepest winter
figure-defence-exhaustion = Defence: added for an exhausted Republic
figure-air-staging = Air: hexes that aircraft may stage
figure-air-airlift = Air: range of an airlift
figure-air-support = Air: factors that may support each ground factor
figure-winter-stops-armor = Winter level that stops overruns and exploitation
figure-winter-caps-offensives = Winter level that caps offensives
figure-winter-offensive-cap = Factors in a capped winter offensive
figure-winter-stops-offensives = Winter level that stops offensives
figure-winter-weakens-infantry = Winter level that weakens infantry
figure-logistics-promotion = Cost of a promotion
figure-logistics-partisan = BRPs that each partisan factor takes
figure-logistics-rail-units = Units by rail each turn
figure-logistics-naval-factors = Factors by sea each turn
figure-blocs-split = The Republic's blocs split in
figure-brigade-limit = Limit on Soviet and Brigade factors
figure-exhaustion-cities = Victory cities left when exhaustion sets in
figure-settled-fronts = A side's advances and attacks in a turn are limited
figure-lifelines = A victory city needs a road to a port
figure-will = The Republic's will wears down
figure-aims = The computer's aims
figure-defence-lifeline = Defence: added for a victory city with a lifeline
figure-defence-blockade = Defence: added for a victory city with none
figure-fronts-opening-turns = Fronts: turns in which the open country is free
figure-fronts-hexes = Fronts: hexes taken in a player turn
figure-fronts-attacks = Fronts: attacks in a player turn
figure-fronts-lines = Fronts: two garrisons close the hex between
figure-will-start = Will: at the start
figure-will-shaken = Will: at which the Republic is shaken
figure-will-season = Will: lost in every turn
figure-will-city-lost = Will: lost a turn for each victory city lost
figure-will-split = Will: lost a turn for each split
figure-will-aid-factors = Will: the enemy's lead in foreign factors that costs 1
figure-will-unaided = Will: lost a turn without foreign armor or aircraft
figure-will-offensive = Will: gained by an offensive
figure-will-offensive-factors = Will: ground factors in such an offensive
