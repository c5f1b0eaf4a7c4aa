use std::collections::BTreeSet;

use super::*;
use crate::ai::{Computer, Level};
use crate::campaign::{Event, Game, Order, State, Unit};
use crate::dice::Seed;
use crate::text::Language;
use crate::ui::driver::Driver;
use crate::ui::editor::Editor;
use crate::ui::map::Animator;
use crate::ui::settings::Pace;

fn places(counters: Vec<Counter>) -> BTreeSet<(Unit, Hex)> {
    counters.into_iter().map(|counter| (counter.unit, counter.hex)).collect()
}

#[test]
fn the_events_alone_bring_the_counters_to_the_true_board() {
    let scenario = Scenario::standard();
    let (mut game, mut computer) =
        (Game::new(scenario.clone(), Seed(3)), Computer::new(Level::Recruit, Seed(3)));
    let (mut animator, mut orders) =
        (Animator::new(scenario.clone(), Situation::of(&scenario, game.state())), 0);
    while let Some(order) = computer.choose(&scenario, game.state()) {
        // One event more, that takes time, lets the counters be seen before they are put right.
        let pause = Event::Overran {
            side: Side::Nationalist,
            hex: scenario.map.all.first().unwrap(),
            die: crate::dice::Die::FACES[0],
        };
        let events = [game.play(order).unwrap(), &[pause]].concat();
        let truth = Situation::of(&scenario, game.state());
        animator.play(&events, truth.clone());
        while animator.showing != [pause] {
            animator.advance(0.5, Pace::Normal, Language::English);
        }
        assert_eq!(places(animator.counters()), places(truth.counters), "{order:?}");
        assert_eq!(
            (animator.position.nationalist, animator.position.winter),
            (truth.nationalist, truth.winter),
            "{order:?}"
        );
        animator.skip();
        orders += 1;
    }
    assert!(orders > 100);
}

#[test]
fn the_pace_sets_how_long_a_march_takes() {
    let scenario = Scenario::standard();
    let frames = |pace| {
        let mut game = Game::new(scenario.clone(), Seed(1));
        let mut animator = Animator::new(scenario.clone(), Situation::of(&scenario, game.state()));
        let march = game
            .state()
            .legal_orders(&scenario)
            .into_iter()
            .find(|order| matches!(order, Order::Move { .. }));
        let events = game.play(march.unwrap()).unwrap().to_vec();
        animator.play(&events, Situation::of(&scenario, game.state()));
        let steps = std::iter::from_fn(|| {
            animator.is_playing().then(|| animator.advance(0.01, pace, Language::English))
        });
        steps.count()
    };
    let counts = [Pace::Instant, Pace::Fast, Pace::Normal, Pace::Slow].map(frames);
    assert!(counts[0] == 1 && counts.is_sorted_by(|a, b| a < b), "{counts:?}");
}

#[test]
fn the_sides_differ_in_greyscale() {
    let grey = |colour: Color32| {
        (3 * i32::from(colour.r()) + 6 * i32::from(colour.g()) + i32::from(colour.b())) / 10
    };
    for colour in [held_by, theme::side] {
        assert!(grey(colour(Side::Republican)) - grey(colour(Side::Nationalist)) > 30);
    }
}

#[test]
fn the_art_reads_and_every_hex_of_spain_has_land() {
    let scenario = Scenario::standard();
    let art = art::Art::of(&scenario).unwrap();
    assert!(
        art.patches
            .iter()
            .all(|patch| patch.triangles.iter().all(|&corner| (corner as usize) < patch.points.len()))
    );
    let home = art.patches.iter().filter(|patch| patch.kind == art::Surface::Home);
    let landed: crate::campaign::Hexes =
        home.filter_map(|patch| scenario.map.at(geometry::hex_at(patch.at.0))).collect();
    assert_eq!(landed, scenario.map.all);
}

#[test]
fn a_map_without_art_is_drawn_with_every_name() {
    let mut definition = Scenario::standard().definition.clone();
    definition.map.art = None;
    let plain = Arc::new(definition.check().unwrap());
    let driver = Driver::on(|shell| {
        shell.scenario = plain.clone();
        Editor::at(shell, State::opening(&plain).to_setup())
    });
    assert!(driver.says("Portugal") && !driver.says("Mediterranean"));
    assert!(plain.map.all.iter().all(|hex| driver.says(&plain.map[hex].name)));
}

#[test]
fn a_tooltip_explains_the_counter_and_its_hex() {
    let mut driver = Driver::on(Editor::new);
    driver.hover("unit.falangist.1");
    for words in ["Strength", "Movement", "Untrained", "Out of supply", "Z9", "City"] {
        assert!(driver.says(words), "{words}");
    }
    assert!(!driver.step());
}

#[test]
fn zooming_and_panning_bake_no_ground_and_a_counter_can_still_be_picked() {
    let mut driver = Driver::on(Editor::new);
    let (before, ground) = (driver.place("unit.n-reg.7"), driver.ground());
    driver.click("camera.in");
    driver.click("camera.in");
    driver.drag("hex.W13", "hex.W12");
    assert!(driver.place("unit.n-reg.7").distance(before) > 5.0);
    assert!(!ground.is_empty() && ground.iter().map(Arc::as_ptr).eq(driver.ground().iter().map(Arc::as_ptr)));
    driver.right_click("unit.n-reg.7");
    assert!(!driver.has("unit.n-reg.7"));
}
