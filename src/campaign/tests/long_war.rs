//! Chapter 13, on the long war's map with an economy and events of the tests' own.

use std::sync::Arc;

use super::*;
use crate::campaign::definition::{EffectDef, EventDef, TrackDef};
use crate::campaign::{
    Definition, DefinitionError, Order, Position, Preview, Refusal, Scenario, ScenarioDef, Setup, Snapshot,
    State, notation,
};
use crate::diagnostics::ValueError;
use crate::dice::Die;
use crate::side::{BySide, Side};

/// The fields of a scenario that a test gives.
#[derive(serde::Deserialize, Default)]
#[serde(default)]
struct Given {
    economy: Vec<(String, Brps)>,
    tracks: Vec<TrackDef>,
    in_force: Vec<EffectDef>,
    events: Vec<EventDef>,
}

/// The long war with no economy or politics but these. `TEXT` stands for a title and a text.
fn definition(fields: &str) -> Definition {
    let fields = fields
        .replace("TEXT", r#"title: {"en": "T"}, text: {"en": "T"}"#)
        .replace("LABEL", r#"label: {"en": "L"}"#);
    let Given { economy, tracks, in_force, events } = notation().from_str(&format!("({fields})")).unwrap();
    let mut all = Scenario::long_war().definition.clone();
    all.scenario = ScenarioDef { economy, tracks, in_force, events, aims: Vec::new(), ..all.scenario };
    for (name, value) in [
        ("nationalist-brp", 10),
        ("republican-brp", 10),
        ("will.start", 100),
        ("fronts.hexes", 1),
        ("logistics.naval-factors", 2),
    ] {
        all.set(name, &value.to_string()).unwrap();
    }
    all
}

struct War {
    sc: Arc<Scenario>,
    state: State,
}

/// A player turn of Spring 1938 on the July front, with only these counters: `n-column.1 Soria; ...`.
fn war(fields: &str, side: Side, phase: Phase, units: &str, taken: &[&str]) -> War {
    let sc = Arc::new(definition(fields).check().unwrap());
    let place = |entry: &str| {
        entry.trim().split_once(' ').map(|(id, hex)| (sc.roster.find(id).unwrap(), sc.map.find(hex).unwrap()))
    };
    let setup = Setup {
        turn: "Spring 1938".parse().unwrap(),
        side,
        phase,
        brps: BySide::from_fn(|_| Brps(10)),
        units: units.split(';').filter_map(place).collect(),
        nationalist_hexes: sc.setup.nationalist_hexes
            | taken.iter().map(|name| sc.map.find(name).unwrap()).collect(),
        will_lost: Some(50),
        occurred: Some(Vec::new()),
        ..sc.setup.clone()
    };
    War { state: State::from_setup(&sc, &setup).unwrap(), sc }
}

impl War {
    fn refusal(&self, order: &str) -> Option<Refusal> {
        self.state.check(&self.sc, Order::parse(&self.sc, order).unwrap()).err()
    }

    fn play(&mut self, orders: &str) -> &mut Self {
        for order in orders.split(';') {
            self.state.apply(&self.sc, Order::parse(&self.sc, order).unwrap(), || Die::FACES[0]).unwrap();
        }
        self
    }

    fn end_player_turn(&mut self) -> &mut Self {
        let side = self.state.side();
        while self.state.side() == side {
            self.play("end");
        }
        self
    }

    fn occurred(&self) -> Vec<&str> {
        self.state.occurred().iter().map(|it| self.sc.politics[it.event].id.as_str()).collect()
    }

    fn income(&self, side: Side) -> u16 {
        self.state.income(&self.sc, side).net().0
    }
}

/// One Nationalist event of Spring 1938, which has just come.
fn after(effects: &str, units: &str) -> War {
    let fields = format!(
        r#"tracks: [(id: "aid", name: {{"en": "A"}}, start: 1, most: 3, each_point: [Income(Nationalist, 2)])],
        events: [(id: "it", side: Nationalist, from: "Spring 1938", TEXT, effects: [{effects}])]"#
    );
    war(&fields, Nationalist, Movement, units, &[])
}

const CHOICE: &str = r#"events: [
    (id: "first", side: Nationalist, from: "Spring 1937", TEXT, choices: [
        (id: "pay", LABEL, effects: [Brps(Nationalist, -3)]),
        (id: "earn", LABEL, real: true, effects: [Income(Nationalist, 4)]),
        (id: "shut", LABEL, needs: [Holds(Nationalist, ["Madrid"])]),
    ]),
    (id: "second", side: Nationalist, from: "Spring 1937", when: [Chose("first", "pay")], TEXT, effects: [Will(-5)]),
]"#;

#[test]
fn r13_1_two_garrisons_close_the_hex_between_them_and_one_does_not() {
    let line =
        war("", Nationalist, Movement, "n-column.1 Molina; r-column.1 Brihuega; r-column.2 Cuenca", &[]);
    assert!(matches!(line.refusal("move n-column.1 Priego"), Some(Refusal::InLine(_))));
    let gap = war("", Nationalist, Movement, "n-column.1 Molina; r-column.1 Brihuega", &[]);
    assert_eq!(gap.refusal("move n-column.1 Priego"), None);
}

#[test]
fn r13_1_an_empty_city_is_never_part_of_a_line() {
    let t = war("", Nationalist, Movement, "n-column.1 Segovia; r-column.1 Brihuega; r-column.2 Madrid", &[]);
    assert_eq!(t.refusal("move n-column.1 Guadalajara"), None);
}

#[test]
fn r13_1_no_line_holds_in_the_open_country_as_the_war_opens() {
    let sc = Scenario::long_war();
    let (opening, open) = (State::opening(&sc), sc.open_country);
    let touching = |hex| (sc.map.neighbours(hex) & opening.board().garrisoned(Republican)).len();
    assert!(!(open - opening.board().garrisoned(Republican)).filter(|hex| touching(hex) >= 2).is_empty());
    assert!(!opening.line(&sc, Republican).meets(open));
}

#[test]
fn r13_2_a_hex_yields_all_in_full_supply_half_in_limited_and_nothing_without() {
    let economy = r#"economy: [("Madrid", 5), ("Valencia", 3), ("Guadalajara", 4)]"#;
    assert_eq!(war(economy, Republican, Combat, "", &[]).income(Republican), 10 + 5 + 3 + 4);
    // Madrid feeds itself alone, and Guadalajara is cut off with it.
    let ring = ["Brunete", "Toledo", "Aranjuez", "Pastrana", "Brihuega"];
    assert_eq!(war(economy, Republican, Combat, "", &ring).income(Republican), 10 + 3 + 5 / 2);
    assert_eq!(war(economy, Nationalist, Combat, "", &["Guadalajara"]).income(Nationalist), 10 + 4);
}

#[test]
fn r13_2_an_encircled_madrid_buys_no_soviet_aircraft() {
    let t = war("", Republican, Construction, "", &["Barcelona", "Valencia", "Alicante", "Cartagena"]);
    assert!(t.state.building_sites(&t.sc, t.sc.roster.find_kind("soviet-air").unwrap()).is_empty());
}

#[test]
fn r13_3_a_train_keeps_to_the_railways() {
    let t = war("", Nationalist, Redeployment, "n-column.1 Vigo; n-column.2 Sanabria", &[]);
    assert_eq!(t.refusal("rail n-column.1 Burgos"), None);
    assert!(matches!(t.refusal("rail n-column.1 Cameros"), Some(Refusal::NoRailway { .. })));
    assert!(matches!(t.refusal("rail n-column.2 Burgos"), Some(Refusal::NoRailway { .. })));
}

#[test]
fn r13_4_an_event_comes_once_in_its_sides_turn_within_its_dates_when_its_conditions_hold() {
    let fields = r#"events: [
        (id: "own", side: Nationalist, from: "Spring 1937", TEXT),
        (id: "other", side: Republican, from: "Spring 1937", TEXT),
        (id: "past", side: Nationalist, from: "Spring 1937", until: "Winter 1937", TEXT),
        (id: "later", side: Nationalist, from: "Summer 1938", TEXT),
        (id: "taken", side: Nationalist, from: "Spring 1937", when: [Holds(Nationalist, ["Priego"])], TEXT),
    ]"#;
    let mut t = war(fields, Nationalist, Movement, "n-column.1 Molina", &[]);
    assert_eq!(t.play("move n-column.1 Priego").occurred(), ["own"]);
    assert_eq!(t.end_player_turn().occurred(), ["own", "other"]);
    assert_eq!(t.end_player_turn().occurred(), ["own", "other", "later", "taken"]);
}

