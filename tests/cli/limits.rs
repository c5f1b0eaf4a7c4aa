//! Files at the stated limits play, and files past them are refused.

use std::fs::{self, File};
use std::path::Path;

use crate::{Workspace, assert_has, sample};

/// The sample scenario on a map of 15 rows, with as many counters as hexes, and its map.
fn large_war(columns: usize, turns: usize) -> (String, String) {
    let hex = |index: usize| format!("{}{}", char::from(b'A' + (index % 15) as u8), index / 15 + 1);
    let (hexes, half) = (15 * columns, 15 * columns / 2);
    let list = |items: &mut dyn Iterator<Item = String>| items.collect::<Vec<_>>().join(", ");
    let quoted =
        |indices: &mut dyn Iterator<Item = usize>| list(&mut indices.map(|at| format!("{:?}", hex(at))));
    let place = |at| {
        let terrain = if at % 7 == 3 { "Mountain" } else { "Clear" };
        let features = if at % 4 == 0 { "City, Port" } else { "" };
        format!("(hex: {:?}, name: \"Place {at}\", terrain: {terrain}, features: [{features}])", hex(at))
    };
    let map = format!("(version: 1, hexes: [{}])", list(&mut (0..hexes).map(place)));

    let (west, east) =
        (quoted(&mut (0..half / 2).step_by(4)), quoted(&mut (0..hexes).step_by(4).skip(hexes * 3 / 16)));
    let side = |cities: &str| {
        let sources = list(&mut cities.split(", ").map(|city| format!("(hex: {city}, supply: Full)")));
        format!(
            "(income: {}, carry_over: 5, offensive_cost: 0, bombardment: 2, sources: [{sources}], builds_at: [{cities}])",
            hexes / 5
        )
    };
    let (mut kinds, mut units) = (Vec::new(), Vec::new());
    for (side, counters) in [("Nationalist", half), ("Republican", hexes - half)] {
        let few = counters / 8;
        for (arm, count, factors, movement) in
            [("Infantry", counters - 2 * few, 2, 3), ("Armor", few, 3, 6), ("Air", few, 1, 8)]
        {
            kinds.push(format!(
                r##"(id: "{side}-{arm}", name: {{"en": "{arm}"}}, faction: {{"en": "X"}}, colour: "#777777", side: {side},
                arm: {arm}, factors: {factors}, movement: {movement}, training: 1, quality: Regular, cost: 2,
                if_lost: Pool, arrivals: [("Spring 1937", {count})])"##
            ));
        }
        let at = |number| if side == "Nationalist" { half - number } else { half + number - 1 };
        units.extend(
            (1..=counters - 2 * few)
                .map(|number| format!("(\"{side}-Infantry.{number}\", {:?})", hex(at(number)))),
        );
    }
    let island = fs::read_to_string(sample("scenario.ron")).unwrap();
    let between = |from, to| &island[island.find(from).unwrap()..island.find(to).unwrap_or(island.len())];
    let last =
        format!("{} {}", ["Spring", "Summer", "Fall", "Winter"][(turns - 1) % 4], 1937 + (turns - 1) / 4);
    let scenario = format!(
        r#"(version: 1, name: {{"en": "Large"}}, map: "large-map-{hexes}", first_turn: "Spring 1937", last_turn: "{last}",
        {} sides: (nationalist: {}, republican: {}),
        victory: (cities: [{east}], give_up_cities: [{west}], give_up_ratio: 2, by_turn: [("{last}", Draw)]),
        kinds: [{}], setup: (nationalist_hexes: [{}], units: [{}]), weather: (winter_level: 4), {}"#,
        between("options:", "sides:"),
        side(&west),
        side(&east),
        kinds.join(",\n"),
        quoted(&mut (0..half)),
        units.join(", "),
        between("figures:", "\0"),
    );
    (scenario, map)
}

fn write_war(folder: &Path, columns: usize, turns: usize) -> String {
    let ((scenario, map), hexes) = (large_war(columns, turns), 15 * columns);
    let name = format!("large-{hexes}-{turns}.ron");
    fs::write(folder.join(&name), scenario).unwrap();
    fs::write(folder.join(format!("large-map-{hexes}.ron")), map).unwrap();
    name
}

#[test]
fn a_war_of_255_hexes_255_counters_and_100_turns_plays() {
    let workspace = Workspace::new();
    workspace.done(&[
        "new",
        "-o",
        "war.ron",
        "--seed",
        "1",
        "--scenario",
        &write_war(&workspace.path(""), 17, 100),
    ]);
    workspace.done(&["auto", "war.ron", "--level", "random", "--turns", "2"]);
    let state = workspace.json(&["show", "war.ron"]);
    assert_eq!(
        (state["control"].as_object().unwrap().len(), state["turn"].as_str()),
        (255, Some("Summer 1937"))
    );
}

#[test]
fn a_war_past_the_limits_is_refused() {
    let workspace = Workspace::new();
    assert_has(&workspace.refused(&["check", &write_war(&workspace.path(""), 18, 4)]), &["270 hexes", "255"]);
    assert_has(
        &workspace.refused(&["check", &write_war(&workspace.path(""), 4, 101)]),
        &["101 turns", "100"],
    );
}

#[test]
fn a_gigabyte_and_a_million_brackets_are_refused() {
    let workspace = Workspace::new();
    File::create(workspace.path("huge.ron")).unwrap().set_len(1 << 30).unwrap();
    assert_has(&workspace.refused(&["check", "huge.ron"]), &["too large", "8 MB"]);
    assert_has(&workspace.refused(&["show", "huge.ron"]), &["too large"]);
    for bracket in ["(", "[", "{", "Some("] {
        workspace.write("deep.ron", format!("(turn: {}", bracket.repeat(1_000_000)));
        assert_has(
            &workspace.refused(&["new", "-o", "war.ron", "--position", "deep.ron"]),
            &["deep.ron:1:", "nested"],
        );
    }
}

/// Leaves wars of rising size in `target/tmp`, to be timed as docs/figures.md says.
#[test]
#[ignore = "writes files to measure with"]
fn write_large_wars() {
    for (columns, turns) in [(4, 25), (8, 25), (17, 25), (17, 50), (17, 100)] {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
        println!("{}", folder.join(write_war(folder, columns, turns)).display());
    }
}
