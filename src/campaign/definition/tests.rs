use super::*;
use crate::campaign::{Brps, Factors, Options, Points, Scenario, Turn};
use crate::diagnostics::{Noun, ValueError};
use crate::side::Side;

fn errors(edit: impl FnOnce(&mut Definition)) -> Vec<(String, DefinitionError)> {
    let mut definition = Scenario::classic().definition.clone();
    edit(&mut definition);
    definition.check().unwrap_err().into_iter().map(|error| (error.at, error.cause)).collect()
}

fn places(edit: impl FnOnce(&mut Definition)) -> Vec<String> {
    errors(edit).into_iter().map(|(at, _)| at).collect()
}

fn position_errors(fields: &str) -> Vec<DefinitionError> {
    let text = format!(r#"(turn: "Fall 1936", side: Republican, phase: Combat, brp: 3, {fields})"#);
    let position: Position = notation().from_str(&text).unwrap();
    position.check(&Scenario::classic()).err().into_iter().flatten().map(|error| error.cause).collect()
}

#[test]
fn the_force_pools_have_their_printed_totals() {
    let roster = &Scenario::standard().roster;
    let totals = |side| -> Vec<_> {
        let kinds = roster.kinds().filter(|&kind| roster[kind].side == side);
        kinds.map(|kind| roster[kind].arrivals.iter().flatten().count()).collect()
    };
    assert_eq!(totals(Side::Nationalist), [8, 6, 1, 2, 1, 2, 1, 4, 1, 4, 2, 1, 7, 6]);
    assert_eq!(totals(Side::Republican), [9, 6, 1, 4, 4, 2, 3, 2, 1, 4, 4, 9, 0]);
    assert_eq!(roster.partisans.len(), 2);
    assert_eq!(roster[roster.find("n-reg.8").unwrap()].arrives, "Spring 1937".parse().ok());
}

#[test]
fn the_standard_war_has_its_map_and_calendar() {
    let scenario = Scenario::standard();
    assert_eq!((scenario.map.all.len(), scenario.calendar.turns().len()), (57, 14));
    assert_eq!(scenario.setup.units.len(), 25);
    assert_eq!(scenario.map.all.len() - scenario.weather.wintry.len(), 5);
    assert_eq!(scenario.landings.len(), 4);
    assert_eq!(Scenario::classic().options, Options::CLASSIC);
}

#[test]
fn errors_in_both_files_come_together_with_the_nearest_names() {
    let found = errors(|definition| {
        definition.map.straits[0].1 = "Z7".into();
        definition.scenario.victory.cities[2] = "Madird".into();
        definition.scenario.kinds[0].movement = Points(21);
        definition.scenario.setup.units[0].0 = "morocan.1".into();
    });
    let unknown = |noun, text: &str, nearest: &str| {
        DefinitionError::Value(ValueError::Unknown { noun, text: text.into(), nearest: Some(nearest.into()) })
    };
    let expected = [
        ("map.straits.0", DefinitionError::NotAdjacent("Y15".into(), "Z7".into())),
        ("scenario.victory.cities.2", unknown(Noun::Hex, "Madird", "Madrid")),
        ("scenario.kinds.0.movement", ValueError::OutOfRange { value: 21, least: 1, most: 20 }.into()),
        ("scenario.setup.units.0.0", unknown(Noun::Counter, "morocan.1", "moroccan.1")),
    ];
    assert_eq!(found, expected.map(|(at, cause)| (at.to_owned(), cause)));
}

#[test]
fn what_the_rules_rely_on_is_checked() {
    type Edit = fn(&mut ScenarioDef);
    let cases: [(Edit, &str); 16] = [
        (|file| file.figures.movement.clear = Points(0), "figures.movement.clear"),
        (|file| file.last_turn = "Fall 2000".into(), "last_turn"),
        (|file| file.last_turn = "Fall 1900".into(), "last_turn"),
        (|file| file.kinds[0].arrivals[0].1 = 250, "kinds"),
        (|file| file.kinds[0].arrivals[1].0 = "Summer 1936".into(), "kinds.0.arrivals.1"),
        (|file| file.kinds[1].colour = "#+12345".into(), "kinds.1.colour"),
        (|file| file.kinds[0].promotion.as_mut().unwrap().to = "r-vet".into(), "kinds.0.promotion.to"),
        (|file| file.kinds[0].promotion.as_mut().unwrap().to = "n-reg".into(), "kinds.0.promotion.to"),
        (|file| file.kinds[9].built_at[0] = "Ronda".into(), "kinds.9.built_at"),
        (|file| file.kinds[13].cost = Some(Brps(1)), "kinds.13.cost"),
        (|file| file.kinds[7].bloc = Some("basques".into()), "kinds.7.bloc"),
        (|file| file.kinds[26].reserve = 1, "collapse.partisans"),
        (
            |file| file.tables.combat.columns = "1:4 1:3 1:2 1:1 2:2 3:1 4:1 5:1".into(),
            "tables.combat.columns",
        ),
        (|file| file.tables.air.rows[2] = "0/1".into(), "tables.air.rows.2"),
        (|file| file.victory.cities.clear(), "victory.cities"),
        (|file| file.setup.units[4].1 = "Madrid".into(), "setup.units.4"),
    ];
    for (edit, at) in cases {
        assert_eq!(places(|definition| edit(&mut definition.scenario))[0], format!("scenario.{at}"));
    }
}

#[test]
fn a_hex_name_must_be_usable_in_an_order() {
    for name in ["A1", "Luarca, Asturias", "la coruna", "--", "\u{1b}[2J"] {
        assert_eq!(
            places(|definition| definition.map.hexes[1].name = name.into()),
            ["map.hexes.1.name"],
            "{name}"
        );
    }
}

#[test]
fn settings_change_what_they_name() {
    let settings = [
        ("Slow_Advance", "ON"),
        ("republican-brp", " 20"),
        ("defence.river", "-1"),
        ("soviet-armor.cost", "6"),
        ("blocs-split", "autumn 1938"),
    ];
    let varied = Scenario::classic().with(settings).unwrap();
    assert!(varied.options.slow_advance);
    assert_eq!((varied.sides.republican.income, varied.figures.defence.river), (Brps(20), -1));
    assert_eq!(
        varied.roster[varied.roster.find_kind("soviet-armor").unwrap()].building.unwrap().cost,
        Brps(6)
    );
    assert_eq!(varied.blocs_split, "Fall 1938".parse::<Turn>().ok());
    assert_eq!(varied.with([("classic", "true")]).unwrap().options, Options::CLASSIC);
}

#[test]
fn every_setting_can_be_given_its_own_value() {
    let definition = &Scenario::standard().definition;
    let mut copy = definition.clone();
    for Setting { name, value } in definition.settings() {
        copy.set(&name, &value.to_string()).unwrap();
    }
    assert_eq!(&copy, definition);
}

#[test]
fn withheld_counters_leave_the_set_up_and_never_arrive() {
    let varied = Scenario::classic().with([("german-air.counters", "0"), ("r-air.counters", "6")]).unwrap();
    let arrivals = |id| varied.roster[varied.roster.find_kind(id).unwrap()].arrivals.iter().flatten().count();
    assert_eq!((arrivals("german-air"), arrivals("r-air"), varied.setup.units.len()), (0, 6, 24));
    assert_eq!(varied.roster.factors(varied.roster.air), Factors(4 + 7 + 6 + 4));
}

#[test]
fn a_bad_setting_is_refused() {
    let set = |name, value| Scenario::classic().with([(name, value)]).unwrap_err();
    let nearest = Some("winter-level".to_owned());
    assert_eq!(set("winter-levl", "3"), SettingError::Unknown { name: "winter-levl".into(), nearest });
    assert!(matches!(set("winter-level", "-1"), SettingError::BadValue { .. }));
    assert!(matches!(set("exhaustion", "maybe"), SettingError::BadValue { .. }));
    assert!(matches!(set("stacking.ground-units", "1"), SettingError::Unsound(_)));
}

#[test]
fn an_impossible_position_is_refused() {
    let errors = |units: &str| position_errors(&format!(r#"nationalist_hexes: ["Z7"], units: {units}"#));
    let (unit, hex) = (|id: &str| id.to_owned(), |name: &str| name.to_owned());
    assert_eq!(
        errors(r#"[("r-reg.1", "Y9"), ("R-REG.1", "Y8")]"#),
        [ValueError::Twice(unit("R-REG.1")).into()]
    );
    assert_eq!(errors(r#"[("r-reg.1", "Y9")], gone: ["r-reg.1"]"#), [DefinitionError::Gone(unit("r-reg.1"))]);
    assert_eq!(errors(r#"[("r-reg.9", "Y9")]"#), [DefinitionError::NotArrived(unit("r-reg.9"))]);
    assert_eq!(
        errors(r#"[("r-reg.1", "cadiz")]"#),
        [DefinitionError::InEnemyHex { unit: unit("r-reg.1"), hex: hex("Cádiz") }]
    );
    assert_eq!(
        errors(r#"[("r-air.1", "Y10")]"#),
        [DefinitionError::AircraftOutsideCity { unit: unit("r-air.1"), hex: hex("Jaén") }]
    );
    let stack = r#"[("r-reg.1", "Y9"), ("r-reg.2", "Y9"), ("r-reg.3", "Y9")]"#;
    assert!(matches!(errors(stack)[..], [DefinitionError::Overstacked { .. }, ..]));
    assert_eq!(
        errors(r#"[("basque.1", "S15"), ("partisan.1", "S14")]"#),
        [DefinitionError::Collapsed(unit("basque.1"))]
    );
    // Breaches of 3.4 and 3.5 are accepted.
    assert_eq!(errors(r#"[("anarchist.1", "Madrid"), ("basque.1", "Madrid")]"#), []);
}

#[test]
fn the_standard_aims_need_not_fit_a_changed_map_until_they_are_followed() {
    let mut definition = Scenario::standard().definition.clone();
    definition.map.hexes[1].name = "Navia".into();
    let scenario = definition.check().unwrap();
    assert!(matches!(scenario.with([("aims", "history")]), Err(SettingError::Unsound(_))));
}

#[test]
fn aims_follow_those_that_they_come_after_until_their_own_begin() {
    let scenario = Scenario::standard().with([("aims", "extremadura")]).unwrap();
    let aim = |turn: &str| *scenario.aim(Side::Republican, turn.parse().unwrap()).unwrap();
    let [oviedo, badajoz, madrid] =
        ["Oviedo", "Badajoz", "Madrid"].map(|name| scenario.map.find(name).unwrap());
    assert_eq!(aim("Spring 1937").presses.only(), Some(oviedo));
    assert!(aim("Winter 1937").presses.contains(badajoz) && aim("Winter 1937").clings.contains(madrid));
}

#[test]
fn a_fault_in_ones_own_aims_is_found_at_once() {
    let mut definition = Scenario::standard().definition.clone();
    definition.scenario.aims[0].republican[1].presses[0] = "Talabera".into();
    let faults: Vec<_> = definition.check().unwrap_err().into_iter().map(|fault| fault.at).collect();
    assert_eq!(faults, ["scenario.aims.0.republican.1.presses.0"]);
}