#[test]
fn r13_4_each_condition_reads_the_board() {
    for (condition, holds) in [
        (r#"Holds(Republican, ["Madrid", "Toledo"])"#, true),
        (r#"Holds(Republican, ["Madrid", "Burgos"])"#, false),
        (r#"Near(Nationalist, "Madrid", 2)"#, true),
        (r#"Near(Nationalist, "Madrid", 1)"#, false),
        (r#"Joined("Madrid", "Barcelona")"#, true),
        (r#"Joined("Madrid", "Bilbao")"#, false),
        (r#"Joined("Madrid", "Segovia")"#, false),
        ("WillAtMost(50)", true),
        ("WillAtMost(49)", false),
        (r#"AtLeast("aid", 2)"#, true),
        (r#"AtLeast("aid", 3)"#, false),
        (r#"AtMost("aid", 1)"#, false),
        (r#"OnMap(["legion", "n-column"])"#, true),
        (r#"Not(OnMap(["legion"]))"#, true),
        (r#"Any([After("it"), WillAtMost(49)])"#, false),
    ] {
        let fields = format!(
            r#"tracks: [(id: "aid", name: {{"en": "A"}}, start: 2, most: 3)],
            events: [(id: "it", side: Nationalist, from: "Spring 1938", when: [{condition}], TEXT)]"#
        );
        assert_eq!(
            war(&fields, Nationalist, Movement, "n-column.1 Ávila", &[]).occurred().len(),
            usize::from(holds),
            "{condition}"
        );
    }
}

#[test]
fn r13_4_a_choice_holds_up_the_turn_and_may_bring_on_another_event() {
    let mut t = war(CHOICE, Nationalist, Movement, "", &[]);
    assert_eq!(t.refusal("end"), Some(Refusal::DecisionPending(Decision::Event)));
    assert!(matches!(t.refusal("choose first shut"), Some(Refusal::ChoiceClosed { .. })));
    assert_eq!(t.state.legal_orders(&t.sc).len(), 2);
    assert_eq!(Snapshot::of(&t.sc, &t.state).restore(&t.sc).as_ref(), Ok(&t.state));
    assert_eq!(t.play("choose FIRST Pay").occurred(), ["first", "second"]);
    assert_eq!(
        (t.state.brps(Nationalist), t.state.will(&t.sc), t.state.pending()),
        (Brps(7), Some(45), None)
    );
    assert_eq!(t.refusal("choose first earn"), Some(Refusal::NothingToAnswer));
}

#[test]
fn r13_4_a_position_that_lists_no_events_has_had_the_real_ones() {
    let t = war(CHOICE, Nationalist, Combat, "", &[]);
    let state = State::from_setup(&t.sc, &Setup { occurred: None, ..t.state.to_setup() }).unwrap();
    assert_eq!((state.occurred().len(), state.income(&t.sc, Nationalist).net()), (1, Brps(14)));
    let written = Position::of(&t.sc, &state.to_setup());
    assert_eq!(State::from_setup(&t.sc, &written.check(&t.sc).unwrap()), Ok(state));
}

#[test]
fn r13_4_a_what_if_fixes_an_event_whether_it_is_pending_or_past() {
    let mut t = war(CHOICE, Nationalist, Movement, "", &[]);
    let under = |t: &War, value| {
        let sc = Arc::new(t.sc.with([("first.event", value)]).unwrap());
        War { state: t.state.carried_over(&t.sc, &sc).unwrap(), sc }
    };
    assert_eq!(under(&t, "pay").occurred(), ["first", "second"]);
    assert_eq!(under(&t, "never").state.pending(), None);
    t.play("choose first earn");
    assert_eq!((t.income(Nationalist), under(&t, "never").income(Nationalist)), (14, 10));
}

#[test]
fn r13_4_a_what_if_undoes_the_events_that_followed_from_the_one_it_changes() {
    let mut t = war(CHOICE, Nationalist, Movement, "", &[]);
    t.play("choose first pay");
    for (value, left) in [("pay", &["first", "second"][..]), ("earn", &["first"]), ("never", &[])] {
        let sc = Arc::new(t.sc.with([("first.event", value)]).unwrap());
        assert_eq!(War { state: t.state.carried_over(&t.sc, &sc).unwrap(), sc }.occurred(), left);
    }
}

#[test]
fn a_position_lists_no_event_of_its_future() {
    let mut t = war(CHOICE, Nationalist, Movement, "", &[]);
    t.play("choose first earn");
    let mut written = Position::of(&t.sc, &t.state.to_setup());
    written.events.as_mut().unwrap()[0].turn = "Fall 1939".into();
    let causes: Vec<_> = written.check(&t.sc).unwrap_err().into_iter().map(|found| found.cause).collect();
    assert_eq!(causes, [DefinitionError::StillToCome("first".into())]);
}

#[test]
fn r13_5_an_event_neither_breaks_the_will_nor_raises_it_past_its_start() {
    for (effect, will) in [("Will(-99)", 1), ("Will(7)", 57), ("Will(99)", 100)] {
        let t = after(effect, "");
        assert_eq!(t.state.will(&t.sc), Some(will));
    }
    let t = after("WillEachTurn(-2)", "");
    let plain = after("Will(0)", "");
    assert_eq!(
        t.state.coming_will_change(&t.sc).unwrap().net(),
        plain.state.coming_will_change(&t.sc).unwrap().net() - 2
    );
}

#[test]
fn r13_5_a_timed_effect_counts_the_game_turn_in_which_it_comes() {
    let mut t = after("For(2, Hexes(Nationalist, 2)), For(1, Attacks(Nationalist, 1))", "");
    for left in [(3, 2), (3, 1), (1, 1)] {
        assert_eq!(t.state.hexes_left(&t.sc).zip(t.state.attacks_left(&t.sc)), Some(left));
        t.end_player_turn().end_player_turn();
    }
}

#[test]
fn r13_5_a_timed_income_is_paid_as_many_times_as_it_says() {
    let mut t = after("For(2, Income(Nationalist, 5)), For(1, Income(Republican, 7))", "");
    let mut incomes = Vec::new();
    for _ in 0..6 {
        let side = t.end_player_turn().state.side();
        incomes.push(t.income(side));
    }
    // The Nationalists have 10, and 2 from the track.
    assert_eq!(incomes, [10 + 7, 12 + 5, 10, 12 + 5, 10, 12]);
}

#[test]
fn r13_5_imports_need_a_way_in_that_is_held_and_not_blockaded() {
    let imports = r#"Imports(Republican, ["Bilbao", "Vigo"], 5)"#;
    assert_eq!(after(imports, "").income(Republican), 15);
    assert_eq!(after(&format!(r#"{imports}, Blockade(Republican, ["Bilbao"])"#), "").income(Republican), 10);
    assert_eq!(after("Income(Republican, -40)", "").income(Republican), 0);
}

#[test]
fn r13_5_a_blockade_limits_supply_cuts_the_lifeline_and_stops_ships() {
    let mut t = after(
        r#"Blockade(Republican, ["Bilbao", "Santander", "Gijón"])"#,
        "basque.1 Bilbao; northern.1 Gijón",
    );
    t.end_player_turn().play("end; end; end");
    assert_eq!(t.state.supply(t.sc.roster.find("basque.1").unwrap()), Supply::Limited);
    assert_eq!(t.state.lifelines(&t.sc).blockaded.only(), t.sc.map.find("Bilbao"));
    assert!(matches!(t.refusal("ship northern.1 Valencia"), Some(Refusal::Blockaded(_))));
}

#[test]
fn r13_5_defence_is_added_to_the_multiplier_of_that_side_in_those_hexes() {
    let defence = |effect| {
        let mut t = after(effect, "n-corps.1 Molina; r-column.1 Priego");
        let attack = Order::parse(&t.sc, "attack Priego n-corps.1").unwrap();
        let Ok(Preview::Attack(odds)) = t.play("end").state.clone().preview(&t.sc, attack) else { panic!() };
        odds.defence().0
    };
    assert_eq!(defence(r#"Defence(Republican, ["Priego"], 2)"#), 4);
    assert_eq!(defence(r#"Defence(Nationalist, ["Priego"], 2), Defence(Republican, ["Cuenca"], 2)"#), 2);
}

#[test]
fn r13_5_kinds_are_closed_opened_and_disbanded_and_shipping_grows() {
    let mut t = after(
        r#"Close(["n-column", "falangist"]), Open(["falangist"]), Disband(["legion"]), Shipping(Nationalist, 3)"#,
        "legion.1 Soria",
    );
    t.play("end; end");
    assert!(matches!(t.refusal("build n-column Burgos"), Some(Refusal::KindClosed(_))));
    assert_eq!(t.refusal("build falangist Burgos"), None);
    assert!(
        t.state.board().on_map().is_empty()
            && matches!(t.refusal("build legion Tetuán"), Some(Refusal::PoolEmpty(_)))
    );
    assert_eq!(t.state.shipping_left(&t.sc), Factors(5));
}

#[test]
fn r13_6_each_point_of_a_track_counts_and_it_keeps_between_nought_and_its_most() {
    for (effects, points) in
        [(r#"Track("aid", 1)"#, 2), (r#"Track("aid", 9)"#, 3), (r#"Track("aid", -9), Track("aid", 1)"#, 1)]
    {
        assert_eq!(after(effects, "").income(Nationalist), 10 + 2 * points, "{effects}");
    }
}

#[test]
fn r13_7_every_ground_unit_is_in_one_army_and_the_nearest() {
    let sc = Scenario::long_war();
    let state = State::opening(&sc);
    let armies_of = |unit| {
        sc.armies
            .iter()
            .filter(|army| state.units_of(&sc, army).contains(unit))
            .map(|army| &*army.id)
            .collect::<Vec<_>>()
    };
    assert!((state.board().on_map() & sc.roster.ground).iter().all(|unit| armies_of(unit).len() == 1));
    assert_eq!(armies_of(sc.roster.find("basque.1").unwrap()), ["r-north"]);
}

#[test]
fn a_faulty_event_is_refused_at_its_own_place() {
    use DefinitionError::*;
    let event =
        |id: &str, rest: &str| format!(r#"(id: "{id}", side: Republican, from: "Fall 1936", TEXT, {rest})"#);
    let faults = |events: &[String]| {
        let errors = definition(&format!("events: [{}]", events.join(","))).check().unwrap_err();
        errors
            .into_iter()
            .map(|found| (found.at.replace("scenario.events.", ""), found.cause))
            .collect::<Vec<_>>()
    };
    let circle = faults(&[
        event("a", r#"when: [After("b")]"#),
        event("b", r#"when: [Not(Not(After("a")))]"#),
        event("c", ""),
    ]);
    assert_eq!(circle, [("0.when".into(), Circle("a".into())), ("1.when".into(), Circle("b".into()))]);
    let needs =
        r#"choices: [(id: "x", LABEL, needs: [WillAtMost(1)]), (id: "y", LABEL, needs: [WillAtMost(2)])]"#;
    assert_eq!(faults(&[event("a", needs)]), [("0.choices".into(), NoSureChoice("a".into()))]);
    assert_eq!(faults(&[event("a", "effects: [For(2, Will(1))]")]), [("0.effects.0".into(), NotLasting)]);
    for (rest, at) in [
        (r#"when: [After("nobody")]"#, "0.when.0"),
        (r#"when: [Not(Chose("a", "x"))]"#, "0.when.0"),
        (r#"effects: [Will(1), Track("none", 1)]"#, "0.effects.1"),
        (r#"effects: [Close(["tank"])]"#, "0.effects.0.0"),
        (r#"fixed: "x""#, "0.fixed"),
    ] {
        assert!(
            matches!(&faults(&[event("a", rest)])[..], [(found, Value(ValueError::Unknown { .. }))] if found == at),
            "{rest}"
        );
    }
    assert!(matches!(
        faults(&[event("a", r#"choices: [(id: "x", LABEL)]"#)])[..],
        [(_, Value(ValueError::OutOfRange { .. }))]
    ));
    assert!(matches!(
        faults(&[event("a", r#"until: "Summer 1936""#)])[..],
        [(_, Value(ValueError::NotAscending(_)))]
    ));
    assert!(matches!(faults(&[event("a", ""), event("A", "")])[..], [(_, Value(ValueError::Twice(_)))]));
}

#[test]
fn the_long_war_tells_every_event_and_formation_in_both_languages() {
    let sc = Scenario::long_war();
    let events = &sc.politics.events;
    assert!(events.len() >= 30 && events.iter().filter(|event| !event.choices.is_empty()).count() >= 15);
    let formations = || sc.roster.all.iter().filter_map(|unit| sc.roster.formation(unit));
    let of_events = events.iter().flat_map(|it| {
        [&it.title, &it.text, &it.history].into_iter().chain(it.choices.iter().map(|it| &it.label))
    });
    assert!(of_events.chain(formations().map(|it| &it.name)).all(|label| label.has("en") && label.has("es")));
    for event in events {
        assert!(!event.sources.is_empty(), "{}", event.id);
        assert_eq!(
            event.choices.iter().filter(|choice| choice.real).count(),
            event.choices.len().min(1),
            "{}",
            event.id
        );
    }
    assert_eq!(formations().count(), (sc.roster.all - sc.roster.replacements - sc.roster.partisans).len());
}
