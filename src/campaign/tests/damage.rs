//! A damaged snapshot is either rejected or can be played on. `FRENTE_DAMAGE` sets how many are tried.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use serde_json::Value;

use super::*;
use crate::campaign::{Scenario, Snapshot, SnapshotError, State};
use crate::dice::Die;

#[test]
fn a_damaged_snapshot_is_rejected_or_playable() {
    let count = std::env::var("FRENTE_DAMAGE").map_or(300, |count| count.parse().unwrap());
    let mut accepted = 0;
    for war in 0..u64::div_ceil(count, 300) {
        let mut wanderer = Wanderer::new(war);
        let mut game = wanderer.war();
        let sc = &game.scenario().clone();
        let mut moments = Vec::new();
        while let Some(order) = wanderer.order(sc, game.state()) {
            let _refused = if game.state().dice_due() > 0 {
                game.play(order).map(drop)
            } else {
                game.declare(order).map(drop)
            };
            if game.state().pending().is_some() || wanderer.rng.random_ratio(1, 30) {
                moments.push(serde_json::to_value(Snapshot::of(sc, game.state())).unwrap());
            }
        }
        for _ in 0..300 {
            let snapshot = serde_json::from_value::<Snapshot>(damaged(&moments, &mut wanderer.rng));
            if let Some(state) = snapshot.ok().and_then(|snapshot| snapshot.restore(sc).ok()) {
                accepted += 1;
                play_on(sc, state, &mut wanderer);
            }
        }
    }
    assert!(accepted > count / 10, "too little of the damage gets past the checks to test anything");
}

fn play_on(sc: &Scenario, mut state: State, wanderer: &mut Wanderer) {
    wanderer.recent.clear();
    for _ in 0..6 {
        let Some(order) = wanderer.order(sc, &state) else {
            return assert!(state.outcome().is_some(), "a dead end at {:?}", state.step());
        };
        let _refused = state.apply(sc, order, || Die::FACES[wanderer.rng.random_range(0..6)]);
    }
    // What the game goes on to save must load again.
    let saved = Snapshot::of(sc, &state);
    assert_eq!(saved.restore(sc).err(), None, "{saved:?}");
}

/// One moment with a few of its fields changed, mostly to values that make sense elsewhere.
fn damaged(moments: &[Value], rng: &mut Pcg32) -> Value {
    let mut snapshot = moments.choose(rng).unwrap().clone();
    for _ in 0..rng.random_range(1..=3) {
        let mut fields = pointers(&snapshot, "");
        if rng.random_ratio(1, 2) {
            fields.retain(|field| field.starts_with("/pending"));
        }
        let (field, donor) = (fields.choose(rng).unwrap(), moments.choose(rng).unwrap());
        let value = snapshot.pointer_mut(field).unwrap();
        *value = match (&*value, donor.pointer(field)) {
            (Value::Number(_), _) => (*[0, 1, 7, 255, 65_535].choose(rng).unwrap()).into(),
            (Value::Bool(flag), _) => (!flag).into(),
            (Value::String(names), _) if rng.random_ratio(1, 2) => muddled(names, rng).into(),
            (_, other) => other.cloned().unwrap_or_else(|| "".into()),
        };
    }
    snapshot
}

/// A list of names with one more counter or hex, or with that alone.
fn muddled(names: &str, rng: &mut Pcg32) -> String {
    let (map, roster) = (&classic().map, &classic().roster);
    let name = if names.contains('.') || (names.is_empty() && rng.random()) {
        roster.id(roster.all.iter().nth(rng.random_range(0..roster.all.len())).unwrap())
    } else {
        map[map.all.iter().nth(rng.random_range(0..map.all.len())).unwrap()].coord.to_string()
    };
    if rng.random() { format!("{names} {name}") } else { name }
}

/// The JSON pointer of every field, at any depth.
fn pointers(value: &Value, at: &str) -> Vec<String> {
    let fields = value.as_object().into_iter().flatten();
    fields
        .flat_map(|(name, inner)| {
            let pointer = format!("{at}/{name}");
            pointers(inner, &pointer).into_iter().chain([pointer])
        })
        .collect()
}

/// Why a state's snapshot is rejected once one field has been changed.
fn fault(trial: &Trial, pointer: &str, names: &str) -> Option<SnapshotError> {
    let mut value = serde_json::to_value(Snapshot::of(classic(), trial.state())).unwrap();
    *value.pointer_mut(pointer).unwrap() = names.into();
    serde_json::from_value::<Snapshot>(value).unwrap().restore(classic()).err()
}

#[test]
fn a_retreating_counter_must_be_one_that_could_be_on_the_map() {
    let mut t = nationalist(Combat, "Y8: legion.1; Y9: r-reg.1; X13: r-reg.2 r-reg.3").start();
    t.play("attrit Y9 [6]; lose r-reg.2; occupy Y9 legion.1");
    assert_eq!(fault(&t, "/units/Y9", "legion.1 r-reg.1 r-reg.2"), None);
    for (pointer, names) in
        [("/gone", "r-reg.1"), ("/units/Y9", "legion.1 brigade.4"), ("/units/Y9", "legion.1 r-reg.3")]
    {
        assert!(matches!(fault(&t, pointer, names), Some(SnapshotError::Misplaced(_))), "{names}");
    }
}

#[test]
fn a_pending_fight_must_not_lead_to_an_impossible_board() {
    let mut t = nationalist(Combat, "Z7: n-reg.1 n-reg.2; S11: n-reg.3; W15: r-repl.1; W16: r-air.1").start();
    t.play("invade W15 n-reg.1,n-reg.2");
    assert_eq!(fault(&t, "/pending/Fight/units", "n-reg.1 n-reg.2 n-reg.3"), Some(SnapshotError::Stuck));
    let mut t = nationalist(Combat, "Y8: legion.1; Y9: r-reg.1 r-reg.2").start();
    t.play("attrit Y9 [6]");
    assert_eq!(fault(&t, "/pending/Attrition/zone", "Y8 Y9"), Some(SnapshotError::Stuck));
}
