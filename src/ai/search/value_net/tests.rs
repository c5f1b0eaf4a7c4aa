use super::*;
use crate::ai::search::evaluator::read_features;
use crate::campaign::Phase::Redeployment;
use crate::campaign::tests::harness::{classic, republican};

fn predict(sc: &Scenario, state: &State) -> f32 {
    Network::built_in(sc).forward(&read_features(sc, state)).output
}

#[test]
fn the_network_expects_a_beaten_republic_to_fall_sooner_than_a_fresh_one() {
    let beaten =
        republican(Redeployment, "X13: r-reg.1; X12: n-vet.1 n-vet.2; Y12: n-vet.3 n-vet.4; W13: legion.1");
    let beaten = beaten.nationalist("S15 V12 W16").turn("Fall 1937").start().into_state();
    for sc in [Scenario::standard(), Scenario::classic()] {
        assert!(ValueNet::supports(&sc));
        let beaten = beaten.carried_over(classic(), &sc).unwrap();
        assert!(predict(&sc, &beaten) < predict(&sc, &State::opening(&sc)) - 3.0);
    }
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
fn the_gradients_agree_with_finite_differences() {
    const EPSILON: f32 = 0.001;
    let sc = Scenario::standard();
    let state =
        republican(Redeployment, "X13: r-reg.1; X12: n-vet.1").nationalist("S15").start().into_state();
    let (features, mut gradients) = (read_features(&sc, &state), Network::zeros());
    let network = Network::built_in(&sc);
    let activations = network.forward(&features);
    network.backprop(&features, &activations, 1.0, &mut gradients);
    let steep: Vec<_> =
        gradients.weights().enumerate().filter(|(_, gradient)| gradient.abs() > 0.1).collect();
    assert!(steep.len() > 100);
    for (at, gradient) in steep.into_iter().step_by(20) {
        let mut moved = network.clone();
        *moved.weights().nth(at).unwrap() += EPSILON;
        let found = (moved.forward(&features).output - activations.output) / EPSILON;
        assert!(
            (found - *gradient).abs() < 0.02 + 0.02 * gradient.abs(),
            "weight {at}: {found} by differences, {gradient} by backpropagation"
        );
    }
}
