## Files as a whole

file-kind-save = a saved game
file-kind-scenario = a scenario
file-kind-map = a map
file-kind-position = a position
file-kind-battle = a battle
file-kind-what-if = a what-if
file-kind-settings = a settings file
file-not-found = There is no such file.
file-cannot-read = The file cannot be read: { $why }.
file-cannot-write = The file cannot be written: { $why }. What was there is unchanged.
io-no-folder = its folder does not exist
io-is-folder = it is a folder
io-denied = permission is denied
io-disk-full = the disk is full
file-too-large = The file is too large: the limit is { $megabytes } MB.
file-too-deep = Brackets are nested too deeply: the limit is { $limit }.
file-empty = The file is empty.
file-foreign = This is not a Frente file.
file-wrong-kind = This is { $found }, not { $expected }.
file-newer = The file is from a newer version of Frente (format { $version }; this one reads up to { $known }). Update the game to open it.
file-truncated = The file ends too soon: it is truncated, or a bracket or quotation mark is never closed.
file-encoding = The file mixes encodings, has zero bytes in it, or is UTF-16 with no byte-order mark. Open it in a text editor, look over its accents, and save it as UTF-8.
file-damaged = The saved game is damaged.
file-name-built-in = A built-in file has this name. Choose another.
file-name-alike = { $name } counts as the same name. Saving replaces it.
file-did-you-mean = Did you mean "{ $nearest }"?
file-valid-are = These are valid here: { $valid }.

## Notation

file-unknown-field = There is no field "{ $text }".
file-unknown-word = "{ $text }" means nothing here.
file-missing-field = The field "{ $field }" is missing.
file-repeated-field = The field "{ $field }" is given twice.
file-unreadable = This cannot be read ({ $detail }).
file-unknown-map = There is no map "{ $name }" beside the scenario, in the user folder or in the game.
syntax-comma = A comma or a closing bracket is missing.
syntax-colon = A colon is missing after the field's name.
syntax-whole-number = A whole number belongs here.
syntax-number-in-range = The number is too large or too small.
syntax-switch = Either true or false belongs here.
syntax-text = A text in straight double quotes belongs here, such as "Madrid".
syntax-paired-quotes = A quotation mark on this line has no partner. Put one at each end of the text, and write \" for one within it.
syntax-straight-quotes = A curly quotation mark stands where a straight one (") belongs.
syntax-double-quotes = Single quotation marks cannot enclose a text: use straight double ones (").
syntax-opening-bracket = A closing bracket on this line has no opening one.
syntax-lost-bracket = A closing bracket is missing here, for one that opens on line { $line }.
syntax-word = A field's name or a word without quotes belongs here, such as Republican.
syntax-list = A list in square brackets belongs here.
syntax-record = Something in round brackets belongs here.
syntax-label = Texts by language belong here, such as {"{"}"en": "Legion", "es": "Legión"{"}"}.
syntax-end = There is text after the last closing bracket.

## Scenarios, maps and positions

definition-unknown = There is no { $noun ->
        [hex] hex
        [kind] kind of unit
        [aims] set of aims
        [counter] counter
        [bloc] bloc
        [country] country
        [town] town
        [history] history
        [event] event
        [choice] choice
        [track] track
        [place] place
       *[region] region
    } "{ $text }".
definition-too-many = There are { $count } { $noun ->
        [hex] hexes
        [kind] kinds of unit
        [counter] counters
        [bloc] blocs
        [country] countries
        [turn] turns
        [event] events
        [track] tracks
        [army] armies
        [place] places
        [formation] commands
        [row] rows
        [column] columns
        [character] characters
       *[entry] entries
    }, and the limit is { $limit }.
definition-twice = "{ $text }" is listed twice.
definition-empty = This may not be empty.
definition-out-of-range = { $value } is out of range: this may be from { $least } to { $most }.
definition-still-to-come = The event "{ $event }" is dated after the turn in which play begins. List only those that have come.
definition-not-ascending = "{ $text }" is out of order: each must be later or higher than the one before.
definition-row-length = The row has { $cells } cells, but the table has { $columns } columns.
definition-outside-calendar = { $turn } is outside the scenario, which runs from { $first } to { $last }.
definition-results-end-early = "by_turn" ends at { $row }, but the war can last until { $last }. Add a row for { $last }; until then a later surrender counts as one in { $row }.
definition-not-adjacent = { $one } and { $other } do not touch.
definition-not-a-city = { $hex } is not a city, and only cities will do here.
definition-wrong-side = "{ $text }" belongs to the other side.
definition-not-for-this-arm = A unit of this arm cannot have this field.
definition-unlike = "{ $text }" cannot take the old counter's place: it must be another kind of ground unit, alike in side, bloc and stacking.
definition-not-also-in = "{ $text }" must also be listed under "{ $list }".
definition-not-partisans = "{ $text }" must be a Republican kind of the arm Partisan, and not among the lost.
definition-too-few-partisans = There are { $partisans } partisan counters for { $veterans } veterans: raise their "reserve".
definition-source-without-supply = A source's supply is Full or Limited.
definition-game-is-over = A position cannot begin with the game over.
definition-gone = { $unit } is on the map, and also gone or delayed.
definition-not-arrived = { $unit } has not arrived by this turn.
definition-in-enemy-hex = { $unit } stands in { $hex }, which the enemy holds.
definition-overstacked = { $hex } is overstacked: it has no room for { $unit }.
definition-outside-city = { $unit } is an aircraft, and { $hex } is not a city.
definition-marked-off-map = { $unit } is marked as having fought or as isolated, but is not a ground unit on the map.
definition-collapsed = { $unit } belongs to an army that has collapsed, as any partisan on the map shows.
definition-circle = "{ $event }" can never come: it waits for a circle of events, each of which waits for another.
definition-no-sure-choice = "{ $event }" might have no choice that can be taken. Leave at least one without needs.
definition-not-lasting = Only a lasting effect can stand here, and this one is not.
definition-choice-missing = "{ $event }" has choices: say which was made.
form-hex-number = "{ $text }" is not a hex number such as V12 or AA9.
form-hex-name = "{ $text }" cannot name a hex: a name has no comma and does not look like a hex number.
form-id = "{ $text }" cannot be an id: begin with a letter, and use only letters, digits and hyphens.
form-text = "{ $text }" has a line break, a tab or another control character in it.
form-turn = "{ $text }" is not a season and a year, such as "Summer 1936".
form-colour = "{ $text }" is not a colour such as "#3b6291".
form-odds = "{ $text }" is not odds such as 2:1.
form-factors = "{ $text }" is not a number of factors from 1 up.
form-combat-result = "{ $text }" is not a combat result: A, a, Ex, Ex-1 to Ex-9, d or D.
form-air-result = "{ $text }" is not an air combat result such as 1/2.
form-attrition-result = "{ $text }" is not an attrition result such as 2C, 2C1H or a hyphen.

## Options and figures by name

setting-unknown = There is no option or figure "{ $name }".
setting-bad-value = { $name } takes { $takes }, not "{ $text }".
setting-takes-switch = true or false
setting-takes-number = a whole number from { $least } to { $most }
setting-takes-turn = a turn such as "Summer 1937", or "never"
setting-takes-choice = one of { $names }
setting-unsound = The scenario does not hold together with these settings. { $causes }

## Saves

snapshot-unknown-name = The board names "{ $name }", which is not in its scenario.
snapshot-misplaced = { $unit } cannot be where the board has it.
snapshot-stuck = The phase or the pending decision does not fit the board.
