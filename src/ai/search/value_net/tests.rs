use super::*;
use crate::ai::search::evaluator::read_features;
use crate::campaign::Phase::Redeployment;
use crate::campaign::tests::harness::{classic, republican};

fn forecast(sc: &Scenario, state: &State) -> f32 {
    LEARNT.work(&read_features(sc, state)).answer
}

#[test]
fn the_network_expects_a_beaten_republic_to_fall_sooner_than_a_fresh_one() {
    let sc = Scenario::standard();
    let beaten =
        republican(Redeployment, "X13: r-reg.1; X12: n-vet.1 n-vet.2; Y12: n-vet.3 n-vet.4; W13: legion.1");
    let beaten = beaten.nationalist("S15 V12 W16").turn("Fall 1937").start().into_state();
    assert!(ValueNet::suits(&sc));
    assert!(forecast(&sc, &beaten) < forecast(&sc, &State::opening(&sc)) - 3.0);
}

#[test]
fn the_score_counts_turns_steps_of_victory_and_cities() {
    let ended = |turn, lost| {
        let mut trial = republican(Redeployment, "").turn(turn).nationalist(lost).start();
        trial.play("end");
        score(classic(), &trial.into_state())
    };
    // Spring 1939 is eleven turns on, and a draw is three steps above the worst.
    assert_eq!(ended("Spring 1939", "*"), Some(11.0 + 3.0));
    assert_eq!(ended("Fall 1939", "Bilbao"), Some(14.0 + 6.0 + 1.5));
    assert_eq!(ended("Spring 1939", "Bilbao"), None);
}

#[test]
fn the_slopes_are_those_found_by_nudging_each_weight() {
    const NUDGE: f32 = 0.001;
    let sc = Scenario::standard();
    let state =
        republican(Redeployment, "X13: r-reg.1; X12: n-vet.1").nationalist("S15").start().into_state();
    let (features, mut slopes) = (read_features(&sc, &state), Network::blank());
    let workings = LEARNT.work(&features);
    LEARNT.backprop(&features, &workings, 1.0, &mut slopes);
    let steep: Vec<_> = slopes.weights().enumerate().filter(|(_, slope)| slope.abs() > 0.1).collect();
    assert!(steep.len() > 100);
    for (at, slope) in steep.into_iter().step_by(20) {
        let mut nudged = LEARNT.clone();
        *nudged.weights().nth(at).unwrap() += NUDGE;
        let found = (nudged.work(&features).answer - workings.answer) / NUDGE;
        assert!(
            (found - *slope).abs() < 0.02 + 0.02 * slope.abs(),
            "weight {at}: {found} by nudging, {slope} by working"
        );
    }
}
